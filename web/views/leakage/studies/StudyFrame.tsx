import { SlidersHorizontal, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { ProgressBar } from '../results/RunProgress.tsx';
import { showStudyDraft } from './draft.ts';
import { cancelStudy } from './running.ts';
import type { Study } from './store.ts';
import { StudiesMenu } from './StudiesMenu.tsx';

interface StudyFrameProps {
  study: Study;
  heading: ReactNode;
  warnings?: string[];
  actions?: ReactNode;
  /** Shown once the study has ended. */
  transport?: ReactNode;
  children: ReactNode;
}

/** The screen around a study's result, with its progress while it runs. */
export function StudyFrame(props: StudyFrameProps): ReactNode {
  const { study, heading, warnings = [], actions, transport, children } = props;
  const { id, name, draft, progress } = study;
  const isRunning = study.status === 'running';
  return (
    <ViewFrame
      heading={heading}
      playing={isRunning}
      actions={
        <>
          {draft && !isRunning && (
            <button type="button" onClick={() => showStudyDraft(draft)}>
              <SlidersHorizontal /> Change
            </button>
          )}
          <StudiesMenu shown={study} />
          {actions}
        </>
      }
      transport={
        isRunning ? (
          <ProgressBar {...{ name, progress }} onCancel={() => cancelStudy(id)} />
        ) : (
          transport
        )
      }
    >
      <ProblemBanner />
      {!isRunning && warnings.length > 0 && (
        <section className="warning warnings small" aria-label="Warnings" tabIndex={0}>
          <strong>
            <TriangleAlert /> {counted(warnings.length, 'warning')}
          </strong>
          <div>
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
        </section>
      )}
      {children}
    </ViewFrame>
  );
}
