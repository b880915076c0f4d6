/** A record's three parts, and how its ciphertext is made. */
import type { ReactNode } from 'react';
import { toHex } from '../../../core/text/hex.ts';
import { counted } from '../../../core/text/numbers.ts';
import { RowHeading, ValueBox } from '../../../ui/bytes/ByteRow.tsx';
import type { Row } from '../../../ui/bytes/ByteRow.tsx';
import type { Slide } from '../../../ui/bytes/ByteSlide.tsx';
import { COLUMNS, useByteLayout } from '../../../ui/bytes/layout.ts';
import { Label, Wire } from '../../../ui/glyphs.tsx';
import { ciphertextRow, contentRow, keystreamRow } from './rows.tsx';
import type { Scene, SceneContext } from './scene.ts';

const Y = [76, 166, 256] as const;
const RECORD_Y = 384;
/** Each part's first column, and how many it spans. */
const PLACES = { header: [0, 5], ciphertext: [5, 8], tag: [13, 7] } as const;

interface RecordProps extends SceneContext {
  /** The height of the row that the ciphertext comes from. */
  from: number;
  y: number;
}

function Record({ header, sent, from, y }: RecordProps): ReactNode {
  const { left, pitch, cellHeight, hex, label, note, narrow } = useByteLayout();
  const parts = [
    ['Header', PLACES.header, header, 'tone-ink', 'gives the length'],
    ['Ciphertext', PLACES.ciphertext, sent.ciphertext, 'tone-output', 'hides the content'],
    ['Tag', PLACES.tag, sent.tag, 'lane-3', 'shows any change'],
  ] as const;
  const middle = left + (PLACES.ciphertext[0] + PLACES.ciphertext[1] / 2) * pitch;
  const ends = [from + cellHeight / 2 + 4, y - cellHeight / 2 - 4];
  return (
    <>
      <RowHeading y={y} label="Record" note={narrow ? undefined : 'as it is sent'} />
      <Wire tone="tone-ink" points={ends.map((end) => [middle, end])} />
      {parts.map(([name, [start, span], bytes, tone, purpose]) => {
        const [x, width] = [left + start * pitch, span * pitch - 5];
        const under = { x: x + width / 2, y: y + cellHeight / 2 + 22 };
        return (
          <g key={name} data-part={name}>
            <ValueBox {...{ x, width, tone }} y={y - cellHeight / 2} height={cellHeight} size={hex}>
              {toHex(bytes.subarray(0, span)) + (bytes.length > span ? '…' : '')}
            </ValueBox>
            <Label className="strong" {...under} fontSize={label}>
              {narrow ? name : `${name}, ${counted(bytes.length, 'byte')}`}
            </Label>
            <Label x={under.x} y={under.y + 29} fontSize={narrow ? 18 : note}>
              {purpose}
            </Label>
          </g>
        );
      })}
    </>
  );
}

function slide(context: SceneContext, heading: string, rows: Row[], y = RECORD_Y): Slide {
  const { header, sent } = context;
  const cut = sent.text.length > COLUMNS;
  return {
    heading,
    rows,
    numbered: cut,
    drawing: <Record {...context} from={rows.at(-1)?.y ?? 0} y={y} />,
    description: `The record has the header ${toHex(header)}, ${counted(sent.ciphertext.length, 'byte')} of ciphertext, and the tag ${toHex(sent.tag)}.`,
  };
}

const TYPE_NOTE = 'then a byte for its type';

export const record: Scene = [
  (context) =>
    slide(
      context,
      'TLS, the protocol behind HTTPS, sends each message as a record: a header, the ciphertext and a tag.',
      [contentRow(130, context.sent.text, { note: TYPE_NOTE })],
      300,
    ),
  (context) =>
    slide(
      context,
      'The sender XORs the content with ChaCha20’s keystream. Each record has a nonce of its own.',
      [
        contentRow(Y[0], context.sent.text, { note: TYPE_NOTE }),
        keystreamRow(Y[1], context, 'from key and nonce'),
        ciphertextRow(Y[2], context.sent.ciphertext, { operator: 'equals' }),
      ],
    ),
];
