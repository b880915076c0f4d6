import type { Design } from '../design.ts';

/** Which of its two clocks this is. Undefined for a design with one. */
export function clockSpeed({ clocks: [rounds, fast] }: Design, clock: string): string | undefined {
  return fast && (clock === rounds ? 'slow' : 'fast');
}

/** The design's id, and which clock if it has two. */
export function domainName(design: Design, clock: string): string {
  const speed = clockSpeed(design, clock);
  return speed ? `${design.id}, ${speed}` : design.id;
}

/** The clock that runs the ports. It is the faster, where there are two. */
export function portClock({ clocks: [rounds, fast] }: Design): string {
  return fast ?? rounds;
}

/** How many cycles of the fast clock one cycle of a clock lasts. */
export function fastCyclesIn(design: Design, clock: string): number {
  return clock === portClock(design) ? 1 : design.protocol.clockRatio;
}
