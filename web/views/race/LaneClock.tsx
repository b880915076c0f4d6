import type { ReactNode } from 'react';
import type { ClockSource } from './clocks.ts';
import { ClockTrace } from './ClockTrace.tsx';
import type { Lane } from './lanes.ts';
import { CLOCK_WIDTH } from './layout.ts';
import { hasShortTitle } from '../../core/designNames.ts';
import { rate } from './captions.ts';

const RATE_WIDTH = 92;

interface LaneClockProps {
  lane: Lane;
  source: ClockSource;
  /** The nanoseconds across the trace. */
  span: number;
  hidden: boolean;
  /** Whether to name its FPGA, which the legend does if all lanes share one. */
  namesPart: boolean;
}

/** A lane's clock, in figures and as a trace, over its id and notes. */
export function LaneClock({ lane, source, span, hidden, namesPart }: LaneClockProps): ReactNode {
  const { design, clock } = lane;
  const star = source === 'published' ? '*' : '';
  const notes = [
    hasShortTitle(design) && design.id,
    namesPart && clock.part,
    clock.ratio > 1 && `${namesPart ? '' : 'fast clock '}×${clock.ratio}${star}`,
  ].filter(Boolean);
  return (
    <>
      <text x={CLOCK_WIDTH} y={47} textAnchor="end" className="strong" data-testid="rate">
        {rate(clock.mhz)}
        {clock.provenance !== source && '*'}
      </text>
      <ClockTrace
        x={2}
        y={33}
        width={CLOCK_WIDTH - RATE_WIDTH}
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
