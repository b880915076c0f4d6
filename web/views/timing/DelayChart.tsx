/** Critical paths as bars, and the estimated arrivals, on one time axis. */
import { scaleLinear } from 'd3-scale';
import type { ScaleLinear } from 'd3-scale';
import { memo, useMemo } from 'react';
import type { PointerEvent, ReactNode } from 'react';
import { pixelsFromLeft } from '../../ui/pixelsFromLeft.ts';
import { shortened, textWidth, ticksOf } from '../../ui/plots/labels.ts';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { range } from '../../core/range.ts';
import { useSourceLink } from '../../hardware/sourceLink.ts';
import { labelOf } from '../../core/designNames.ts';
import { clockSpeed, domainName } from '../../core/figures/clocks.ts';
import { departureTimes } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { elementQuery } from './links.ts';
import { elementName, nanoseconds, pathDescription, rateOf } from './captions.ts';

type Scale = ScaleLinear<number, number>;

interface RowProps {
  domain: ClockDomain;
  scale: Scale;
  height: number;
}

const PathBar = memo(function PathBar({
  domain: { design, path },
  scale,
  height,
}: RowProps): ReactNode {
  const link = useSourceLink();
  const ends = departureTimes(path);
  return path.map((element, place) => {
    const { logicNs, routingNs } = element;
    const source = elementQuery(element);
    const end = ends[place] ?? 0;
    const [left, middle, right] = [end - logicNs - routingNs, end - logicNs, end].map(scale) as [
      number,
      number,
      number,
    ];
    const title = `${elementName(element)}. Routing ${routingNs.toFixed(2)} ns, logic ${logicNs.toFixed(2)} ns`;
    return (
      <g key={place}>
        <rect
          className="routing"
          x={left}
          y={0.3 * height}
          width={middle - left}
          height={0.4 * height}
        />
        <rect
          className={`logic ${element.kind}`}
          x={middle}
          width={right - middle}
          height={height}
        />
        {source && (
          // The table of the path has the same links for the keyboard.
          <a href={link(design.id, source)} tabIndex={-1} aria-label={title}>
            <title>{title}</title>
            <rect className="target" x={left} width={right - left} height={height} />
          </a>
        )}
      </g>
    );
  });
});

const BIN_PIXELS = 5;

/** How many flip-flops get their next value at each time. Heights are square roots, so that a single flip-flop is visible. */
function ArrivalBars({
  domain,
  scale,
  height,
  periodNs,
  nowNs,
}: RowProps & { periodNs: number; nowNs: number }): ReactNode {
  const bins = useMemo(() => {
    const found = new Map<number, { count: number; latest: number }>();
    for (const arrival of domain.estimate.registers.flatMap(({ arrivals }) => arrivals)) {
      const bin = Math.floor(scale(arrival) / BIN_PIXELS);
      const { count, latest } = found.get(bin) ?? { count: 0, latest: 0 };
      found.set(bin, { count: count + 1, latest: Math.max(latest, arrival) });
    }
    return [...found];
  }, [domain, scale]);
  const most = Math.max(...bins.map(([, { count }]) => count));
  return bins.map(([bin, { count, latest }]) => {
    const tall = Math.max(3, height * Math.sqrt(count / most));
    const tone = latest > periodNs ? 'tone-accent' : latest <= nowNs ? 'tone-block' : 'tone-idle';
    return (
      <rect
        key={bin}
        className={`solid ${tone}`}
        x={bin * BIN_PIXELS}
        y={height - tall}
        width={BIN_PIXELS - 1}
        height={tall}
      />
    );
  });
}

/** A narrower chart, in letter sizes, labels its paths by id. */
const TITLES_FROM = 46;

interface DelayChartProps {
  size: PlotSize;
  domain: ClockDomain;
  /** The design's fast clock, or another design. */
  other: ClockDomain | undefined;
  longestNs: number;
  periodNs: number;
  /** Written beside the clock's flag. */
  clockNote: string;
  nowNs: number;
  caption: string;
  onPeriod: (periodNs: number) => void;
}

