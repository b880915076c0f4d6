/** With encryption alone, a flipped bit goes through unnoticed. */
import { formatNumber } from '../../../core/text/numbers.ts';
import { Divider } from '../../../ui/bytes/ByteSlide.tsx';
import type { Slide } from '../../../ui/bytes/ByteSlide.tsx';
import { firstShown } from '../../../ui/bytes/layout.ts';
import { alteredRow, ciphertextRow, contentRow, FlipControls, keystreamRow } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

const Y = [76, 156, 278, 362, 446] as const;
const DIVIDER_Y = 210;

function slide(
  context: SceneContext,
  heading: string,
  stage: 'intact' | 'asking' | 'altered',
): Slide {
  const { sent, intact, altered, column } = context;
  const isChanged = (each: number): boolean => stage !== 'intact' && each === column;
  return {
    heading,
    first: firstShown(sent.text.length, column),
    numbered: true,
    drawing: <Divider y={DIVIDER_Y} />,
    controls: stage !== 'intact' && <FlipControls {...context} />,
    rows: [
      contentRow(Y[0], sent.text, { label: 'The sender writes' }),
      ciphertextRow(Y[1], sent.ciphertext, { label: 'Ciphertext sent' }),
      stage === 'intact'
        ? ciphertextRow(Y[2], intact.ciphertext, {
            label: 'Ciphertext received',
            note: 'unchanged',
          })
        : alteredRow(Y[2], context),
      keystreamRow(Y[3], context, 'the receiver’s own'),
      // While it asks, the row is the sender's, so that not even a character's width tells the answer.
      contentRow(Y[4], stage === 'altered' ? altered.text : intact.text, {
        label: 'The receiver reads',
        operator: 'equals',
        isMarked: isChanged,
        isHidden: (each) => stage === 'asking' && isChanged(each),
      }),
    ],
  };
}

export const tamper: Scene = [
  (context) =>
    slide(
      context,
      'Why is there a tag? Leave it out for now. The receiver XORs with the same keystream, and reads the content.',
      'intact',
    ),
  (context) =>
    slide(
      context,
      `An attacker who has no key flips one bit of byte ${formatNumber(context.column + 1)} on the way. What will the receiver read there?`,
      'asking',
    ),
  (context) =>
    slide(
      context,
      'The same bit flips in the content, and nothing warns the receiver. Encryption hides data, but does not stop changes.',
      'altered',
    ),
];
