import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { useLinks } from '../../ui/address.ts';
import { useDisplay } from '../../ui/display.ts';
import { Figure } from '../../ui/Figure.tsx';
import type { LinkedStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { shortened } from '../../ui/plots/labels.ts';
import { useSize } from '../../ui/useSize.ts';
import { caption, clocksNote, shareOnePart } from './provenance.ts';
import type { ClockSource } from './clocks.ts';
import type { Mode } from './timeBase.ts';
import { LaneClock } from './LaneClock.tsx';
import { describeLane, frameQuery } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { raceLayout } from './layout.ts';
import type { LaneLayout, RaceLayout } from './layout.ts';
import { Legend } from './Legend.tsx';
import { Miniature } from '../../hardware/miniature/Miniature.tsx';
import { Rankings } from './Rankings.tsx';
import { Place } from './Place.tsx';
import type { Standings } from './results.ts';
import { Track } from './Track.tsx';
import { counted } from '../../core/text/numbers.ts';
import { listed } from '../../core/text/listed.ts';
import { labelOf } from '../../core/designNames.ts';
import { cycleCount, duration } from './captions.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

/** The clock traces are this many of the slowest clock's ticks wide. */
const TRACE_TICKS = 2;
const SHORTEST_TRACE_NS = 40;
/** A longer count needs smaller letters. */
const LONGEST_LARGE_COUNT = 15;

interface RaceFigureProps {
  lanes: readonly Lane[];
  standings: Standings;
  mode: Mode;
  source: ClockSource;
  stimulus: LinkedStimulus;
  messageBytes: number;
  /** Whether times are hidden. */
  hidden: boolean;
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
  source,
  messageBytes,
  hidden,
  layout,
  rows,
  traceSpan,
  href,
}: LaneRowProps): ReactNode {
  const { design, clock, snapshot } = lane;
  const { width, hardware } = layout;
  const twoClocks = clock.ratio > 1;
  const count = cycleCount(clock, lane.cycles);
  return (
    <>
      <a href={href} aria-label={`${labelOf(design)}: open its architecture at this cycle`}>
        <text y={12} className="strong name">
          {labelOf(design)}
        </text>
      </a>
      <LaneClock
        lane={lane}
        source={source}
        span={traceSpan}
        hidden={hidden}
        namesPart={!shareOnePart(lanes)}
      />

      <g transform={`translate(${hardware.x} ${hardware.y})`}>
        {design.drawing ? (
          <Miniature
            blocks={Math.ceil(messageBytes / BLOCK_BYTES)}
            design={design}
            snapshot={snapshot}
            width={hardware.width}
          />
        ) : (
          <text y={rows.trackY / 2} className="soft">
            {shortened(design.title, hardware.width, 18)}
          </text>
        )}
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
          fontSize={twoClocks || count.length > LONGEST_LARGE_COUNT ? 20 : 22}
        >
          {count}
        </text>
        {twoClocks && (
          <text y={38} className="soft" data-testid="fast-cycles">
            {counted(lane.fastCycle, 'fast cycle')}
          </text>
        )}
        {design.cipher.authenticates && (
          <text y={38} className="soft">
            tag included
          </text>
        )}
        {!hidden && (
          <text y={72} fontSize={24} data-testid="time" className={lane.finished ? 'strong' : ''}>
            {duration(lane.nanoseconds)}
          </text>
        )}
        <Place x={-140} y={72} lane={lane} lanes={lanes} mode={mode} />
      </g>
    </>
  );
}

function describe({ lanes, standings, source, messageBytes, hidden }: RaceFigureProps): string {
  const order = (mode: Mode): string =>
    listed(
      standings[mode].map(
        ({ design, clock, cycles, nanoseconds }) =>
          `${design.id} (${mode === 'cycle' ? cycleCount(clock, cycles) : duration(nanoseconds)})`,
      ),
    );
  const sentences = lanes.map((lane) => describeLane(lane, messageBytes, !hidden));
  if (standings.cycle.length > 0) sentences.push(`Ranked by cycles: ${order('cycle')}.`);
  if (standings.time.length > 0) sentences.push(`Ranked by time: ${order('time')}.`);
  return [...sentences, caption(lanes, source)].join(' ');
}

/** The smallest scale that the style sheet allows on this screen. */
function leastScale(): number {
  return parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--least-scale'));
}

export const RaceFigure = memoByValue(function RaceFigure(props: RaceFigureProps): ReactNode {
  const { lanes, standings, mode, source, messageBytes, hidden } = props;
  const [measure, space] = useSize();
  const { labelSize } = useDisplay();
  const link = useLinks();
  // Reading a style makes the browser recalculate them all, so it is done only when the space changes.
  const least = useMemo(() => (space.width > 0 ? leastScale() : 1), [space]);
  const layout = raceLayout(
    space,
    { least, usual: labelSize / 18 },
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
        // The space is measured in whole pixels, and may be half of one less.
        <div style={{ height: height * scale - 0.5 }}>
          <Figure
            name="Race"
            caption={caption(lanes, source)}
            description={() => describe(props)}
            width={width}
            height={height}
          >
            <Legend
              clocks={clocksNote(lanes, source)}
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
                      href={link(
                        `/architectures/${lane.design.id}`,
                        frameQuery(lane, props.stimulus),
                      )}
                    />
                  </g>
                )
              );
            })}
            <g transform={`translate(0 ${rankingsY})`}>
              <Rankings
                width={width}
                lanes={lanes}
                standings={standings}
                raced={hidden ? undefined : mode}
              />
            </g>
          </Figure>
        </div>
      )}
    </div>
  );
});
