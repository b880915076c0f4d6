import { useEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { useParams } from '../ui/params.ts';
import { Loading } from '../ui/ViewBoundary.tsx';
import { Workbench } from '../ui/Workbench.tsx';
import { RESULT_PARAMS, SAMPLES_PARAMS } from './params.ts';
import { ProblemBanner } from './ProblemBanner.tsx';
import { findingsOf } from './results/findings.ts';
import { ResultsScreen } from './results/ResultsScreen.tsx';
import { RunProgress } from './results/RunProgress.tsx';
import { SAMPLE_SETS } from './sampleSets.ts';
import { lacksClasses } from './session/draft.ts';
import { isActive } from './session/runs.ts';
import { trySample } from './session/samples.ts';
import { currentSession, useSession } from './session/store.ts';
import type { Run } from './session/store.ts';
import { DropTarget } from './setup/DropTarget.tsx';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { Welcome } from './setup/Welcome.tsx';
import './leakage.css';

const sampleSetsOf = (runs: readonly Run[]): string[] => runs.flatMap((run) => run.sampleSet ?? []);

/** A link names the sample sets on screen, and opening it tests them. A user's files have no link. */
function useLinkedSamples(runs: readonly Run[]): void {
  const [{ try: linked }, setLinked] = useParams(SAMPLES_PARAMS);
  const [, setResult] = useParams(RESULT_PARAMS);
  const shown = sampleSetsOf(runs).join();
  const newest = runs.at(-1)?.id ?? 0;
  const seen = useRef(0);

  useEffect(() => {
    for (const id of linked) SAMPLE_SETS.filter((set) => set.id === id).forEach(trySample);
    seen.current = currentSession().runs.at(-1)?.id ?? 0;
  }, [linked]);

  useEffect(() => {
    // A run that the user starts is shown whole, whatever was chosen in those before it.
    if (newest > seen.current)
      setResult({ plot: 'auto', result: 0, order: 0, sample: -1, from: -1, to: -1 });
    seen.current = Math.max(seen.current, newest);
  }, [newest, setResult]);

  useEffect(() => setLinked({ try: sampleSetsOf(currentSession().runs) }), [shown, setLinked]);
}

export function LeakageView(): ReactNode {
  const { runs, draft } = useSession();
  useLinkedSamples(runs);
  const findings = useMemo(() => findingsOf(runs), [runs]);
  const newest = findings.at(-1);
  const active = runs.find(isActive);

  function screen(): ReactNode {
    if (draft) return <SetupScreen draft={draft} earlier={findings} />;
    if (newest) return <ResultsScreen {...{ findings, newest, active }} />;
    return (
      <Workbench
        heading="Does a chip’s power draw give away its data? Test it: fixed against random."
        transport={active && <RunProgress run={active} />}
      >
        <ProblemBanner />
        {active ? <Loading>Reading the first traces…</Loading> : <Welcome />}
      </Workbench>
    );
  }

  return (
    <>
      {screen()}
      <DropTarget
        invitation={lacksClasses(draft) ? 'Drop the labels, or the second set' : 'Drop to open'}
      />
    </>
  );
}
