import { useMemo } from 'react';
import { describesPhases, runPhases } from '../../core/simulation/phases.ts';
import type { RunPhase } from '../../core/simulation/phases.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { useLatest } from '../../ui/useLatest.ts';

/** The phases of a run as far as it has been simulated, if its design describes them. */
export function usePhases(live: LiveSimulation | undefined): RunPhase[] | undefined {
  const found = useLatest(
    useMemo(
      () =>
        live && describesPhases(live.simulation.design)
          ? async () => ({ simulation: live.simulation, phases: await runPhases(live.simulation) })
          : undefined,
      [live],
    ),
  );
  return found?.simulation === live?.simulation ? found?.phases : undefined;
}
