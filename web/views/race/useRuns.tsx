/** One simulation for each design. A hook cannot be called in a loop, so each lives in a component. */
import { useEffect, useMemo, useState } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import type { Design } from '../../core/design.ts';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { useSimulation } from '../../hardware/useSimulation.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';

interface RunnerProps {
  design: Design;
  stimulus: Stimulus;
  setReported: Dispatch<SetStateAction<LiveSimulation[]>>;
}

function Runner({ design, stimulus, setReported }: RunnerProps): null {
  const { live } = useSimulation(design, stimulus);
  useEffect(() => {
    if (!live) return;
    setReported((reported) => [...reported, live]);
    return () => setReported((reported) => reported.filter((other) => other !== live));
  }, [live, setReported]);
  return null;
}

/** `runs` is empty until every design has one. `runners` must be rendered. */
export function useRuns(
  designs: readonly Design[],
  stimulus: Stimulus,
): { runs: LiveSimulation[]; runners: ReactNode } {
  const [reported, setReported] = useState<LiveSimulation[]>([]);
  const runs = useMemo(() => {
    const found = designs.flatMap(
      (design) =>
        reported.find((run) => run.simulation.design === design && run.stimulus === stimulus) ?? [],
    );
    return found.length === designs.length ? found : [];
  }, [designs, stimulus, reported]);
  const runners = designs.map((design) => (
    <Runner key={design.id} design={design} stimulus={stimulus} setReported={setReported} />
  ));
  return { runs, runners };
}
