/** XOR with the keystream encrypts, and the same XOR decrypts. */
import type { Encryption } from '../../core/stream/conversation.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Row } from '../../ui/bytes/ByteRow.tsx';
import { Divider, Remark } from '../../ui/bytes/ByteSlide.tsx';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import { ByteSlider } from '../../ui/bytes/ByteSlider.tsx';
import { firstShown } from '../../ui/bytes/layout.ts';
import { BitSum, describeTerms } from './BitSum.tsx';
import type { Term } from './BitSum.tsx';
import { along, chosenColumn, ciphertextRow, keystreamRow, messageRow } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

const Y = [90, 190, 290, 390] as const;
const BITS_Y = { source: 76, divider: 116, terms: [184, 272, 360], remark: 424 } as const;
const XOR_RULE = [
  'XOR gives 1 where two bits differ, and 0 where they are equal.',
  'So a 1 in the keystream flips the bit, and a 0 leaves it alone.',
];

function wholeMessage(context: SceneContext, heading: string, rows: Row[]): Slide {
  return { heading, rows, numbered: true, ...along(context, context.first.message.length) };
}

function encrypting(context: SceneContext, heading: string, count: number): Slide {
  const { message, keystream, ciphertext } = context.first;
  const rows = [
    messageRow(Y[0], message),
    messageRow(Y[1], message, { label: 'Its bytes', note: 'in hex', as: 'hex' }),
    keystreamRow(Y[2], keystream, { operator: 'xor', note: 'the sign means XOR' }),
    ciphertextRow(Y[3], ciphertext, { operator: 'equals', note: 'sent with the nonce' }),
  ];
  return wholeMessage(context, heading, rows.slice(0, count));
}

function decrypting(context: SceneContext, heading: string, run: Encryption): Slide {
  const isRight = run === context.received;
  return wholeMessage(context, heading, [
    ciphertextRow(Y[0], run.message, { note: 'as it arrives' }),
    keystreamRow(Y[1], run.keystream, {
      operator: 'xor',
      note: isRight ? 'from the right key' : 'from a wrong key',
    }),
    messageRow(Y[2], run.ciphertext, {
      label: 'Bytes',
      note: 'in hex',
      as: 'hex',
      operator: 'equals',
    }),
    messageRow(Y[3], run.ciphertext, {
      label: 'As text',
      tone: isRight ? 'tone-ink' : 'tone-accent',
    }),
  ]);
}

/** The chosen byte of `run`, which either encrypts the first message or decrypts it. */
function oneByte(
  context: SceneContext,
  heading: (byte: string) => string,
  run: Encryption,
  isAsking = false,
): Slide {
  const { length } = run.message;
  const column = chosenColumn(context, length);
  const choose = (byte: number): void => context.change({ byte });
  const [given, result] =
    run === context.first ? [messageRow, ciphertextRow] : [ciphertextRow, messageRow];
  const term = (y: number, { label, tone, bytes }: Row): Term => ({
    y,
    label: `${label} byte`,
    tone,
    byte: bytes[column],
  });
  const [top, middle, bottom] = BITS_Y.terms;
  const terms: Term[] = [
    term(top, given(0, run.message)),
    { ...term(middle, keystreamRow(0, run.keystream)), operator: 'xor' },
    {
      ...term(bottom, result(0, run.ciphertext)),
      operator: 'equals',
      ...(isAsking
        ? { byte: undefined }
        : { flipped: run.keystream[column] ?? 0, note: 'flipped bits in bold' }),
    },
  ];
  return {
    heading: heading(formatNumber(column + 1)),
    rows: [
      given(BITS_Y.source, run.message, {
        isMarked: (each) => each === column,
        press: { label: (each) => `Show byte ${each + 1}`, go: (each) => choose(each + 1) },
      }),
    ],
    first: firstShown(length, column),
    numbered: true,
    drawing: (
      <>
        <Divider y={BITS_Y.divider} />
        <BitSum terms={terms} />
        <Remark y={BITS_Y.remark} lines={XOR_RULE} />
      </>
    ),
    description: describeTerms(terms),
    controls: <ByteSlider label="Show byte" byte={column + 1} last={length} onChange={choose} />,
  };
}

export const encrypt: Scene = {
  title: 'Encrypting',
  fields: ['text'],
  slides: [
    (context) =>
      encrypting(
        context,
        'A computer holds a message as bytes. Each is written here as two hex digits.',
        2,
      ),
    (context) =>
      encrypting(
        context,
        'To encrypt, the sender XORs each byte with the byte of keystream below it.',
        3,
      ),
    (context) =>
      oneByte(
        context,
        (byte) => `Take byte ${byte} on its own, as eight bits. What does the XOR give?`,
        context.first,
        true,
      ),
    (context) =>
      oneByte(
        context,
        (byte) =>
          `Byte ${byte} is encrypted. Without the keystream, nobody can tell which of its bits were flipped.`,
        context.first,
      ),
    (context) =>
      encrypting(
        context,
        'The same is done to every byte. A cipher that works like this is called a stream cipher.',
        4,
      ),
  ],
};

export const decrypt: Scene = {
  title: 'Decrypting',
  fields: ['text'],
  slides: [
    (context) =>
      oneByte(
        context,
        (byte) =>
          `The receiver XORs byte ${byte} with the same keystream. Each bit that was flipped is flipped back.`,
        context.received,
      ),
    (context) =>
      decrypting(
        context,
        'So decrypting is the same operation as encrypting, and the whole message comes back.',
        context.received,
      ),
    (context) =>
      decrypting(
        context,
        'This key is wrong in only one of its 256 bits. Its keystream is unrelated, so the result is rubbish.',
        context.misread,
      ),
  ],
};
