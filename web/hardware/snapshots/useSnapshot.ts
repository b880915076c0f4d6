import { useMemo } from 'react';
import type { LiveSimulation } from '../useSimulation.ts';
import { useCycle } from '../useCycle.ts';
import { snapshotReader } from './read.ts';
import type { Snapshot } from './read.ts';

/** The nearest cycle to `wanted` that a run has reached. */
export function reachable(live: LiveSimulation | undefined, wanted: number): number {
  return live
    ? Math.max(live.progress.firstCycle, Math.min(live.progress.reachedCycle, wanted))
    : wanted;
}

/** The snapshot at a cycle, as `useCycle` gives it. A design with no drawing has none. */
export function useSnapshot(
  live: LiveSimulation | undefined,
  cycle: number,
  speed = 0,
): Snapshot | undefined {
  const [simulation, counter] = [live?.simulation, live?.stimulus.counter ?? 0];
  const reader = useMemo(
    () => simulation?.design.drawing && snapshotReader(simulation, counter),
    [simulation, counter],
  );
  return useCycle(live, reader, cycle, speed);
}
