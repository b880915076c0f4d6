import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../core/trace-files/container.ts';
import { Figure } from '../Figure.tsx';
import { tText } from '../../core/statistics/captions.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { printable } from '../../core/text/printable.ts';
import type { AxisName } from '../../core/statistics/captions.ts';
import type { TimeAxis } from '../../core/statistics/axis.ts';
import { sampleTicks, timeTicks } from './axisTicks.ts';
import { thinned, valueScale } from './geometry.ts';
import type { ThinnedLane } from './geometry.ts';
import { Gestures } from './Gestures.tsx';
import { textWidth, ticksOf } from './labels.ts';
import { LanePlot, titleHeight, valueTickCount } from './LanePlot.tsx';
import type { Frame } from './LanePlot.tsx';
import type { Lane } from './lanes.ts';
import { legendOf } from './Legend.tsx';
import type { LegendEntry } from './Legend.tsx';
import type { PlotSize } from './PlotBox.tsx';
import { clamp, holds, sampleScale, spanOf, strongestNear } from './viewport.ts';
import type { Scale } from './viewport.ts';

/** An underlay's origin is the lanes' lower left corner, so `top`, where they begin, is negative. */
export interface UnderlayFrame extends Pick<Frame, 'left' | 'right' | 'view'> {
  x: Scale;
  top: number;
  width: number;
}

/** A chart of events between the lanes and their axis. It may reach up behind them. */
export interface Underlay {
  height: number;
  /** The least margins that its labels need. */
  left: number;
  right: number;
  description: string;
  draw: (frame: UnderlayFrame) => ReactNode;
}

interface StackedPlotProps extends PlotSize {
  name: string;
  caption: string;
  axis?: AxisName;
  /** With it, the axis is in seconds. */
  timeAxis?: TimeAxis | undefined;
  lanes: Lane[];
  underlay?: Underlay;
  extent: Range;
  view: Range;
  cursor?: number | undefined;
  onView?: (view: Range) => void;
  onChoose?: (sample: number, lane: number) => void;
}

export const CLICK_REACH_PIXELS = 4;

export function legendEntries(stack: ThinnedLane[]): LegendEntry[] {
  const own = stack.find(({ lane }) => lane.legend)?.lane.legend;
  if (own) return own;
  const tests = stack.flatMap(({ lane }) => lane.test ?? []);
  const curves = stack.flatMap((each) => each.curves);
  const corrected = [...new Set(tests.map((test) => `±${tText(test.corrected)}`))];
  const candidates: [boolean, ...LegendEntry][] = [
    [tests.length > 0, 'band', `±${tests[0]?.threshold}`],
    [
      tests.length > 0,
      'corrected',
      `${corrected.length > 2 ? 'threshold' : corrected.join(', ')} corrected for length`,
    ],
    [
      tests.length === 0 && stack.some(({ lane }) => lane.limit),
      'corrected',
      'threshold, corrected for the number of tests',
    ],
    [tests.length > 0, 'confirmed', 'confirmed in both halves'],
    [curves.some(({ tone }) => tone === 'fixed'), 'fixed', 'fixed'],
    [curves.some(({ tone }) => tone === 'random'), 'random', 'random'],
    [
      curves.some(({ points }) => points.some(({ value }) => Math.abs(value) === Infinity)),
      'infinite',
      'infinite',
    ],
    [curves.some(({ undefinedAt }) => undefinedAt.length > 0), 'undefined', 'undefined'],
  ];
  return candidates.filter(([shown]) => shown).map(([, swatch, text]) => [swatch, text]);
}

function describe(lanes: Lane[], view: Range, axis: AxisName): string {
  const each = lanes.map(({ title, provenance, notes = [] }) =>
    [title, provenance, ...notes.slice(0, 1)].join(', '),
  );
  return `${axis}s ${formatNumber(view.start)} to ${formatNumber(view.end - 1)}. ${each.join('. ')}.`;
}

