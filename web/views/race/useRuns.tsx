/** One simulation for each design. A hook cannot be called in a loop, so each lives in a component. */
import { useEffect, useMemo, useState } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import type { Design } from '../../../hdl/catalogue/index.ts';
import type { Job } from '../../core/simulation/stimulus.ts';
import { useSimulation } from '../../hardware/useSimulation.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';

interface RunnerProps {
  design: Design;
  job: Job;
  setReported: Dispatch<SetStateAction<LiveSimulation[]>>;
}

function Runner({ design, job, setReported }: RunnerProps): null {
  const { live } = useSimulation(design, job);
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
  job: Job,
): { runs: LiveSimulation[]; runners: ReactNode } {
  const [reported, setReported] = useState<LiveSimulation[]>([]);
  const runs = useMemo(() => {
    const found = designs.flatMap(
      (design) => reported.find((run) => run.simulation.design === design && run.job === job) ?? [],
    );
    return found.length === designs.length ? found : [];
  }, [designs, job, reported]);
  const runners = designs.map((design) => (
    <Runner key={design.id} design={design} job={job} setReported={setReported} />
  ));
  return { runs, runners };
}
