/** The grid lines and labels of a plot against the number of traces. */
import type { ScaleLogarithmic } from 'd3-scale';
import type { ReactNode } from 'react';
import { formatNumber } from '../../core/text/numbers.ts';
import { textWidth } from './labels.ts';
import { logTicks } from './logTicks.ts';

interface TraceCountTicksProps {
  x: ScaleLogarithmic<number, number>;
  top: number;
  bottom: number;
  labelSize: number;
}

export function TraceCountTicks({ x, top, bottom, labelSize }: TraceCountTicksProps): ReactNode {
  const [fewest = 1, most = 1] = x.domain();
  const pitch = textWidth(formatNumber(most), labelSize) + 24;
  return logTicks(fewest, most, (x(most) - x(fewest)) / pitch).map((tick) => (
    <g key={tick} transform={`translate(${x(tick)} 0)`}>
      <line className="grid" y1={top} y2={bottom + 4} />
      <text className="soft" y={bottom + labelSize / 2 + 9} textAnchor="middle">
        {formatNumber(tick)}
      </text>
    </g>
  ));
}

interface LevelLineProps {
  y: number;
  left: number;
  right: number;
  children: ReactNode;
}

export function LevelLine({ y, left, right, children }: LevelLineProps): ReactNode {
  return (
    <g transform={`translate(0 ${y})`}>
      <line className="grid" x1={left - 4} x2={right} />
      <text className="soft" x={left - 8} textAnchor="end">
        {children}
      </text>
    </g>
  );
}
