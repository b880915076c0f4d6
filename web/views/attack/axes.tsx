/** What the attack's plots share: a logarithmic axis of traces, and labelled levels. */
import { scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import { LevelLine } from '../../ui/plots/logAxes.tsx';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import { DECADES, FEWEST_TRACES } from '../../core/attack/conditions.ts';
import type { Score } from '../../core/attack/score.ts';

const ROUNDEST_FIRST = [1, 3, 5].flatMap((step) => DECADES.map((decade) => step * decade));

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Position = (value: number) => number;

export interface TraceAxis {
  x: Position;
  ticks: number[];
}

export function traceAxis({ left, right }: Area, budget: number, labelSize: number): TraceAxis {
  const x = scaleLog([Math.min(FEWEST_TRACES, budget / 2), budget], [left, right]);
  const room = textWidth(formatNumber(budget), labelSize) + 8;
  const ticks = [budget];
  for (const tick of ROUNDEST_FIRST.filter((count) => count < budget))
    if (ticks.every((other) => Math.abs(x(other) - x(tick)) >= room)) ticks.push(tick);
  return { x, ticks };
}

/** The height that the axis needs below a plot. */
export function axisHeight(labelSize: number): number {
  return 2 * labelSize + 14;
}

/** The width that the axis's last label needs to the right of a plot. */
export function axisOverhang(budget: number, labelSize: number): number {
  return textWidth(formatNumber(budget), labelSize) / 2 + 2;
}

/** The area of a plot that fills its figure, under a title. */
export function detailArea({ width, height, labelSize }: PlotSize, budget: number): Area {
  return {
    left: textWidth('256', labelSize) + 10,
    right: width - axisOverhang(budget, labelSize),
    top: labelSize + 18,
    bottom: height - axisHeight(labelSize),
  };
}

export function pathOf(scores: readonly Score[], x: Position, y: (score: Score) => number): string {
  return line<Score>(({ traces }) => x(traces), y)(scores) ?? '';
}

interface GridProps {
  area: Area;
  axis: TraceAxis;
  y: Position;
  levels: readonly number[];
}

export function Grid({ area, axis, y, levels }: GridProps): ReactNode {
  const { left, right, top, bottom } = area;
  return (
    <>
      <rect className="plot-area" x={left} y={top} width={right - left} height={bottom - top} />
      {axis.ticks.map((tick) => (
        <path key={tick} className="grid" d={`M${axis.x(tick)},${top}V${bottom}`} />
      ))}
      {levels.map((level) => (
        <LevelLine key={level} y={y(level)} left={left} right={right}>
          {formatNumber(level)}
        </LevelLine>
      ))}
    </>
  );
}

export function TraceLabels(props: { area: Area; axis: TraceAxis; labelSize: number }): ReactNode {
  const { area, axis, labelSize } = props;
  return (
    <g transform={`translate(0 ${area.bottom + labelSize / 2 + 8})`}>
      {axis.ticks.map((tick) => (
        <text key={tick} className="soft" x={axis.x(tick)} textAnchor="middle">
          {formatNumber(tick)}
        </text>
      ))}
      <text className="soft" x={area.right} y={labelSize + 3} textAnchor="end">
        Simulated traces
      </text>
    </g>
  );
}
