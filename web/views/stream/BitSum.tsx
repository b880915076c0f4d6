import type { ReactNode } from 'react';
import { range } from '../../core/range.ts';
import { byteHex } from '../../core/text/hex.ts';
import { RowHeading, ValueBox } from '../../ui/bytes/ByteRow.tsx';
import type { RowLabel } from '../../ui/bytes/ByteRow.tsx';
import { useByteLayout } from '../../ui/bytes/layout.ts';
import type { Tone } from '../../ui/glyphs.tsx';

export interface Term extends RowLabel {
  /** Undefined while it is being asked for. */
  byte: number | undefined;
  tone: Tone;
  /** The bits to mark. */
  flipped?: number;
}

function Bits({ byte, tone, flipped = 0, ...heading }: Term): ReactNode {
  const { left, width, pitch, cellHeight, letter, note, narrow } = useByteLayout();
  const step = (narrow ? 1.8 : 1.7) * pitch;
  const box = { y: heading.y - cellHeight / 2, height: cellHeight };
  const hexWidth = 2.2 * pitch;
  const hexLeft = Math.min(left + 8 * step + 2.2 * pitch, width - hexWidth - 4);
  return (
    <>
      <RowHeading {...heading} />
      <g data-bits={heading.label}>
        {range(8).map((place) => (
          <ValueBox
            key={place}
            {...box}
            // A gap parts the two hex digits' bits.
            x={left + place * step + (place >> 2) * 14}
            width={step - 6}
            tone={(flipped << place) & 0x80 ? 'tone-accent' : tone}
            size={letter}
          >
            {byte === undefined ? undefined : String((byte >> (7 - place)) & 1)}
          </ValueBox>
        ))}
      </g>
      <text className="soft" x={hexLeft - 8} y={heading.y} textAnchor="end" fontSize={note}>
        {narrow ? 'hex' : 'in hex'}
      </text>
      <ValueBox {...box} x={hexLeft} width={hexWidth} tone={tone} size={letter}>
        {byte === undefined ? undefined : byteHex(byte)}
      </ValueBox>
    </>
  );
}

/** One byte's XOR, bit by bit. */
export function BitSum({ terms }: { terms: readonly Term[] }): ReactNode {
  return terms.map((term) => <Bits key={term.label} {...term} />);
}

export function describeTerms(terms: readonly Term[]): string {
  return terms
    .map(({ label, byte }) => `${label}: ${byte?.toString(2).padStart(8, '0') ?? 'not shown'}.`)
    .join(' ');
}
