/** Each design's cycles and time, and their ranking. */
import type { Design } from '../../core/design.ts';
import { clockOf } from './clocks.ts';
import type { Clock, ClockSource } from './clocks.ts';
import { cyclesOf, nanosecondsOf } from './timeBase.ts';
import type { Mode } from './timeBase.ts';

export interface Result {
  design: Design;
  clock: Clock;
  cycles: number;
  nanoseconds: number;
}

/** `fastCycle` is the one in which the message's last byte came out, or its tag was read. */
export function resultOf(design: Design, source: ClockSource, fastCycle: number): Result {
  const clock = clockOf(design, source);
  return {
    design,
    clock,
    cycles: cyclesOf(clock, fastCycle),
    nanoseconds: nanosecondsOf(clock, fastCycle),
  };
}

export function score({ cycles, nanoseconds }: Result, mode: Mode): number {
  return mode === 'cycle' ? cycles : nanoseconds;
}

export function ranked(results: readonly Result[], mode: Mode): Result[] {
  return [...results].sort((a, b) => score(a, mode) - score(b, mode));
}

/** From 1. Equal results share a place. */
export function placeOf(result: Result, results: readonly Result[], mode: Mode): number {
  return 1 + results.filter((other) => score(other, mode) < score(result, mode)).length;
}

/** The results that each ranking may show, best first. */
export type Standings = Record<Mode, Result[]>;

/**
 * A lane enters the ranking that it is racing for when it finishes, since its place there is then
 * final. The other ranking waits for the last lane. `ask` instead shows the `totals` of cycles
 * for a question, and hides all the times.
 */
export function standingsOf(
  lanes: readonly (Result & { finished: boolean })[],
  raced: Mode,
  ask: boolean,
  totals: readonly Result[],
): Standings {
  const finished = lanes.filter((lane) => lane.finished);
  function shown(mode: Mode): readonly Result[] {
    if (finished.length === lanes.length) return finished;
    if (ask) return mode === 'cycle' ? totals : [];
    return mode === raced ? finished : [];
  }
  return { cycle: ranked(shown('cycle'), 'cycle'), time: ranked(shown('time'), 'time') };
}
