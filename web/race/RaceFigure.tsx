import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../engine/job.ts';
import { useLinks } from '../ui/address.ts';
import { useDisplay } from '../ui/display.ts';
import { Figure } from '../ui/Figure.tsx';
import { useSize } from '../ui/useSize.ts';
import { ClockTrace } from './ClockTrace.tsx';
import type { Mode } from './course.ts';
import { describeLane } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { CLOCK_WIDTH, LEGEND_HEIGHT, raceLayout } from './layout.ts';
import type { LaneLayout, RaceLayout } from './layout.ts';
import { Miniature } from './miniatures/Miniature.tsx';
import { Rankings } from './Rankings.tsx';
import { placeOf, ranked } from './results.ts';
import type { Result } from './results.ts';
import { Track } from './Track.tsx';
import { listed } from '../ui/listed.ts';
import { cycleCount, duration, ordinal, whole } from './words.ts';

const CAPTION =
  'Cycles are simulated. Clocks are published (Dani, Table 7, Artix-7; or, where marked, Pfau et al., Table I, Virtex-7), and times are estimated from both. ' +
  'An unrolled design’s published clock is its slow one; the ratio of its fast clock is inferred, ' +
  'and its last slow cycle counts whole, though the time stops at the last byte. ' +
  'Pfau’s other designs are given the clock of one core of ChaCha8, and may be slower.';
/** The clock traces are this many of the slowest clock's ticks wide. */
const TRACE_TICKS = 2;
const SHORTEST_TRACE_NS = 40;
const NARROWEST_FULL_LEGEND = 600;

interface RaceFigureProps {
  lanes: readonly Lane[];
  /** Empty until every simulation has finished. */
  results: readonly Result[];
  mode: Mode;
  messageBytes: number;
  /** Whether times are kept back. */
  hidden: boolean;
}

function Legend({
  layout: { width, stacked, hardware },
  messageBytes,
  inferred,
}: {
  layout: RaceLayout;
  messageBytes: number;
  inferred: boolean;
}): ReactNode {
  const y = LEGEND_HEIGHT / 2 - 2;
  const keys = [
    ['tone-block', 'rounds done', 0],
    ['tone-output', 'encrypted', 146],
  ] as const;
  return (
    <>
      <text y={y} className="soft">
        <tspan className="rule">Clock</tspan> (published{inferred && '; *inferred'})
      </text>
      <g transform={`translate(${hardware.x} ${stacked ? y + LEGEND_HEIGHT : y})`}>
        <text className="soft">
          <tspan className="rule">Message</tspan>, {whole(messageBytes)} B
        </text>
        {keys.map(([tone, label, x]) => (
          <g key={tone} transform={`translate(${190 + x} 0)`}>
            <rect className={`cell marked ${tone}`} y={-8} width={16} height={16} />
            <text x={23} className="soft">
              {label}
            </text>
          </g>
        ))}
      </g>
      <text x={width} y={y} textAnchor="end" className="soft">
        <tspan className="rule">Cycles</tspan> (simulated)
        {width >= NARROWEST_FULL_LEGEND && (
          <>
            , <tspan className="rule">time</tspan> (estimated)
          </>
        )}
      </text>
    </>
  );
}

interface LaneRowProps extends RaceFigureProps {
  lane: Lane;
  layout: RaceLayout;
  rows: LaneLayout;
  traceSpan: number;
  href: string;
}

