/** From a capture to a study that is ready to run. */
import { inspectInputs } from '../../../core/runner/browser.ts';
import type { Settings } from '../../../core/statistics/result.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import type { InputsChoice } from '../../../core/trace-files/inputs/inputs.ts';
import type { TestSetup } from '../session/record.ts';
import { newRunId } from '../session/runs.ts';
import { messageOf, updateSession } from '../session/store.ts';
import { linkStudy, studyStore, updateStudies } from './store.ts';
import type { StudyDraft, StudyKind } from './store.ts';

let inspecting: AbortController | undefined;

export function editStudyDraft(changes: Partial<StudyDraft>): void {
  const { draft } = studyStore.get();
  if (draft) updateStudies({ draft: { ...draft, ...changes } });
}

export function closeStudyDraft(): void {
  inspecting?.abort();
  linkStudy({ form: '' }, 'replace');
  updateStudies({ draft: undefined });
}

/** Shows a form as it is given. With `replace`, it takes the place of the study on screen. */
export function showStudyDraft(
  draft: Omit<StudyDraft, 'id'>,
  mode: 'push' | 'replace' = 'push',
): void {
  const id = newRunId();
  inspecting?.abort();
  updateStudies({ draft: { ...draft, id } });
  linkStudy({ form: id, ...(mode === 'replace' && { study: '' }) }, mode);
}

/** A fault in the files comes back as a question. Only a failed download or a crashed worker throws. */
export function chooseInputs(choice: InputsChoice): void {
  const { draft } = studyStore.get();
  if (!draft) return;
  inspecting?.abort();
  const { signal } = (inspecting = new AbortController());
  editStudyDraft({ choice, isReading: true });
  updateSession({ problem: undefined });
  inspectInputs(draft.setup.capture, choice, signal).then(
    (inspection) => signal.aborted || editStudyDraft({ inspection, isReading: false }),
    (error: unknown) => {
      if (signal.aborted) return;
      editStudyDraft({ inspection: undefined, isReading: false });
      const remedy = { label: 'Try again', act: () => chooseInputs(choice) };
      updateSession({ problem: { text: messageOf(error), remedy } });
    },
  );
}

/** The files become the inputs. */
export function addInputFiles(files: FileRef[]): void {
  if (files.length > 0) chooseInputs({ files });
}

/** Opens the form. The inputs are those of the capture's latest study, if it has one. */
export function openStudy(kind: StudyKind, setup: TestSetup, form?: unknown): void {
  const earlier = studyStore
    .get()
    .studies.findLast(({ draft }) => draft?.setup.capture === setup.capture);
  const choice = earlier?.draft?.choice ?? {};
  showStudyDraft({ kind, setup, choice, form, inspection: undefined, isReading: true });
  chooseInputs(choice);
}

/** Changes the samples, traces or preprocessing steps of the study that is being set up. */
export function setStudySettings(settings: Settings): void {
  const { draft } = studyStore.get();
  if (draft) editStudyDraft({ setup: { ...draft.setup, settings } });
}
