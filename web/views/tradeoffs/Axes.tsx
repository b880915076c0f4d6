/** The frame of a plot: grid, numbers and titles. */
import type { ScaleContinuousNumeric } from 'd3-scale';
import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import type { Tick } from '../../ui/plots/labels.ts';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { rounded } from '../../core/text/numbers.ts';

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  scale: Scale;
  ticks: Tick[];
  title: string;
}

/**
 * The area inside the axes. It leaves one line above for the y title, two below, and room on the
 * left for the tick labels of `values`.
 */
export function plotArea(
  { width, height, labelSize }: PlotSize,
  values: readonly number[],
  right = labelSize,
): Box {
  // A logarithmic axis runs on past the highest value.
  const widest = textWidth(rounded(4 * Math.max(1, ...values)).replace(/\d/g, '0'), labelSize);
  const [x, y] = [Math.max(4.4 * labelSize, 1.05 * widest + 12), 2 * labelSize];
  return { x, y, width: width - x - right, height: height - y - 3.1 * labelSize };
}

interface AxesProps {
  area: Box;
  across: Axis;
  up: Axis;
  labelSize: number;
}

export function Axes({ area, across, up, labelSize }: AxesProps): ReactNode {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  return (
    <>
      {across.ticks.map(({ value, text }) => (
        <g key={value} transform={`translate(${across.scale(value)})`}>
          <path className="grid" d={`M0 ${area.y}V${bottom}`} />
          <text y={bottom + 0.95 * labelSize} textAnchor="middle" className="soft">
            {text}
          </text>
        </g>
      ))}
      {up.ticks.map(({ value, text }) => (
        <g key={value} transform={`translate(0 ${up.scale(value)})`}>
          <path className="grid" d={`M${area.x} 0H${right}`} />
          <text x={area.x - 8} textAnchor="end" className="soft">
            {text}
          </text>
        </g>
      ))}
      <path className="axis" d={`M${area.x} ${area.y}V${bottom}H${right}`} />
      <text x={0} y={0.75 * labelSize} className="strong">
        {up.title}
      </text>
      <text x={right} y={bottom + 2.35 * labelSize} textAnchor="end" className="strong">
        {across.title}
      </text>
    </>
  );
}
