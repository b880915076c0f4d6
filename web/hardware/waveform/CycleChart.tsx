/** What the charts under the schematic share: the cycle axis, the cursor, and seeking by pointer. */
import { scaleLinear } from 'd3-scale';
import type { ScaleLinear } from 'd3-scale';
import { memo } from 'react';
import type { PointerEvent, ReactNode } from 'react';
import { Label } from '../../ui/glyphs.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import type { CycleWindow } from './cycleWindow.ts';
import './waveform.css';

/** Cycle `n` covers the band from `scale(n)` to `scale(n + 1)`. */
export type CycleScale = ScaleLinear<number, number>;

export function cycleScale({ first, span }: CycleWindow, left: number, right: number): CycleScale {
  return scaleLinear([first, first + span], [left, right]);
}

export function axisHeight(labelSize: number): number {
  return labelSize + 8;
}

export const CycleAxis = memo(function CycleAxis({
  scale,
  height,
  labelSize,
}: {
  scale: CycleScale;
  height: number;
  labelSize: number;
}): ReactNode {
  const [left = 0, right = 0] = scale.range();
  const [, end = 0] = scale.domain();
  const room = (formatNumber(end).length + 2.5) * 0.65 * labelSize;
  const centre = (cycle: number): number => scale(cycle + 0.5);
  const ticks = scale
    .ticks((right - left) / room / 1.5)
    .filter(
      (cycle) =>
        Number.isInteger(cycle) &&
        centre(cycle) < right - room / 4 &&
        centre(cycle) > left + room / 4,
    );
  const y = axisHeight(labelSize) / 2 - 1;
  return (
    <g fontSize={labelSize}>
      <Label className="soft" x={left - 10} y={y} textAnchor="end">
        cycle
      </Label>
      <path
        className="grid"
        d={ticks
          .map((cycle) => `M${centre(cycle)} ${axisHeight(labelSize) - 2}V${height}`)
          .join('')}
      />
      {ticks.map((cycle, place) => (
        <Label key={place} className="soft" x={centre(cycle)} y={y}>
          {formatNumber(cycle)}
        </Label>
      ))}
    </g>
  );
});

interface CycleCursorProps {
  scale: CycleScale;
  cycle: number;
  top: number;
  bottom: number;
  onSeek: (cycle: number) => void;
}

/** Marks the present cycle. Pressing or dragging over it seeks. */
export function CycleCursor({ scale, cycle, top, bottom, onSeek }: CycleCursorProps): ReactNode {
  const [left = 0, right = 0] = scale.range();
  const start = scale(cycle);
  const box = { y: top, height: bottom - top };

  function seek({ buttons, clientX, currentTarget }: PointerEvent<SVGRectElement>): void {
    const area = currentTarget.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - area.left) / area.width, 0), 0.9999);
    if (buttons === 1) onSeek(Math.floor(scale.invert(left + share * (right - left))));
  }

  return (
    <g>
      {start >= left && start < right && (
        <rect
          className="cursor"
          {...box}
          x={start}
          width={Math.max(1, scale(1) - scale(0))}
          rx={2}
        />
      )}
      <rect
        className="target seek"
        data-drag="sideways"
        {...box}
        x={left}
        width={right - left}
        onPointerDown={seek}
        onPointerMove={seek}
      />
    </g>
  );
}
