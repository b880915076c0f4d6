import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { GroupingName } from '../../../core/statistics/by-value/question.ts';
import type { VariableResult } from '../../../core/statistics/by-value/result.ts';
import { quantity } from '../../../core/statistics/captions.ts';
import { counted } from '../../../core/text/numbers.ts';
import { printable } from '../../../core/text/printable.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { textWidth, ticksOf } from '../../../ui/plots/labels.ts';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import type { LeaksStudy } from './definition.ts';

const SIDES: Partial<Record<GroupingName, string[]>> = {
  bit: ['bit is 0', 'bit is 1'],
  equals: ['the rest', 'this value'],
  'high-weight': ['low weight', 'high weight'],
};

interface MeansPlotProps extends PlotSize {
  study: LeaksStudy;
  variable: VariableResult;
}

/** Each group's mean at the peak, which shows how the value leaks. A larger dot has more traces. */
export function MeansPlot({
  study,
  variable,
  width,
  height,
  labelSize,
}: MeansPlotProps): ReactNode {
  const { by, intermediate } = study.options.question;
  const sides = SIDES[by];
  const groups = variable.means
    .map((mean, group) => ({ group, mean, count: variable.counts[group] ?? 0 }))
    .filter(({ mean }) => Number.isFinite(mean));
  const means = groups.map(({ mean }) => mean);
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const margin = 0.1 * (high - low) || 1;
  const [top, bottom] = [4, height - (sides ? 1 : 2) * labelSize - 12];
  const y = scaleLinear([low - margin, high + margin], [bottom, top]);
  const levels = ticksOf(y, Math.max(2, Math.min(4, (bottom - top) / (3 * labelSize))));
  const [left, right] = [
    8 + Math.max(0, ...levels.map(({ text }) => textWidth(text, labelSize))),
    width - 2,
  ];
  const [first, last] = [groups[0]?.group ?? 0, groups.at(-1)?.group ?? 1];
  const pad = Math.max(0.5, (last - first) / 30);
  const x = scaleLinear([first - pad, last + pad], [left, right]);
  const ticks = sides
    ? sides.map((text, value) => ({ text, value }))
    : ticksOf(x, 4).filter(
        ({ value, text }) =>
          Number.isInteger(value) && x(value) + textWidth(text, labelSize) / 2 < width,
      );
  const most = Math.max(...variable.counts);
  const radius = (count: number): number =>
    1.5 + (groups.length > 40 ? 1 : 4.5) * Math.sqrt(count / most);
  const title = `The mean at sample ${variable.peak?.sample}, by ${variable.name}`;
  const listed = groups
    .slice(0, 33)
    .map(
      ({ group, mean, count }) =>
        `${sides?.[group] ?? group}: ${quantity(mean)} in ${counted(count, 'trace')}`,
    );

  return (
    <Figure
      name="Means by group"
      caption={printable(`${study.name}. ${title}; ${study.record.provenance}.`)}
      description={`${title}. ${listed.join('; ')}.`}
      {...{ width, height }}
    >
      <g className="plot" fontSize={labelSize}>
        <rect className="plot-area" x={left} y={top} width={right - left} height={bottom - top} />
        {levels.map(({ value, text }) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line className="grid" x1={left} x2={right} />
            <text className="soft" x={left - 4} textAnchor="end">
              {text}
            </text>
          </g>
        ))}
        {ticks.map(({ value, text }) => (
          <text
            key={value}
            className="soft"
            x={x(value)}
            y={bottom + labelSize / 2 + 6}
            textAnchor="middle"
          >
            {text}
          </text>
        ))}
        {groups.map(({ group, mean, count }) => (
          <path
            key={group}
            className="dots tone-ink"
            style={{ strokeWidth: 2 * radius(count) }}
            d={`M${x(group)},${y(mean)}h0`}
          />
        ))}
        {!sides && (
          <text className="soft" x={right} y={height - labelSize / 2 - 2} textAnchor="end">
            {by === 'value'
              ? 'The byte’s value'
              : `Hamming ${intermediate?.distance ? 'distance' : 'weight'}`}
          </text>
        )}
      </g>
    </Figure>
  );
}
