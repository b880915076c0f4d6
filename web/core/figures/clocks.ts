import type { Design } from '../../../hdl/catalogue/index.ts';

/** A design's clock ports. The first runs the rounds. */
export function clocksOf({ roles }: Design): [rounds: string, ...others: string[]] {
  return 'slowClock' in roles ? [roles.slowClock, roles.port.clock] : [roles.port.clock];
}

/** The design's id, and which clock if it has two. */
export function domainName(design: Design, clock: string): string {
  const [rounds, fast] = clocksOf(design);
  return fast ? `${design.id}, ${clock === rounds ? 'slow' : 'fast'}` : design.id;
}

/** How many cycles of the fast clock one cycle of a clock lasts. */
export function fastCyclesIn({ roles, protocol }: Design, clock: string): number {
  return clock === roles.port.clock ? 1 : protocol.clockRatio;
}
