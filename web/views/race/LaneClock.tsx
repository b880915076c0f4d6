import type { ReactNode } from 'react';
import type { ClockSource } from './clocks.ts';
import { ClockTrace } from './ClockTrace.tsx';
import type { Lane } from './lanes.ts';
import { CLOCK_WIDTH } from './layout.ts';
import { duration, rate } from './captions.ts';

/** A longer id leaves no room beside it for the rate. */
const LONGEST_SHARING_ID = 13;

interface LaneClockProps {
  lane: Lane;
  source: ClockSource;
  /** The nanoseconds across the trace. */
  span: number;
  hidden: boolean;
  /** Whether to name its FPGA, which the legend does if all lanes share one. */
  namesPart: boolean;
}

/** A lane's clock, in figures and as a trace. */
export function LaneClock({ lane, source, span, hidden, namesPart }: LaneClockProps): ReactNode {
  const { design, clock } = lane;
  const besideId = design.id.length <= LONGEST_SHARING_ID;
  const twoClocks = clock.ratio > 1;
  const notes = [
    besideId && !(twoClocks && namesPart) && `${duration(1000 / clock.mhz)} tick`,
    namesPart && clock.part,
    twoClocks && `fast clock ×${clock.ratio}${source === 'published' ? '*' : ''}`,
  ].filter(Boolean);
  return (
    <>
      <text
        x={CLOCK_WIDTH}
        y={besideId ? 12 : 77}
        textAnchor="end"
        className="strong"
        data-testid="rate"
      >
        {rate(clock.mhz)}
        {clock.provenance !== source && '*'}
      </text>
      <ClockTrace
        x={2}
        y={33}
        width={CLOCK_WIDTH - 2}
        height={28}
        clock={clock}
        span={span}
        now={hidden ? 0 : lane.nanoseconds}
      />
      <text y={77} className="soft">
        {notes.join('; ')}
      </text>
    </>
  );
}
