import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { useMediaQuery } from '../../ui/display.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Paragraph } from '../../ui/Paragraph.tsx';
import { cycleCount, duration, rate } from './captions.ts';
import { ClockTrace } from './ClockTrace.tsx';
import { describeLane } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { TrackKeys } from './Legend.tsx';
import { Place } from './Place.tsx';
import { caption } from './provenance.ts';
import { Track } from './Track.tsx';

const TRACE_NS = 52;
/** A wide lane has its clock beside its name, and a narrow one below. */
const LAYOUTS = {
  wide: { width: 1240, pitch: 246, clock: { x: 820, y: 14 }, trackY: 104, notes: 60 },
  narrow: { width: 480, pitch: 330, clock: { x: 2, y: 118 }, trackY: 196, notes: 150 },
};

interface PairFigureProps {
  lanes: readonly Lane[];
  /** By design: what it does in a cycle. */
  methods: Record<string, string>;
  messageBytes: number;
}

/** Two large lanes, with nothing but each design's clock, progress and count. */
export function PairFigure({ lanes, methods, messageBytes }: PairFigureProps): ReactNode {
  const narrow = useMediaQuery('(width < 740px) and (orientation: portrait)');
  const { width, pitch, clock: trace, trackY, notes } = LAYOUTS[narrow ? 'narrow' : 'wide'];
  const notesY = lanes.length * pitch;
  const sentences = lanes.map(
    (lane) =>
      `${describeLane({ ...lane, snapshot: undefined }, messageBytes, true)} ${methods[lane.design.id]}`,
  );
  return (
    <div className="race">
      <Figure
        name="Race"
        caption={caption(lanes, 'published')}
        description={sentences.join(' ')}
        width={width}
        height={notesY + notes}
      >
        {lanes.map((lane, row) => {
          const { design, clock, cycles, finished } = lane;
          const count = cycleCount(clock, cycles);
          return (
            <g
              key={design.id}
              transform={`translate(0 ${row * pitch})`}
              data-testid={`lane-${design.id}`}
            >
              <text y={30} fontSize={narrow ? 24 : 28} className="strong">
                {design.title}
                <tspan dx={12} fontSize={18} className="aside">
                  {design.id}
                </tspan>
              </text>
              <Paragraph y={68} width={narrow ? width - 60 : width} fontSize={narrow ? 20 : 22}>
                {methods[design.id] ?? ''}
              </Paragraph>
              <g transform={`translate(${trace.x} ${trace.y})`}>
                <text y={16} className="soft">
                  clock
                </text>
                <text y={46} fontSize={26} className="strong" data-testid="rate">
                  {rate(clock.mhz)}
                </text>
                <ClockTrace
                  x={126}
                  y={10}
                  width={width - trace.x - 130}
                  height={48}
                  clock={clock}
                  span={TRACE_NS}
                  now={lane.nanoseconds}
                />
              </g>
              <Track
                x={1}
                y={trackY}
                width={width - 2}
                height={70}
                lane={lane}
                messageBytes={messageBytes}
              />
              <text y={trackY + 100} fontSize={narrow ? 22 : 26} data-testid="count">
                {finished ? `${count} ÷ ${rate(clock.mhz)} = ` : `${count} so far`}
                {finished && <tspan className="strong">{duration(lane.nanoseconds)}</tspan>}
              </text>
              <Place x={width - 28} y={trackY + 100} lane={lane} lanes={lanes} mode="time" />
              <path className="divider faint" d={`M0 ${pitch - 8}H${width}`} />
            </g>
          );
        })}
        <g transform={`translate(${narrow ? 1 : width - 270} ${notesY + 14})`}>
          <TrackKeys />
        </g>
        <Paragraph
          y={notesY + (narrow ? 46 : 14)}
          width={narrow ? width - 20 : 900}
          className="soft"
        >
          {`A block is ${BLOCK_BYTES} bytes, and takes ${lanes[0]?.design.cipher.rounds} rounds to make. The cycles are simulated, the clock rates are published for an Artix-7 FPGA, and the times are estimated from both.`}
        </Paragraph>
      </Figure>
    </div>
  );
}
