/** The products of every share of one value with every share of another, as a table. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { shareTone } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { Bit, centredBox } from './parts.tsx';
import { Names } from './typesetting.tsx';

export interface ProductCell {
  tone: Tone;
  value?: boolean | undefined;
  /** Says in words what the colour says. */
  note?: string | undefined;
}

interface ProductGridProps {
  /** The top left corner of the cells. */
  x: number;
  y: number;
  cell: { width: number; height: number };
  /** The names of the two values. */
  factors: readonly [string, string];
  shareCount: number;
  cellOf: (row: number, column: number) => ProductCell;
  /** A share's value. Without this the rows and columns have no headings. */
  shareOf?: (name: string) => boolean | undefined;
}

export function ProductGrid(props: ProductGridProps): ReactNode {
  const { x, y, cell, factors, shareCount, cellOf, shareOf } = props;
  const shares = range(shareCount);
  const middleX = (column: number): number => x + (column + 0.5) * cell.width;
  const middleY = (row: number): number => y + (row + 0.5) * cell.height;
  const heading = (factor: string, share: number, left: number, top: number): ReactNode => (
    <g key={`${factor}${share}`}>
      <Names names={[`${factor}${share}`]} x={left - 28} y={top - 2} fontSize={28} />
      <Bit
        x={left + 20}
        y={top}
        size={42}
        value={shareOf?.(`${factor}${share}`)}
        tone={shareTone(share)}
      />
    </g>
  );
  return (
    <>
      {shareOf &&
        shares.flatMap((share) => [
          heading(factors[0], share, x - 60, middleY(share)),
          heading(factors[1], share, middleX(share), y - 36),
        ])}
      {shares.flatMap((row) =>
        shares.map((column) => {
          const { tone, value, note } = cellOf(row, column);
          const names = [`${factors[0]}${row}`, `${factors[1]}${column}`];
          const [left, top] = [middleX(column), middleY(row)];
          const textY = top - (note ? 16 : 0);
          return (
            <g key={names.join()} className={tone} data-product={names.join(' ')}>
              <rect
                className="cell marked"
                {...centredBox(left, top, cell.width - 8, cell.height - 8)}
                rx={8}
              />
              <Names
                names={names}
                x={left - (value === undefined ? 0 : 26)}
                y={textY - 2}
                fontSize={28}
                className={tone === 'tone-idle' ? 'soft' : undefined}
              />
              {value !== undefined && <Bit x={left + 38} y={textY} value={value} />}
              {note && (
                <text x={left} y={top + 26} textAnchor="middle" className="toned strong">
                  {note}
                </text>
              )}
            </g>
          );
        }),
      )}
    </>
  );
}