/** Plots above one another on one axis of samples, each with its own scale. */
export function StackedPlot(props: StackedPlotProps): ReactNode {
  const { lanes, extent, cursor, width, height, labelSize, onView, onChoose } = props;
  const { axis = 'Sample', timeAxis, underlay } = props;
  const { height: below = 0, left: leastLeft = 0, right: margin = 12 } = underlay ?? {};
  const { start, end } = props.view;

  const { stack, frame, legend } = useMemo(() => {
    const view = { start, end };
    const stack = lanes.map((lane) => thinned(lane, view, width));
    const right = width - margin;
    const legend = legendOf(legendEntries(stack), 2, right - 4 * labelSize, labelSize);
    const axisHeight = labelSize + 16 + Math.max(legend.height, labelSize + 8);
    const shape = { height: (height - axisHeight - below) / lanes.length, labelSize, view };
    const labelWidths = stack.flatMap(({ lane, domain }) =>
      ticksOf(valueScale(domain, 0, 1), valueTickCount(shape)).map(
        ({ text }) => textWidth(text, labelSize) + (lane.unit ? labelSize : 0),
      ),
    );
    // In steps, so that the axis holds still while the curves grow.
    const left = 12 + labelSize * Math.ceil(Math.max(3 * labelSize, ...labelWidths) / labelSize);
    return { stack, legend, frame: { ...shape, left: Math.max(left, leastLeft), right } };
  }, [lanes, start, end, width, height, labelSize, below, leastLeft, margin]);

  const { left, right, view } = frame;
  const x = sampleScale(view, left, right);
  const bottom = lanes.length * frame.height + below;
  const { ticks, tickWidth, textOf } = timeAxis
    ? timeTicks(x, labelSize, timeAxis)
    : sampleTicks(x, labelSize);
  const shownCursor = cursor !== undefined && holds(view, cursor) ? cursor : undefined;
  const flagWidth = tickWidth + 12;
  const flagAt = clamp(x(shownCursor ?? NaN), 0, width - flagWidth / 2);

  function choose(pointX: number, pointY: number): void {
    const index = clamp(Math.floor(pointY / frame.height), 0, lanes.length - 1);
    const sample = clamp(Math.round(x.invert(pointX)), start, end - 1);
    const reach = Math.floor((CLICK_REACH_PIXELS * spanOf(view)) / (right - left));
    const curve = (lanes[index]?.test ?? lanes[index]?.limit) && lanes[index].curves[0];
    onChoose?.(curve ? strongestNear(curve, sample, reach) : sample, index);
  }

  return (
    <Figure
      name={props.name}
      caption={printable(props.caption)}
      description={[describe(lanes, view, axis), underlay?.description ?? []].flat().join(' ')}
      width={width}
      height={height}
    >
      <g className="plot" fontSize={labelSize}>
        {underlay && (
          <g transform={`translate(0 ${bottom - below})`}>
            {underlay.draw({
              x,
              left,
              right,
              view,
              width,
              top: titleHeight(labelSize) + below - bottom,
            })}
          </g>
        )}
        {stack.map((each, index) => (
          <g key={index} transform={`translate(0 ${index * frame.height})`}>
            <LanePlot thinned={each} frame={frame} />
            {shownCursor !== undefined && (
              <path
                className="cursor"
                d={`M${x(shownCursor)},${titleHeight(labelSize)}V${frame.height + (index === lanes.length - 1 ? below : 0)}`}
              />
            )}
          </g>
        ))}
        <g transform={`translate(0 ${bottom})`}>
          {ticks.map(({ value: tick, text }) => (
            <g key={tick} transform={`translate(${x(tick)} 0)`}>
              <line className="axis" y2={5} />
              {!(Math.abs(x(tick) - flagAt) < flagWidth) && x(tick) + tickWidth / 2 < width && (
                <text className="soft" y={labelSize / 2 + 9} textAnchor="middle">
                  {text}
                </text>
              )}
            </g>
          ))}
          {shownCursor !== undefined && (
            <g transform={`translate(${flagAt} ${labelSize / 2 + 9})`}>
              <rect
                className="flag"
                x={-flagWidth / 2}
                y={-labelSize / 2 - 3}
                width={flagWidth}
                height={labelSize + 6}
                rx={4}
              />
              <text className="inverse strong" textAnchor="middle">
                {textOf(shownCursor)}
              </text>
            </g>
          )}
          <text className="soft" x={right} y={1.5 * labelSize + 20} textAnchor="end">
            {timeAxis ? 'Time' : axis}
          </text>
        </g>
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
      </g>
      {onView && (
        <Gestures
          {...{ left, extent, view, onView }}
          top={0}
          width={right - left}
          height={bottom}
          onPoint={choose}
        />
      )}
    </Figure>
  );
}
