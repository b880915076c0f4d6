import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Histograms } from '../../core/statistics/result.ts';
import { Figure } from '../Figure.tsx';
import { CLASS_NAMES, quantity } from '../../core/statistics/captions.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { printable } from '../../core/text/printable.ts';
import type { AxisName } from '../../core/statistics/captions.ts';
import { textWidth, ticksOf } from './labels.ts';
import type { NamedResult } from './lanes.ts';
import { legendOf } from './Legend.tsx';
import type { PlotSize } from './PlotBox.tsx';

interface HistogramPlotProps extends PlotSize {
  histograms: Histograms;
  of: NamedResult;
  axis?: AxisName;
}

/** Both classes at one sample, each as shares of its own traces, with a line at its mean. */
export function HistogramPlot(props: HistogramPlotProps): ReactNode {
  const { histograms, of, width, height, labelSize } = props;
  const { edges, sample } = histograms;
  const place = `${(props.axis ?? 'Sample').toLowerCase()} ${formatNumber(sample)}`;
  const classes = ([0, 1] as const).map((side) => {
    const counts = Array.from(histograms.counts[side]);
    const total = counts.reduce((sum, count) => sum + count, 0);
    return {
      name: CLASS_NAMES[side],
      total,
      percents: counts.map((count) => (100 * count) / Math.max(1, total)),
      mean: of.result.mean[side][sample - of.result.firstSample] ?? NaN,
    };
  });

  const legend = legendOf(
    [
      ['fixed', 'fixed'],
      ['random', 'random'],
    ],
    2,
    width - 4.4 * labelSize,
    labelSize,
  );
  const [left, right] = [3 * labelSize, width - 2];
  const [top, bottom] = [labelSize / 2 + 2, height - legend.height - labelSize - 10];
  const [low = 0, high = 1] = [edges[0], edges.at(-1)];
  const binWidth = (high - low) / (edges.length - 1);
  const x = scaleLinear([low - binWidth, high + binWidth], [left, right]);
  const tallest = Math.max(1, ...classes.flatMap(({ percents }) => percents));
  const y = scaleLinear([0, Math.min(100, 1.08 * tallest)], [bottom, top]);
  const widest = Math.max(0, ...ticksOf(x, 4).map(({ text }) => textWidth(text, labelSize)));
  const ticks = ticksOf(x, 4).filter(({ value }) => x(value) + widest / 2 < width);
  const every = Math.ceil((ticks.length * (widest + 10)) / (right - left));
  const summary = classes.map(
    ({ name, total, mean }) => `${formatNumber(total)} ${name} traces, mean ${quantity(mean)}`,
  );

  return (
    <Figure
      name="Histograms"
      caption={printable(`${of.name}, ${place}; ${of.provenance}.`)}
      description={`Histograms at ${place}: ${summary.join('; ')}.`}
      width={width}
      height={height}
    >
      <g className="plot" fontSize={labelSize}>
        {ticksOf(y, Math.min(4, (bottom - top) / (3 * labelSize))).map(({ value, text }) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line className="grid" x1={left} x2={right} />
            <text className="soft" x={left - 4} textAnchor="end">
              {value > 0 && `${text}%`}
            </text>
          </g>
        ))}
        {ticks.map(({ value, text }, index) => (
          <g key={value} transform={`translate(${x(value)} ${bottom})`}>
            <line className="axis" y2={4} />
            <text className="soft" y={labelSize / 2 + 7} textAnchor="middle">
              {index % every === 0 && text}
            </text>
          </g>
        ))}
        {classes.map(({ name, percents, mean }) => {
          const steps = percents.map((share, bin) => `V${y(share)}H${x(edges[bin + 1] ?? 0)}`);
          return (
            <g key={name} className={`tone-${name}`}>
              <path
                className={`curve bars tone-${name}`}
                d={`M${x(low)},${bottom}${steps.join('')}V${bottom}`}
              />
              {Number.isFinite(mean) && (
                <path className={`curve tone-${name}`} d={`M${x(mean)},${top}V${bottom}`} />
              )}
            </g>
          );
        })}
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
        <text className="soft" x={width} y={height - labelSize / 2 - 4} textAnchor="end">
          {of.provenance}
        </text>
      </g>
    </Figure>
  );
}
