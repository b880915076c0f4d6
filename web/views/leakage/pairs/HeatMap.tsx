import { brush } from 'd3-brush';
import type { D3BrushEvent } from 'd3-brush';
import { pointer, select } from 'd3-selection';
import { useEffect, useEffectEvent, useId, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { sampleInFiles } from '../../../core/statistics/axis.ts';
import type { TimeAxis } from '../../../core/statistics/axis.ts';
import { tText } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { printable } from '../../../core/text/printable.ts';
import type { Range } from '../../../core/trace-files/container.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { sampleTicks, timeTicks } from '../../../ui/plots/axisTicks.ts';
import { textWidth } from '../../../ui/plots/labels.ts';
import type { Tick } from '../../../ui/plots/labels.ts';
import type { Provenance } from '../../../ui/plots/lanes.ts';
import { legendOf } from '../../../ui/plots/Legend.tsx';
import type { PlotSize } from '../../../ui/plots/PlotBox.tsx';
import { fitted, holds, sampleScale } from '../../../ui/plots/viewport.ts';
import type { Scale } from '../../../ui/plots/viewport.ts';
import { cellsOf, heightOf, strongestIn } from './cells.ts';
import type { Cells, MapView, Pair, PairMap } from './cells.ts';
import './pairs.css';

interface HeatMapProps extends PlotSize {
  map: PairMap;
  view: MapView;
  chosen: Pair | undefined;
  timeAxis: TimeAxis | undefined;
  provenance: Provenance;
  caption: string;
  onView?: (view: MapView) => void;
  onChoose?: (pair: Pair) => void;
}

/** A smaller cell would be hard to see from the back of a room. */
const CELL_PIXELS = 4;
const CLICK_REACH = 6;

/** Where each shade starts. The last two are beyond the threshold. */
function levelsOf({ threshold, peak }: PairMap['pairs']): number[] {
  const strong = Math.round((threshold + Math.abs(peak?.t ?? 0)) / 2);
  return [0, 2, 3.5, threshold, ...(strong > threshold + 2 ? [strong] : [])];
}

/** A path for each shade, in units of cells, with neighbours of one shade joined. */
function pathsOf({ sizes, columns }: Cells, levels: number[]): string[] {
  const paths = levels.map((): string[] => []);
  const shades = Array.from(sizes, (size) => levels.findLastIndex((level) => size >= level));
  for (let start = 0, end = 1; start < shades.length; start = end++) {
    while (end % columns > 0 && shades[end] === shades[start]) end++;
    const run = end - start;
    paths[shades[start] ?? -1]?.push(
      `M${start % columns},${Math.floor(start / columns)}h${run}v1h-${run}z`,
    );
  }
  return paths.map((runs) => runs.join(''));
}

function between(scale: Scale, one: number, other: number): Range {
  const [low = 0, high = 0] = [one, other]
    .map((at) => Math.round(scale.invert(at)))
    .sort((a, b) => a - b);
  return { start: low, end: high + 1 };
}

/** |t| for each pair of samples. Drag to zoom, click to choose a pair, and double-click to see them all. */
export function HeatMap(props: HeatMapProps): ReactNode {
  const { map, view, chosen, timeAxis, provenance, width, height, labelSize, onView, onChoose } =
    props;
  const { across, up } = view;
  const [left, right] = [(timeAxis ? 6.2 : 5) * labelSize, width - 12];
  const levels = useMemo(() => levelsOf(map.pairs), [map]);
  const texts = levels.map((level, shade) =>
    shade === 0
      ? '|t| under 2'
      : shade === 3
        ? `over ${tText(level)}, the threshold`
        : `over ${level}`,
  );
  const legend = legendOf(
    texts.map((text, shade) => [{ square: `shade-${shade}` }, text]),
    0,
    width,
    labelSize,
  );
  const acrossTitle = timeAxis ? 'Time of the earlier sample' : 'Earlier sample';
  const [top, bottom] = [labelSize + 14, height - legend.height - 2 * labelSize - 16];
  const [x, y] = [sampleScale(across, left, right), sampleScale(up, bottom, top)];

  const [wide, tall] = [right - left, bottom - top];
  const { cells, paths } = useMemo(() => {
    const cells = cellsOf(map, view, [wide / CELL_PIXELS, tall / CELL_PIXELS]);
    return { cells, paths: pathsOf(cells, levels) };
  }, [map, view, wide, tall, levels]);

  const surface = useRef<SVGGElement>(null);
  const drag = useEffectEvent(([x0, y0]: Pair, [x1, y1]: Pair, isClick: boolean) => {
    const region = { across: between(x, x0, x1), up: between(y, y0, y1) };
    const pair = isClick && strongestIn(map, region);
    if (pair) onChoose?.(pair);
    if (!isClick)
      onView?.({
        across: fitted(region.across, map.extent.across),
        up: fitted(region.up, map.extent.up),
      });
  });
  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const target = select(element);
    const brusher = brush()
      .extent([
        [left, top],
        [right, bottom],
      ])
      // A finger scrolls the page, and zooms by the buttons.
      .touchable(false)
      .on('end', ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        if (!sourceEvent) return;
        const [from, to] = (selection ?? []) as Pair[];
        brusher.clear(target);
        const [atX, atY] = pointer(sourceEvent, element);
        if (from && to && Math.min(to[0] - from[0], to[1] - from[1]) > CLICK_REACH)
          drag(from, to, false);
        else
          drag(
            [atX - CLICK_REACH, atY - CLICK_REACH],
            [atX + CLICK_REACH, atY + CLICK_REACH],
            true,
          );
      });
    target.call(brusher);
    return () => void target.on('.brush', null).selectAll('*').remove();
  }, [left, right, top, bottom]);

  const clip = useId();
  const inFiles = (sample: number): string => formatNumber(sampleInFiles(sample, map.placement));
  /** In seconds, or else in samples of the files. A lag has no origin. */
  function ticks(scale: Scale, isLag: boolean): Tick[] {
    if (timeAxis)
      return timeTicks(scale, labelSize, { ...timeAxis, ...(isLag && { origin: 0 }) }).ticks;
    const { origin: first = 0, spacing = 1 } = map.placement ?? {};
    const origin = isLag ? 0 : first;
    const placed = scale.copy().domain(scale.domain().map((sample) => origin + sample * spacing));
    return sampleTicks(placed, labelSize).ticks.map(({ value, text }) => ({
      value: (value - origin) / spacing,
      text,
    }));
  }
  const upTitle = map.isByLag
    ? `${timeAxis ? 'Time' : 'Samples'} apart`
    : timeAxis
      ? 'Time of the later sample'
      : 'Later sample';
  const cellSize = [cells.steps[0] * (x(1) - x(0)), cells.steps[1] * (y(1) - y(0))];
  const isShown = chosen && holds(across, chosen[0]) && holds(up, heightOf(map, chosen));
  const { peak, crossings } = map.pairs;

  return (
    <Figure
      name="Pairs of samples"
      caption={printable(props.caption)}
      description={`A heat map of |t| for pairs of samples, from sample ${inFiles(across.start)} to ${inFiles(across.end - 1)}. ${formatNumber(crossings)} are beyond the threshold.${peak ? ` The largest is ${tText(peak.t)}, at samples ${inFiles(peak.first)} and ${inFiles(peak.second)}.` : ''}`}
      {...{ width, height }}
    >
      <g className="plot heat-map" fontSize={labelSize}>
        <text x={left} y={top / 2 + 2}>
          <tspan className="strong">Largest |t| of each cell’s pairs</tspan>
          <tspan className="soft"> · {provenance}</tspan>
        </text>
        <clipPath id={clip}>
          <rect x={left} y={top} width={wide} height={tall} />
        </clipPath>
        <g clipPath={`url(#${clip})`}>
          <g transform={`translate(${left} ${bottom}) scale(${cellSize.join(' ')})`}>
            {paths.map((path, shade) => (
              <path key={shade} className={`shade-${shade}`} d={path} shapeRendering="crispEdges" />
            ))}
          </g>
        </g>
        <rect className="plot-area" x={left} y={top} width={wide} height={tall} />
        {isShown && (
          <circle
            className="chosen-pair"
            cx={x(chosen[0])}
            cy={y(heightOf(map, chosen))}
            r={Math.max(12, 0.8 * (x(1) - x(0)))}
          />
        )}
        {ticks(x, false).map(({ value, text }) => (
          <g key={value} transform={`translate(${x(value)} ${bottom})`}>
            <line className="axis" y2={5} />
            <text className="soft" y={labelSize / 2 + 9} textAnchor="middle">
              {x(value) + textWidth(text, labelSize) / 2 < width && text}
            </text>
          </g>
        ))}
        {ticks(sampleScale(up, 0, 1.6 * tall), map.isByLag).map(({ value, text }) => (
          <g key={value} transform={`translate(${left} ${y(value)})`}>
            <line className="axis" x2={-5} />
            <text className="soft" x={-8} textAnchor="end">
              {text}
            </text>
          </g>
        ))}
        <text
          className="soft"
          transform={`translate(${0.7 * labelSize} ${(top + bottom) / 2}) rotate(-90)`}
          textAnchor="middle"
        >
          {upTitle}
        </text>
        <text className="soft" x={right} y={bottom + 1.5 * labelSize + 14} textAnchor="end">
          {acrossTitle}
        </text>
        <g transform={`translate(0 ${height - legend.height})`}>{legend.drawing}</g>
      </g>
      {onView && (
        <g ref={surface} className="target gestures" onDoubleClick={() => onView(map.extent)} />
      )}
    </Figure>
  );
}
