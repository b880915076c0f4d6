import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/numbers.ts';
import { hasClasses } from '../../../core/trace-files/capture.ts';
import { lengthOf } from '../../../core/trace-files/container.ts';
import { currentAddress } from '../../../ui/address.ts';
import { once } from '../../../ui/doubleClick.ts';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { openFollowUp } from '../further/store.ts';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { reopen } from '../session/draft.ts';
import { closeStudyDraft, setStudySettings } from './draft.ts';
import { InputChoices } from './InputChoices.tsx';
import { InputsLacking, LACKING_HEADINGS, lacksInputs } from './InputsLacking.tsx';
import { studyStore } from './store.ts';
import type { StudyDraft } from './store.ts';

interface StudyFormProps {
  draft: StudyDraft;
  heading: string;
  /** The kind's own fieldsets, under the choice of inputs. */
  choices: ReactNode;
  runLabel: string;
  /** Calls `startStudy`. It is absent while the kind's own choices are not complete. */
  onRun: (() => void) | undefined;
  /** The figure that fills the rest of the screen. */
  children: ReactNode;
}

/** The screen around a study's choices, with those of its inputs. */
export function StudyForm(props: StudyFormProps): ReactNode {
  const { draft, heading, choices, runLabel, onRun, children } = props;
  const { setup, inspection, isReading } = draft;
  const { capture, settings } = setup;
  const isLacking = lacksInputs(draft);
  const run = !isReading && inspection?.inputs && onRun;
  const traces = counted(settings.traces ? lengthOf(settings.traces) : capture.traceCount, 'trace');
  const samples = counted(
    settings.samples ? lengthOf(settings.samples) : capture.sampleCount,
    'sample',
  );

  function back(): void {
    closeStudyDraft();
    // Traces without classes have no result to go back to, unless a study of them was on screen.
    const shown = studyStore.get().studies.find(({ id }) => id === currentAddress().query.study);
    if (!hasClasses(capture) && shown?.draft?.setup.capture !== capture) reopen(setup);
  }

  return (
    <ViewFrame
      heading={isLacking ? LACKING_HEADINGS[draft.kind] : heading}
      transport={
        <div className="transport setup-footer study-footer">
          <p className="small spacer" role="status" data-state={isReading ? 'reading' : 'read'}>
            <strong>{setup.name}</strong>{' '}
            <span className="soft">
              {isReading ? 'Reading the inputs…' : `${traces} of ${samples}`}
            </span>
          </p>
          <div className="button-row">
            <button type="button" onClick={once(back)}>
              Back
            </button>
            <button
              type="button"
              onClick={() => openFollowUp({ screen: 'clean', setup, onCleaned: setStudySettings })}
            >
              {settings.steps
                ? `Change the ${counted(settings.steps.length, 'step')}`
                : 'Clean the traces first'}
            </button>
            <button
              type="button"
              className={run ? 'primary' : ''}
              disabled={!run}
              onClick={once(() => run && run())}
            >
              <Play /> {runLabel}
            </button>
          </div>
        </div>
      }
    >
      <ProblemBanner />
      <div className="plot-columns">
        <div className="plot-main">{isLacking ? <InputsLacking draft={draft} /> : children}</div>
        <section className="plot-side setup-form" aria-label="What to study">
          <InputChoices draft={draft} />
          {!isLacking && choices}
        </section>
      </div>
    </ViewFrame>
  );
}
