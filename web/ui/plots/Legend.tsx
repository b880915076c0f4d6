import type { ReactNode } from 'react';
import { textWidth } from './labels.ts';

const SWATCH = 22;
export const SWATCHES = {
  band: <rect className="band" y={-7} width={SWATCH} height={14} />,
  corrected: <path className="corrected" d={`M0,0H${SWATCH}`} />,
  confirmed: <rect className="confirmed" y={-2.5} width={SWATCH} height={5} />,
  undefined: <rect className="undefined" y={-2.5} width={SWATCH} height={5} />,
  infinite: <path className="infinite" d={`M${SWATCH - 8},-6l-6,11h12z`} />,
  fixed: <path className="curve tone-fixed" d={`M0,0H${SWATCH}`} />,
  random: <path className="curve tone-random" d={`M0,0H${SWATCH}`} />,
  rival: <path className="curve tone-rival" d={`M0,0H${SWATCH}`} />,
  chosen: <path className="curve heavy tone-accent" d={`M0,0H${SWATCH}`} />,
};

/** A swatch that is not listed is a square with that class. */
export type LegendEntry = readonly [
  swatch: keyof typeof SWATCHES | { square: string },
  text: string,
];

/** Flows into as many rows as it needs, and says how tall that makes it. */
export function legendOf(
  entries: readonly LegendEntry[],
  left: number,
  right: number,
  labelSize: number,
): { height: number; drawing: ReactNode } {
  const rowHeight = labelSize + 8;
  let [x, row] = [left, 0];
  const drawing = entries.map(([swatch, text]) => {
    const width = SWATCH + 6 + textWidth(text, labelSize);
    if (x > left && x + width > right) [x, row] = [left, row + 1];
    const place = `translate(${x} ${(row + 0.5) * rowHeight})`;
    x += width + 12;
    return (
      <g key={text} transform={place}>
        {typeof swatch === 'string' ? (
          SWATCHES[swatch]
        ) : (
          <rect className={swatch.square} x={SWATCH - 16} y={-8} width={16} height={16} />
        )}
        <text className="soft" x={SWATCH + 6}>
          {text}
        </text>
      </g>
    );
  });
  return { height: entries.length > 0 ? (row + 1) * rowHeight : 0, drawing };
}
