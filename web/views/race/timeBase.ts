/**
 * Converts between the race's position, in cycles or nanoseconds, and each design's own cycle.
 *
 * The engine counts the fast clock. The cycles that are ranked are those of the clock which runs
 * the rounds, the slow one if there are two.
 */
import type { Clock, ClockSource } from './clocks.ts';

/** A position is a number of cycles, or of whole nanoseconds. */
export type Mode = 'cycle' | 'time';

/** What a position counts, and whose clock rates turn cycles into time. */
export interface TimeBase {
  mode: Mode;
  source: ClockSource;
}

/** In cycles of the rounds' clock. A run may end within one, and only the part that it used counts. */
export function cyclesOf({ ratio }: Clock, fastCycle: number): number {
  return fastCycle / ratio;
}

export function nanosecondsOf({ mhz, ratio }: Clock, fastCycle: number): number {
  return (1000 * fastCycle) / (mhz * ratio);
}

export function fastCycleAt({ mhz, ratio }: Clock, mode: Mode, position: number): number {
  return mode === 'cycle' ? position * ratio : Math.floor((position * mhz * ratio) / 1000);
}

/** The first position at which a fast cycle has happened. */
export function positionOf(clock: Clock, mode: Mode, fastCycle: number): number {
  return Math.ceil((mode === 'cycle' ? cyclesOf : nanosecondsOf)(clock, fastCycle));
}

/** The fast cycle in which the rounds' clock rises for the nth time. */
export function risingEdge({ ratio }: Clock, cycle: number): number {
  return Math.max(0, (cycle - 1) * ratio + 1);
}

/** The positions of the rounds' clock's rising edges on either side of `position`. */
export function edgesAround(clock: Clock, mode: Mode, position: number): number[] {
  const cycle = positionOf(clock, 'cycle', fastCycleAt(clock, mode, position));
  return [-1, 0, 1].map((offset) => positionOf(clock, mode, risingEdge(clock, cycle + offset)));
}
