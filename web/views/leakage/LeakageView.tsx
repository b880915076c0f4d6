import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { useLocalNeed } from '../../ui/currentFrame.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { FollowUpScreen } from './further/FollowUpScreen.tsx';
import { useFollowUp } from './further/useFollowUp.ts';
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
import { addInputFiles } from './studies/draft.ts';
import { StudiesMenu } from './studies/StudiesMenu.tsx';
import { StudyDraftView, StudyView } from './studies/StudyView.tsx';
import { useShownStudy } from './studies/useShownStudy.ts';
import { useHandover } from './useHandover.ts';
import { useLinkedResults } from './useLinkedResults.ts';
import './leakage.css';

export function LeakageView(): ReactNode {
  const { runs, draft, restored } = useSession();
  useEffect(() => void restoreRuns(), []);
  useLinkedResults();
  useHandover();
  const { draft: studyDraft, study, isAwaited } = useShownStudy();
  const shown = useMemo(() => runs.filter(({ hidden }) => !hidden), [runs]);
  const findings = useMemo(() => findingsOf(shown), [shown]);
  const newest = findings.at(-1);
  const active = shown.find(isActive);
  const followUp = useFollowUp(findings);
  useLocalNeed(draft || shown.some(({ sampleSet }) => !sampleSet) ? 'your own traces' : undefined);

  function empty(): ReactNode {
    if (active) return <Loading>Reading the traces…</Loading>;
    return restored ? <Welcome /> : <Loading>Loading earlier results…</Loading>;
  }

  function screen(): ReactNode {
    if (draft) return <SetupScreen draft={draft} earlier={findings} />;
    if (followUp) return <FollowUpScreen followUp={followUp} />;
    if (studyDraft) return <StudyDraftView draft={studyDraft} />;
    if (study) return <StudyView study={study} />;
    if (isAwaited) return <Loading>Loading earlier results…</Loading>;
    if (newest) return <ResultsScreen {...{ findings, newest, active }} />;
    return (
      <ViewFrame
        heading="Test whether a chip’s power depends on its data, by comparing a fixed input with random ones."
        actions={
          <>
            <StudiesMenu />
            <HiddenResults />
          </>
        }
        transport={active && <RunProgress run={active} />}
      >
        <ProblemBanner />
        {empty()}
      </ViewFrame>
    );
  }

  const takesInputs = studyDraft && !draft && !followUp;
  const invitation = isUnfinished(draft) ? 'Drop to add to these files' : 'Drop to open';
  return (
    <>
      {screen()}
      <DropTarget
        onFiles={takesInputs ? addInputFiles : receiveFiles}
        onFailure={(text) => updateSession({ problem: { text } })}
        invitation={takesInputs ? 'Drop each trace’s inputs' : invitation}
      />
    </>
  );
}
