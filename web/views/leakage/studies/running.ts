/** Runs studies, and keeps their results. */
import type { Progress } from '../../../core/runner/request.ts';
import type { SourceSpec } from '../../../core/runner/sources/index.ts';
import { inputsRecordOf } from '../../../core/trace-files/inputs/inputs.ts';
import { currentAddress } from '../../../ui/address.ts';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { recordOf } from '../session/record.ts';
import { newRunId, progressMeter } from '../session/runs.ts';
import { messageOf, updateSession } from '../session/store.ts';
import { showStudyDraft } from './draft.ts';
import { deleteStudy, storeStudy } from './storage.ts';
import { showStudy, studyStore, updateStudies, updateStudy } from './store.ts';
import type { Study, StudyDraft } from './store.ts';

/** What a study's work is given. It passes all three to `runInWorker`. */
export interface StudyRun<Result> {
  source: Extract<SourceSpec, { kind: 'capture' }>;
  signal: AbortSignal;
  onProgress: (progress: Progress<{ result: Result }>) => void;
}

const running = new Map<string, AbortController>();

warnBeforeUnload(() => running.size > 0);

const studyOf = (id: string): Study | undefined =>
  studyStore.get().studies.find((study) => study.id === id);

export function keepStudy(id: string, changes: Partial<Study>): void {
  updateStudy(id, { ...changes, progress: undefined });
  const study = studyOf(id);
  if (study) storeStudy(study);
}

function drop(id: string): void {
  running.get(id)?.abort();
  updateStudies({ studies: studyStore.get().studies.filter((study) => study.id !== id) });
}

/** Adds a study that was made elsewhere. */
export function addStudy(study: Omit<Study, 'id'>): void {
  const id = newRunId();
  updateStudies({ studies: [...studyStore.get().studies, { ...study, id }] });
  keepStudy(id, {});
  showStudy(id);
}

/** `options` are stored and reported with the result, so they must hold no secret. */
export function startStudy<Result>(
  draft: StudyDraft,
  options: unknown,
  work: (run: StudyRun<Result>) => Promise<Result>,
): void {
  const { kind, setup, inspection } = draft;
  const inputs = inspection?.inputs;
  if (!inputs) return;
  const id = newRunId();
  const study: Study = {
    ...{ id, kind, draft, options },
    name: setup.name,
    status: 'running',
    record: recordOf(setup),
    inputs: inputsRecordOf(inputs),
  };
  updateStudies({ studies: [...studyStore.get().studies, study] });
  updateSession({ problem: undefined });
  showStudy(id, 'replace');

  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  const source = {
    kind: 'capture',
    capture: setup.capture,
    selection: setup.settings,
    inputs,
  } as const;
  const onProgress = progressMeter<Result>((changes) => signal.aborted || updateStudy(id, changes));
  work({ source, signal, onProgress })
    .then((result) => signal.aborted || keepStudy(id, { result, status: 'done' }))
    .catch((error: unknown) => {
      if (signal.aborted) return;
      drop(id);
      const { query } = currentAddress();
      const isShown = query.study === id && !query.form;
      if (isShown) showStudyDraft(draft, 'replace');
      const remedy = isShown
        ? undefined
        : { label: 'Back to its settings', act: () => showStudyDraft(draft) };
      const text = `${setup.name} was not studied. ${messageOf(error)}`;
      updateSession({ problem: { text, remedy } });
    })
    .finally(() => running.delete(id));
}

/** What had been found is kept, marked as cancelled. With nothing, the form comes back. */
export function cancelStudy(id: string): void {
  const { result, draft } = studyOf(id) ?? {};
  running.get(id)?.abort();
  if (result !== undefined) {
    keepStudy(id, { status: 'cancelled' });
    return;
  }
  drop(id);
  if (draft) showStudyDraft(draft, 'replace');
}

export function removeStudy(study: Study): void {
  drop(study.id);
  deleteStudy(study);
  if (study.status === 'running') return;
  function undo(): void {
    const studies = [...studyStore.get().studies, study].sort((a, b) => (a.id < b.id ? -1 : 1));
    updateStudies({ studies });
    updateSession({ problem: undefined });
    storeStudy(study);
  }
  const text = `The study of “${study.name}” was removed.`;
  updateSession({ problem: { text, remedy: { label: 'Undo', act: undo } } });
}
