/** A key and a nonce give a keystream. */
import type { ReactNode } from 'react';
import type { CipherInputs } from '../../core/stream/cipher.ts';
import { toHex } from '../../core/text/hex.ts';
import { ValueBox } from '../../ui/bytes/ByteRow.tsx';
import type { Row } from '../../ui/bytes/ByteRow.tsx';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import { useByteLayout } from '../../ui/bytes/layout.ts';
import { Machine } from '../../ui/bytes/Machine.tsx';
import { Wire } from '../../ui/glyphs.tsx';
import { along, keystreamRow } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

const Y = { title: 18, value: 40, machine: 160, output: 322, compared: 420 };
const [VALUE_HEIGHT, MACHINE_HEIGHT] = [56, 70];
/** The bytes shown at each end of the key. */
const KEY_ENDS = 3;

function Generator({ inputs, isNew }: { inputs: CipherInputs; isNew: boolean }): ReactNode {
  const { left, width, narrow, label, note, cellHeight } = useByteLayout();
  const middle = (left + width) / 2;
  const half = (width - left) / 2 - 10;
  const { key, nonce } = inputs;
  const fields = [
    {
      name: 'Key',
      about: narrow ? 'secret' : '32 bytes, kept secret',
      value: `${toHex(key.subarray(0, KEY_ENDS))}…${toHex(key.subarray(-KEY_ENDS))}`,
      side: -1,
    },
    {
      name: isNew ? 'Next nonce' : 'Nonce',
      about: narrow ? 'public' : '12 bytes, not secret',
      value: toHex(nonce),
      side: 1,
    },
  ];
  return (
    <>
      {fields.map(({ name, about, value, side }) => {
        const x = side < 0 ? left : middle + 6;
        return (
          <g key={side}>
            <text x={x} y={Y.title} fontSize={note}>
              <tspan className="strong" fontSize={label}>
                {name}
              </tspan>
              <tspan className="soft">: {about}</tspan>
            </text>
            <ValueBox
              x={x}
              y={Y.value}
              width={half}
              height={VALUE_HEIGHT}
              tone={side < 0 ? 'tone-block' : isNew ? 'tone-accent' : 'tone-ink'}
              size={narrow ? 18 : 28}
            >
              {value}
            </ValueBox>
            <Wire
              tone="tone-ink"
              points={[Y.value + VALUE_HEIGHT, Y.machine].map((y) => [middle + 90 * side, y])}
            />
          </g>
        );
      })}
      <Machine x={middle - 150} y={Y.machine} width={300} height={MACHINE_HEIGHT}>
        ChaCha20
      </Machine>
      <Wire
        tone="tone-block"
        points={[Y.machine + MACHINE_HEIGHT, Y.output - cellHeight / 2 - (narrow ? 32 : 4)].map(
          (y) => [middle, y],
        )}
      />
    </>
  );
}

function slide(context: SceneContext, heading: string, rows: Row[], isNew = false): Slide {
  const inputs = isNew ? context.fresh : context.first;
  return {
    heading,
    rows,
    drawing: <Generator inputs={inputs} isNew={isNew} />,
    description: `The nonce is ${toHex(inputs.nonce)}.`,
    ...along(context, context.first.message.length),
  };
}

export const keystream: Scene = {
  title: 'The keystream',
  fields: [],
  slides: [
    (context) =>
      slide(
        context,
        'ChaCha20 turns the key and a second number, the nonce, into bytes that look random: the keystream.',
        [keystreamRow(Y.output, context.first.keystream, { note: 'each byte in hex' })],
      ),
    (context) =>
      slide(
        context,
        'The keystream only looks random. The receiver has the same key and nonce, and gets the same bytes.',
        [
          keystreamRow(Y.output, context.first.keystream, { note: 'the sender’s' }),
          keystreamRow(Y.compared, context.received.keystream, {
            label: 'The same again',
            note: 'the receiver’s',
          }),
        ],
      ),
    (context) =>
      slide(
        context,
        'Add 1 to the nonce, and the keystream is unrelated to the last. So one key can serve many messages.',
        [
          keystreamRow(Y.output, context.nextKeystream, {
            label: 'New keystream',
            note: 'with the next nonce',
          }),
          keystreamRow(Y.compared, context.first.keystream, { note: 'with the first nonce' }),
        ],
        true,
      ),
  ],
};