export function DelayChart({
  size,
  domain,
  other,
  longestNs,
  periodNs,
  clockNote,
  nowNs,
  caption,
  onPeriod,
}: DelayChartProps): ReactNode {
  const { width, height, labelSize } = size;
  const narrow = width < 32 * labelSize;
  const paths = other ? [domain, other] : [domain];
  const top = 1.6 * labelSize;
  const pitch = Math.min(6 * labelSize, (height - top - 1.4 * labelSize) / (paths.length + 1));
  const bottom = top + pitch * (paths.length + 1);
  const twoLines = pitch >= 2.35 * labelSize;
  const hasTitles = twoLines && width > TITLES_FROM * labelSize;
  const titleWidths = paths.map(({ design }) => textWidth(labelOf(design), labelSize) + 12);
  const left = Math.max((narrow ? 7.6 : 9) * labelSize, ...(hasTitles ? titleWidths : []));
  const right = width - 5 * labelSize;
  const scale = useMemo(() => scaleLinear([0, longestNs], [left, right]), [longestNs, left, right]);
  const tall = 0.72 * pitch;
  const clamped = scale.copy().clamp(true);
  const edge = clamped(periodNs);
  /** The fast clock keeps its ratio to the slow one, so its row has several edges to a period. */
  function edgesOf({ design, clock }: ClockDomain): number[] {
    if (design !== domain.design || clock === domain.clock) return [];
    const { clockRatio } = design.protocol;
    return range(clockRatio).map((cycle) => clamped(((cycle + 1) * periodNs) / clockRatio));
  }
  const isScaled = domain.provenance !== 'estimated';
  function nameAndNote({ design, clock, provenance }: ClockDomain): { name: string; note: string } {
    if (hasTitles) {
      const speed = clockSpeed(design, clock);
      return { name: labelOf(design), note: speed ? `${speed}, ${provenance}` : provenance };
    }
    const name =
      twoLines || provenance === 'measured'
        ? domainName(design, clock)
        : `${design.id} (${provenance === 'stale' ? 'stale' : 'est.'})`;
    return { name: shortened(name, left - 8, labelSize), note: provenance };
  }
  const pathRows = paths.map((one) => ({
    ...nameAndNote(one),
    figure: nanoseconds(one.pathNs),
    remark: '',
    edges: edgesOf(one),
    bar: <PathBar domain={one} scale={scale} height={tall} />,
  }));
  const arrivalsRow = {
    name: twoLines ? 'when bits arrive' : 'arrivals (est.)',
    note: 'estimated',
    figure: isScaled ? 'scaled' : '',
    remark: isScaled && twoLines ? 'to match' : '',
    edges: [],
    bar: (
      <ArrivalBars domain={domain} scale={scale} height={tall} periodNs={periodNs} nowNs={nowNs} />
    ),
  };
  // The arrivals are this design's, so another design's path goes below them.
  const own = other?.design === domain.design ? 2 : 1;
  const rows = [...pathRows.slice(0, own), arrivalsRow, ...pathRows.slice(own)];

  function drag({ type, pointerId, clientX, currentTarget }: PointerEvent<SVGRectElement>): void {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    const figure = currentTarget.ownerSVGElement;
    if (figure && currentTarget.hasPointerCapture(pointerId))
      onPeriod(scale.invert(pixelsFromLeft(figure, clientX)));
  }

  const flagWidth = 5.6 * labelSize;
  const noteOffset = flagWidth / 2 + 6;
  const noteFitsLeft = edge - noteOffset >= textWidth(clockNote, labelSize);
  return (
    <Figure
      name="Delays"
      caption={caption}
      description={paths.map(pathDescription).join(' ')}
      width={width}
      height={height}
    >
      <g className="plot delays instant" fontSize={labelSize}>
        {ticksOf(scale, Math.max(2, (right - left) / (5 * labelSize))).map(({ value, text }) => (
          <g key={value} transform={`translate(${scale(value)})`}>
            <path className="grid" d={`M0 ${top}V${bottom}`} />
            <text y={bottom + 0.75 * labelSize} textAnchor="middle" className="soft">
              {text}
            </text>
          </g>
        ))}
        <text x={width} y={bottom + 0.75 * labelSize} textAnchor="end" className="soft">
          ns
        </text>
        <g transform={`translate(2 ${bottom + 0.75 * labelSize})`}>
          <rect className="logic" y={-7} width={8} height={14} />
          <text x={12} className="soft">
            logic
          </text>
          <rect className="routing" x={3.4 * labelSize} y={-3} width={12} height={6} />
          <text x={3.4 * labelSize + 16} className="soft">
            wire
          </text>
        </g>
        <rect className="too-late" x={edge} y={top} width={right - edge} height={bottom - top} />
        {rows.map(({ name, note, figure, remark, edges, bar }, row) => (
          <g key={row} transform={`translate(0 ${top + row * pitch + (pitch - tall) / 2})`}>
            <path
              className="wire fine tone-ink"
              d={edges.map((x) => `M${x} -2v${tall + 4}`).join('')}
            />
            <text y={tall / 2 - (twoLines ? 0.58 * labelSize : 0)} className="strong">
              {name}
            </text>
            {twoLines && (
              <text y={tall / 2 + 0.58 * labelSize} className="soft">
                {note}
              </text>
            )}
            {bar}
            <g transform={`translate(${width} ${tall / 2})`} textAnchor="end">
              <text y={remark ? -0.58 * labelSize : 0} className="strong">
                {figure}
              </text>
              {remark && (
                <text y={0.58 * labelSize} className="strong">
                  {remark}
                </text>
              )}
            </g>
          </g>
        ))}
        {nowNs > 0 && (
          <path className="wire tone-block" d={`M${clamped(nowNs)} ${top}V${bottom}`} />
        )}
        <g transform={`translate(${edge})`}>
          <path className="wire tone-ink" d={`M0 ${top - 4}V${bottom}`} />
          <rect
            className="flag"
            x={-flagWidth / 2}
            y={1}
            width={flagWidth}
            height={top - 4}
            rx={6}
          />
          <text y={top / 2 - 1} textAnchor="middle" className="inverse strong">
            {rateOf(periodNs)}
          </text>
          <text
            x={noteFitsLeft ? -noteOffset : noteOffset}
            y={top / 2 - 1}
            textAnchor={noteFitsLeft ? 'end' : 'start'}
            className="soft"
          >
            {clockNote}
          </text>
        </g>
        <rect
          className="target clock-handle"
          data-drag
          x={left - flagWidth / 2}
          width={right - left + flagWidth}
          height={top}
          onPointerDown={drag}
          onPointerMove={drag}
        />
      </g>
    </Figure>
  );
}
