import { useMemo } from 'react';
import type { LiveSimulation } from '../useSimulation.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { momentAt } from './read.ts';
import type { Moment } from './read.ts';

/** The nearest cycle to `wanted` that a run has reached. */
export function reachable(live: LiveSimulation | undefined, wanted: number): number {
  return live
    ? Math.max(live.progress.firstCycle, Math.min(live.progress.reachedCycle, wanted))
    : wanted;
}

/** The moment at a cycle already reached. The last one stays until the next is ready. */
export function useMoment(live: LiveSimulation | undefined, cycle: number): Moment | undefined {
  const [simulation, counter] = [live?.simulation, live?.job.counter ?? 0];
  return useLatest(
    useMemo(
      () => simulation && (() => momentAt(simulation, counter, cycle)),
      [simulation, counter, cycle],
    ),
  );
}
