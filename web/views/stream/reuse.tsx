/** Two messages under one nonce: their keystream cancels. */
import { xor } from '../../core/stream/cipher.ts';
import type { Encryption } from '../../core/stream/conversation.ts';
import type { Row } from '../../ui/bytes/ByteRow.tsx';
import { Divider } from '../../ui/bytes/ByteSlide.tsx';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import { along, ciphertextRow, keystreamRow, messageRow } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

/** Two sums of three rows each. */
const Y = [74, 146, 218, 320, 392, 464] as const;
const DIVIDER_Y = 262;

function twoSums(context: SceneContext, heading: string, rows: Row[]): Slide {
  const length = Math.max(context.first.message.length, context.reused.message.length);
  return {
    heading,
    rows,
    numbered: true,
    drawing: <Divider y={DIVIDER_Y} />,
    ...along(context, length),
  };
}

/** Both messages being encrypted, the second as `second` does it. */
export function bothMessages(context: SceneContext, heading: string, second: Encryption): Slide {
  const rows = [context.first, second].flatMap(({ message, keystream, ciphertext }, index) => {
    const [top = 0, middle = 0, bottom = 0] = Y.slice(3 * index);
    const nonce = second === context.reused ? 'the same nonce' : 'the next nonce';
    return [
      messageRow(top, message, { label: `Message ${index + 1}` }),
      keystreamRow(middle, keystream, {
        label: `Keystream ${index + 1}`,
        note: index === 0 ? 'from the first nonce' : `from ${nonce}`,
        operator: 'xor',
      }),
      ciphertextRow(bottom, ciphertext, { label: `Ciphertext ${index + 1}`, operator: 'equals' }),
    ];
  });
  return twoSums(context, heading, rows);
}

function cancelling(context: SceneContext, heading: string, isAsking: boolean): Slide {
  const { first, reused } = context;
  const result: Partial<Row> = {
    as: 'hex',
    tone: 'tone-accent',
    operator: 'equals',
    isHidden: () => isAsking,
  };
  return twoSums(context, heading, [
    ciphertextRow(Y[0], first.ciphertext, { label: 'Ciphertext 1', note: 'overheard' }),
    ciphertextRow(Y[1], reused.ciphertext, {
      label: 'Ciphertext 2',
      note: 'overheard',
      operator: 'xor',
    }),
    ciphertextRow(Y[2], xor(first.ciphertext, reused.ciphertext), {
      ...result,
      label: 'XOR of ciphertexts',
    }),
    messageRow(Y[3], first.message, { label: 'Message 1', note: 'secret' }),
    messageRow(Y[4], reused.message, { label: 'Message 2', note: 'secret', operator: 'xor' }),
    messageRow(Y[5], xor(first.message, reused.message), { ...result, label: 'XOR of messages' }),
  ]);
}

export const reuse: Scene = {
  title: 'A reused nonce',
  fields: ['text', 'text2'],
  slides: [
    (context) =>
      bothMessages(
        context,
        'Now a mistake: the sender uses the same nonce for a second message, so both get the same keystream.',
        context.reused,
      ),
    (context) =>
      cancelling(
        context,
        'The eavesdropper has both ciphertexts, and XORs one with the other. What comes out?',
        true,
      ),
    (context) =>
      cancelling(
        context,
        'The keystream is in both, so it cancels. With no key, the eavesdropper has the XOR of the two messages.',
        false,
      ),
  ],
};
