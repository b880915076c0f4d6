import type { Progress } from '../../core/simulation/simulation.ts';

export interface CycleWindow {
  first: number;
  /** The last cycle with data, which is short of `first + span` at the end of a run. */
  last: number;
  span: number;
}

/** The page of `span` cycles that holds the cursor. Pages keep a chart still while the cursor moves. */
export function windowAround(
  cycle: number,
  span: number,
  { firstCycle, reachedCycle }: Progress,
): CycleWindow {
  const first = firstCycle + Math.floor((cycle - firstCycle) / span) * span;
  return { first, last: Math.min(first + span - 1, reachedCycle), span };
}
