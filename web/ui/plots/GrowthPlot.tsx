import { scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Order } from '../../core/statistics/result.ts';
import { Figure } from '../Figure.tsx';
import { counted } from '../../core/text/numbers.ts';
import { ORDER_NAMES, quantity, tText } from '../../core/statistics/captions.ts';
import { printable } from '../../core/text/printable.ts';
import { shortened, textWidth } from './labels.ts';
import type { NamedResult } from './lanes.ts';
import { legendOf } from './Legend.tsx';
import { LevelLine, TraceCountTicks } from './logAxes.tsx';
import type { PlotSize } from './PlotBox.tsx';
import { logTicks } from './logTicks.ts';

interface GrowthPlotProps extends PlotSize {
  caption: string;
  /** One result is drawn at all its orders, and several at `order`. */
  results: readonly NamedResult[];
  order: Order;
}

/** With fewer, chance alone passes the threshold, and would set the scale. */
const FEWEST_TRACES = 20;
const DASHES = [undefined, '9 5', '2 6', '12 5 2 5'];

function growthOf(named: NamedResult, order: Order, label: string): GrowthLine {
  const { growth } = named.result;
  const fewest = Math.min(FEWEST_TRACES, (growth.at(-1)?.traces ?? 0) / 10);
  const points = growth
    .map(({ traces, maxT }): [number, number] => [traces, maxT[order - 1] ?? NaN])
    .filter(([traces, t]) => traces > fewest && t > 0);
  return { label, points, provenance: named.provenance, last: points.at(-1)?.[1] ?? NaN };
}

interface GrowthLine {
  label: string;
  provenance: string;
  points: [traces: number, t: number][];
  last: number;
}

/** The largest |t| as traces are added. On these axes a real leak gives a rising straight line. */
export function GrowthPlot(props: GrowthPlotProps): ReactNode {
  const { results, order, width, height, labelSize } = props;
  const [first] = results;
  if (!first) return null;
  const { threshold, correctedThreshold } = first.result;
  const lines = (
    results.length > 1
      ? results.map((named) => growthOf(named, order, named.name))
      : first.result.orders.map((test) => growthOf(first, test.order, ORDER_NAMES[test.order]))
  )
    // Before they are sorted, or two lines would swap patterns when one overtakes the other.
    .map((each, index) => ({ ...each, dashes: DASHES[index % DASHES.length] }))
    .filter(({ points }) => points.length > 0)
    .sort((a, b) => b.last - a.last);
  const counts = lines.flatMap(({ points }) => points.map(([traces]) => traces));
  const values = lines.flatMap(({ points }) => points.map(([, t]) => t)).filter(Number.isFinite);
  const most = Math.max(10, ...counts);
  const sharesThreshold = results.every(
    ({ result }) => result.correctedThreshold === correctedThreshold,
  );

  const legend = legendOf(
    [
      ['band', `under ${threshold}`],
      ...(sharesThreshold
        ? [['corrected', `${tText(correctedThreshold)} corrected for length`] as const]
        : []),
    ],
    2,
    width,
    labelSize,
  );
  const widest = (text: (line: GrowthLine) => string): number =>
    Math.max(0, ...lines.map((each) => textWidth(text(each), labelSize))) + 24;
  const usualRoom = Math.min(0.36 * width, 13 * labelSize);
  // Where the source does not fit beside t, it goes under it.
  const isStacked = widest(({ last, provenance }) => `${tText(last)} · ${provenance}`) > usualRoom;
  const labelRoom = Math.max(
    usualRoom,
    widest(({ provenance }) => provenance),
  );
  const [left, right] = [4.5 * labelSize, width - labelRoom];
  const [top, bottom] = [labelSize + 14, height - legend.height - 2 * labelSize - 18];
  const x = scaleLog([Math.min(most / 2, ...counts), most], [left, right]);
  const y = scaleLog(
    [Math.max(0.1, Math.min(2, ...values)) / 1.2, Math.max(10, ...values) * 1.25],
    [bottom, top],
  ).clamp(true);

  const pitch = (isStacked ? 3.8 : 2.6) * labelSize;
  const labelYs: number[] = [];
  lines.forEach(({ last }, index) => {
    const lowest = bottom - (lines.length - index - 0.5) * pitch;
    labelYs.push(Math.max(Math.min(y(last), lowest), (labelYs.at(-1) ?? -Infinity) + pitch));
  });
  const summary = lines.map(
    ({ label, points, last }) =>
      `${label}: ${tText(last)} after ${counted(points.at(-1)?.[0] ?? 0, 'trace')}.`,
  );

  return (
    <Figure
      name="Growth of t"
      caption={printable(props.caption)}
      description={`The largest |t| against the number of traces. ${summary.join(' ')}`}
      width={width}
      height={height}
    >
      <g className="plot" fontSize={labelSize}>
        <text className="strong" x={left} y={top / 2}>
          Largest |t|{results.length > 1 && `, ${ORDER_NAMES[order].toLowerCase()}`}
        </text>
        <rect className="plot-area" x={left} y={top} width={right - left} height={bottom - top} />
        <rect
          className="band"
          x={left}
          y={y(threshold)}
          width={right - left}
          height={bottom - y(threshold)}
        />
        {logTicks(...(y.domain() as [number, number]), (bottom - top) / (2.2 * labelSize)).map(
          (tick) => (
            <LevelLine key={tick} y={y(tick)} left={left} right={right}>
              {quantity(tick)}
            </LevelLine>
          ),
        )}
        <TraceCountTicks {...{ x, top, bottom, labelSize }} />
        <text className="soft" x={right} y={bottom + 1.5 * labelSize + 14} textAnchor="end">
          Traces
        </text>
        {sharesThreshold && (
          <path className="corrected" d={`M${left},${y(correctedThreshold)}H${right}`} />
        )}
        {lines.map(({ label, provenance, points, last, dashes }, index) => {
          const labelY = labelYs[index] ?? 0;
          const endX = x(points.at(-1)?.[0] ?? 1);
          return (
            <g key={index} className={last > threshold ? 'tone-accent' : 'tone-ink'}>
              <path
                className="curve heavy"
                strokeDasharray={dashes}
                d={line()(points.map(([traces, t]) => [x(traces), y(t)])) ?? ''}
              />
              <path className="axis" d={`M${endX},${y(last)}H${right}L${right + 14},${labelY}`} />
              <circle className="solid" cx={endX} cy={y(last)} r={4.5} />
              <text className="strong" x={right + 18} y={labelY - 0.6 * labelSize}>
                {shortened(label, labelRoom - 24, labelSize)}
              </text>
              <text className="soft" x={right + 18} y={labelY + 0.6 * labelSize}>
                {isStacked ? tText(last) : `${tText(last)} · ${provenance}`}
              </text>
              {isStacked && (
                <text className="soft" x={right + 18} y={labelY + 1.8 * labelSize}>
                  {provenance}
                </text>
              )}
            </g>
          );
        })}
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
      </g>
    </Figure>
  );
}
