import type { ReactNode } from 'react';
import type { Box, Tone } from './glyphs.tsx';

export interface BitCell {
  text: string;
  tone?: Tone | undefined;
}

/** Bits from the highest down, with a gap after every fourth from the right. */
export function BitRow({ cells, x, y, width, height }: Box & { cells: BitCell[] }): ReactNode {
  const gapsBefore = (place: number): number =>
    Math.floor((cells.length - 1) / 4) - Math.floor((cells.length - 1 - place) / 4);
  const pitch = width / (cells.length + gapsBefore(cells.length - 1) / 4);
  return cells.map(({ text, tone }, place) => {
    const left = x + (place + gapsBefore(place) / 4) * pitch;
    return (
      <g key={place} className={tone}>
        <rect
          className={tone ? 'cell marked' : 'cell'}
          {...{ x: left + 1, y: y + 1, width: pitch - 2, height: height - 4, rx: 3 }}
        />
        <text
          className={tone ? 'mono strong' : 'mono'}
          {...{ x: left + pitch / 2, y: y + height / 2 - 1, textAnchor: 'middle' }}
        >
          {text}
        </text>
      </g>
    );
  });
}
