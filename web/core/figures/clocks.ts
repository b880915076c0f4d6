import type { Design } from '../design.ts';

/** The design's id, and which clock if it has two. */
export function domainName({ id, clocks: [rounds, fast] }: Design, clock: string): string {
  return fast ? `${id}, ${clock === rounds ? 'slow' : 'fast'}` : id;
}

/** The clock that runs the ports. It is the faster, where there are two. */
export function portClock({ clocks: [rounds, fast] }: Design): string {
  return fast ?? rounds;
}

/** How many cycles of the fast clock one cycle of a clock lasts. */
export function fastCyclesIn(design: Design, clock: string): number {
  return clock === portClock(design) ? 1 : design.protocol.clockRatio;
}
