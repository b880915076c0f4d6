import { useMemo } from 'react';
import type { LiveSimulation } from '../useSimulation.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { snapshotAt } from './read.ts';
import type { Snapshot } from './read.ts';

/** The nearest cycle to `wanted` that a run has reached. */
export function reachable(live: LiveSimulation | undefined, wanted: number): number {
  return live
    ? Math.max(live.progress.firstCycle, Math.min(live.progress.reachedCycle, wanted))
    : wanted;
}

/** The snapshot at a cycle already reached. A design with no drawing has none. The last one stays until the next is ready. */
export function useSnapshot(live: LiveSimulation | undefined, cycle: number): Snapshot | undefined {
  const [simulation, counter] = [live?.simulation, live?.stimulus.counter ?? 0];
  return useLatest(
    useMemo(
      () => simulation?.design.drawing && (() => snapshotAt(simulation, counter, cycle)),
      [simulation, counter, cycle],
    ),
  );
}
