/** The tag is computed, sent and checked. */
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { differingBytes } from '../../../core/tls/delivery.ts';
import type { Arrival } from '../../../core/tls/delivery.ts';
import { ValueBox } from '../../../ui/bytes/ByteRow.tsx';
import type { Row } from '../../../ui/bytes/ByteRow.tsx';
import type { Slide } from '../../../ui/bytes/ByteSlide.tsx';
import { firstShown, useByteLayout } from '../../../ui/bytes/layout.ts';
import { Machine } from '../../../ui/bytes/Machine.tsx';
import { Label, Wire } from '../../../ui/glyphs.tsx';
import { alteredRow, ciphertextRow, FlipControls } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

const Y = { ciphertext: 76, machine: 176, computed: 284, received: 366, verdict: 450 };
const BOX_HEIGHT = 56;

function Poly1305(): ReactNode {
  const { left, pitch, cellHeight, narrow } = useByteLayout();
  const at = (column: number): number => left + column * pitch;
  const box = { y: Y.machine - BOX_HEIGHT / 2, height: BOX_HEIGHT };
  const size = narrow ? 21 : 25;
  const down = (from: number, to: number): ReactNode => (
    <Wire tone="tone-ink" points={[from, to].map((y) => [at(9), y])} />
  );
  return (
    <>
      {down(Y.ciphertext + cellHeight / 2 + 2, box.y)}
      <ValueBox {...box} x={at(0)} width={4 * pitch} tone="tone-ink" size={size}>
        Header
      </ValueBox>
      <Wire tone="tone-ink" points={[4, 6].map((column) => [at(column), Y.machine])} />
      <Machine {...box} x={at(6)} width={6 * pitch}>
        Poly1305
      </Machine>
      <Wire tone="tone-block" points={[14, 12].map((column) => [at(column), Y.machine])} />
      <ValueBox {...box} x={at(14)} width={6 * pitch - 5} tone="tone-block" size={size}>
        One-time key
      </ValueBox>
      {down(box.y + BOX_HEIGHT, Y.computed - cellHeight / 2 - (narrow ? 30 : 3))}
    </>
  );
}

function Verdict({ accepted, children }: { accepted: boolean; children: string }): ReactNode {
  const { left, pitch, label } = useByteLayout();
  const width = 16 * pitch - 5;
  return (
    <g className={accepted ? 'lane-3' : 'tone-accent'}>
      <rect className="solid" x={left} y={Y.verdict - 27} width={width} height={54} rx={27} />
      <Label
        className="strong inverse"
        x={left + width / 2}
        y={Y.verdict}
        fontSize={label}
        data-testid="verdict"
      >
        {children}
      </Label>
    </g>
  );
}

function tagRow(y: number, bytes: Uint8Array, label: string, note: string): Row {
  return { y, bytes, label, note, as: 'hex', tone: 'lane-3', fixed: true };
}

function sealing({ sent, column }: SceneContext): Slide {
  return {
    heading:
      'The cure is the tag: a checksum that needs a secret key. The sender computes it with Poly1305.',
    first: firstShown(sent.text.length, column),
    numbered: true,
    drawing: <Poly1305 />,
    rows: [
      ciphertextRow(Y.ciphertext, sent.ciphertext, { label: 'Ciphertext sent' }),
      tagRow(Y.computed, sent.tag, 'Tag', 'ends the record'),
    ],
  };
}

function checking(
  context: SceneContext,
  heading: string,
  arrival: Arrival,
  isAsking = false,
): Slide {
  const { sent, intact, column } = context;
  const differing = differingBytes(arrival, sent);
  const verdict =
    differing === 0
      ? 'Accepted: the tags are equal'
      : `Rejected: ${differing} of ${counted(sent.tag.length, 'byte')} differ`;
  return {
    heading,
    first: firstShown(sent.text.length, column),
    numbered: true,
    drawing: (
      <>
        <Poly1305 />
        {!isAsking && <Verdict accepted={differing === 0}>{verdict}</Verdict>}
      </>
    ),
    description: isAsking ? '' : `${verdict}.`,
    controls: arrival !== intact && <FlipControls {...context} />,
    rows: [
      arrival === intact
        ? ciphertextRow(Y.ciphertext, arrival.ciphertext, {
            label: 'Ciphertext received',
            note: 'unchanged',
          })
        : alteredRow(Y.ciphertext, context),
      {
        ...tagRow(Y.computed, arrival.tag, 'Computed tag', 'the receiver’s own'),
        isHidden: () => isAsking,
        isMarked: (byte) => !isAsking && arrival.tag[byte] !== sent.tag[byte],
      },
      tagRow(Y.received, sent.tag, 'Received tag', 'from the record'),
    ],
  };
}

export const tag: Scene = [
  sealing,
  (context) =>
    checking(
      context,
      'The receiver computes the tag again from what arrived. It accepts the record only if the two tags are equal.',
      context.intact,
    ),
  (context) =>
    checking(
      context,
      'The attacker flips that one bit again. How much of the receiver’s tag will change?',
      context.altered,
      true,
    ),
  (context) =>
    checking(
      context,
      'The tags differ, so the record is rejected. Without the key, the attacker cannot compute a tag that fits.',
      context.altered,
    ),
];
