import { memo } from 'react';
import type { ReactNode } from 'react';
import { laneTone, lit } from '../../ui/glyphs.tsx';

/** Which quarter round a word belongs to, in a column or a diagonal round. */
export function laneOfWord(word: number, diagonal: boolean): number {
  return (4 + (word % 4) - (diagonal ? word >> 2 : 0)) % 4;
}

interface RoundGlyphProps {
  x: number;
  y: number;
  size: number;
  diagonal: boolean;
  active: boolean;
}

/** One round's logic, centred on a point: the 4×4 state with each quarter round's words joined. */
export const RoundGlyph = memo(function RoundGlyph({
  x,
  y,
  size,
  diagonal,
  active,
}: RoundGlyphProps): ReactNode {
  const pitch = size / 4.6;
  const at = (place: number): number => (place - 1.5) * pitch;
  // A diagonal that leaves on the right carries on from the left.
  const strand = (lane: number): string =>
    [0, 1, 2, 3]
      .map((row) => {
        const column = (lane + (diagonal ? row : 0)) % 4;
        return `${row === 0 || (diagonal && column === 0) ? 'M' : 'L'}${at(column)} ${at(row)}l0 0`;
      })
      .join('');
  const lanes = [0, 1, 2, 3];
  const strands = active
    ? lanes.map((lane) => [laneTone(lane), strand(lane)])
    : [[lit(false), lanes.map(strand).join('')]];
  return (
    <g className="instant" transform={`translate(${x} ${y})`}>
      <rect
        className={`part ${lit(active)}`}
        x={-size / 2}
        y={-size / 2}
        width={size}
        height={size}
        rx={size / 9}
      />
      {strands.map(([tone, path]) => (
        <path
          key={tone}
          className={`wire ${tone}`}
          d={path}
          strokeLinecap="round"
          style={{ strokeWidth: pitch * 0.5 }}
        />
      ))}
    </g>
  );
});
