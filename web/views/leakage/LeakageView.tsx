import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { ProblemBanner } from './ProblemBanner.tsx';
import { findingsOf } from './results/findings.ts';
import { HiddenResults } from './results/HiddenResults.tsx';
import { ResultsScreen } from './results/ResultsScreen.tsx';
import { RunProgress } from './results/RunProgress.tsx';
import { restoreRuns } from './saved/restore.ts';
import { isUnfinished, receiveFiles } from './session/draft.ts';
import { isActive } from './session/runs.ts';
import { updateSession, useSession } from './session/store.ts';
import { DropTarget } from '../../ui/files/DropTarget.tsx';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { Welcome } from './setup/Welcome.tsx';
import { useLinkedResults } from './useLinkedResults.ts';
import './leakage.css';

export function LeakageView(): ReactNode {
  const { runs, draft, restored } = useSession();
  useEffect(() => void restoreRuns(), []);
  useLinkedResults();
  const shown = useMemo(() => runs.filter(({ hidden }) => !hidden), [runs]);
  const findings = useMemo(() => findingsOf(shown), [shown]);
  const newest = findings.at(-1);
  const active = shown.find(isActive);

  function empty(): ReactNode {
    if (active) return <Loading>Reading the first traces…</Loading>;
    return restored ? <Welcome /> : <Loading>Loading earlier results…</Loading>;
  }

  function screen(): ReactNode {
    if (draft) return <SetupScreen draft={draft} earlier={findings} />;
    if (newest) return <ResultsScreen {...{ findings, newest, active }} />;
    return (
      <ViewFrame
        heading="Does a chip’s power draw give away its data? Test it: fixed against random."
        actions={<HiddenResults />}
        transport={active && <RunProgress run={active} />}
      >
        <ProblemBanner />
        {empty()}
      </ViewFrame>
    );
  }

  return (
    <>
      {screen()}
      <DropTarget
        onFiles={receiveFiles}
        onFailure={(text) => updateSession({ problem: { text } })}
        invitation={isUnfinished(draft) ? 'Drop to add to these files' : 'Drop to open'}
      />
    </>
  );
}