function LaneRow({
  lane,
  lanes,
  mode,
  messageBytes,
  hidden,
  layout,
  rows,
  traceSpan,
  href,
}: LaneRowProps): ReactNode {
  const { design, clock, moment } = lane;
  const { width, hardware } = layout;
  const twoClocks = clock.ratio > 1;
  const place = lane.finished
    ? ordinal(
        placeOf(
          lane,
          lanes.filter(({ finished }) => finished),
          mode,
        ),
      )
    : undefined;
  return (
    <>
      <a href={href} aria-label={`${design.id}: open its architecture at this cycle`}>
        <text y={12} fontSize={22} className="strong name">
          {design.id}
        </text>
      </a>
      <text x={CLOCK_WIDTH} y={12} textAnchor="end" className="strong">
        {Math.round(clock.mhz)} MHz{clock.borrowed && '*'}
      </text>
      <ClockTrace
        x={2}
        y={33}
        width={CLOCK_WIDTH - 2}
        height={28}
        clock={clock}
        span={traceSpan}
        now={hidden ? 0 : lane.nanoseconds}
      />
      <text y={77} className="soft">
        {duration(1000 / clock.mhz)} tick{twoClocks && `; fast ${clock.mhz * clock.ratio} MHz*`}
        {clock.part !== 'Artix-7' && `; ${clock.part}`}
      </text>

      <g transform={`translate(${hardware.x} ${hardware.y})`}>
        <Miniature
          blocks={Math.ceil(messageBytes / BLOCK_BYTES)}
          design={design}
          moment={moment}
          width={hardware.width}
        />
        <Track
          x={1}
          y={rows.trackY}
          width={hardware.width - 4}
          height={rows.trackHeight}
          lane={lane}
          messageBytes={messageBytes}
        />
      </g>

      <g transform={`translate(${width} 0)`} textAnchor="end">
        <text
          y={12}
          data-testid="cycles"
          className="strong"
          fontSize={lane.cycles < (twoClocks ? 100 : 100_000) ? 22 : 18}
        >
          {cycleCount(clock, lane.cycles)}
        </text>
        {twoClocks && (
          <text y={38} className="soft" data-testid="fast-cycles">
            {whole(lane.fastCycle)} fast
          </text>
        )}
        {!hidden && (
          <text y={72} fontSize={24} data-testid="time" className={lane.finished ? 'strong' : ''}>
            {duration(lane.nanoseconds)}
          </text>
        )}
        {place && (
          <g transform="translate(-140 72)" textAnchor="middle">
            <rect
              className={place === '1st' ? 'solid' : 'part'}
              x={-26}
              y={-14}
              width={52}
              height={28}
              rx={14}
            />
            <text className={place === '1st' ? 'strong inverse' : 'strong'} data-testid="place">
              {place}
            </text>
          </g>
        )}
      </g>
    </>
  );
}

function describe({ lanes, results, messageBytes, hidden }: RaceFigureProps): string {
  const order = (mode: Mode): string =>
    listed(
      ranked(results, mode).map(
        ({ design, clock, cycles, nanoseconds }) =>
          `${design.id} (${mode === 'cycle' ? cycleCount(clock, cycles) : duration(nanoseconds)})`,
      ),
    );
  const sentences = lanes.map((lane) => describeLane(lane, messageBytes, !hidden));
  if (results.length > 0) sentences.push(`Ranked by cycles: ${order('cycle')}.`);
  if (results.length > 0 && !hidden) sentences.push(`Ranked by time: ${order('time')}.`);
  return [...sentences, CAPTION].join(' ');
}

export function RaceFigure(props: RaceFigureProps): ReactNode {
  const { lanes, results, messageBytes, hidden } = props;
  const [measure, space] = useSize();
  const { labelSize } = useDisplay();
  const link = useLinks();
  const layout = raceLayout(
    space,
    labelSize,
    lanes.map(({ design }) => design),
  );
  const { width, height, scale, rankingsY } = layout;
  const traceSpan = Math.max(
    SHORTEST_TRACE_NS,
    ...lanes.map(({ clock }) => (TRACE_TICKS * 1000) / clock.mhz),
  );
  return (
    <div className="race" ref={measure}>
      {space.width > 0 && (
        <div style={{ height: height * scale }}>
          <Figure
            name="Race"
            caption={CAPTION}
            description={describe(props)}
            width={width}
            height={height}
          >
            <Legend
              inferred={lanes.some(({ clock }) => clock.ratio > 1 || clock.borrowed)}
              layout={layout}
              messageBytes={messageBytes}
            />
            {layout.lanes.map((rows, index) => {
              const lane = lanes[index];
              return (
                lane && (
                  <g
                    key={lane.design.id}
                    transform={`translate(0 ${rows.y + rows.inset})`}
                    data-testid={`lane-${lane.design.id}`}
                  >
                    <path className="divider faint" d={`M0 ${-rows.inset}H${width}`} />
                    <LaneRow
                      {...props}
                      lane={lane}
                      layout={layout}
                      rows={rows}
                      traceSpan={traceSpan}
                      href={link(`/architectures/${lane.design.id}`, {
                        cycle: String(lane.moment?.cycle ?? lane.fastCycle),
                      })}
                    />
                  </g>
                )
              );
            })}
            <g transform={`translate(0 ${rankingsY})`}>
              <Rankings width={width} lanes={lanes} results={results} hidden={hidden} />
            </g>
          </Figure>
        </div>
      )}
    </div>
  );
}
