/** From dropped files to a capture that is ready to run. */
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import type { CaptureSpec, Choices } from '../../../core/trace-files/capture.ts';
import { detectedIn } from '../../../core/trace-files/captureRecord.ts';
import { inspectCapture } from '../../../core/runner/browser.ts';
import type { Settings } from '../../../core/statistics/result.ts';
import { closeFollowUp } from '../further/store.ts';
import { openResultFiles } from '../saved/openResultFiles.ts';
import { withAdded } from './addedFiles.ts';
import { mayBeTraces } from '../../../core/trace-files/manifest.ts';
import { forOtherTraces } from './manifestEdits.ts';
import { provenanceOf, usualName } from './naming.ts';
import { without } from './record.ts';
import { startRun } from './runs.ts';
import { settingsText } from './settings.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { TestSetup } from './record.ts';
import type { Draft } from './store.ts';

let inspecting: AbortController | undefined;

export function editDraft(changes: Partial<Draft>): void {
  const { draft } = currentSession();
  if (draft) updateSession({ draft: { ...draft, ...changes } });
}

export function closeDraft(): void {
  inspecting?.abort();
  updateSession({ draft: undefined, problem: undefined });
}

/** A fault in the files comes back as a question. Only a failed download or a crashed worker throws. */
async function inspect(draft: Draft): Promise<void> {
  inspecting?.abort();
  const { signal } = (inspecting = new AbortController());
  updateSession({ draft: { ...draft, state: 'reading' }, problem: undefined });
  try {
    const inspection = await inspectCapture(draft.spec, signal);
    if (signal.aborted) return;
    const { spec, joined } = draft;
    const isAskedAgain =
      spec.join &&
      inspection.manifest.files.some(
        ({ role, path }) => role === 'traces' && joined?.has(path) === false,
      );
    editDraft({ joined: undefined, ...(!isAskedAgain && { inspection, state: 'read' }) });
    if (isAskedAgain) reviseSpec({ join: undefined });
  } catch (error) {
    if (signal.aborted) return;
    editDraft({ state: 'failed' });
    const remedy = { label: 'Try again', act: () => reviseSpec({}) };
    updateSession({ problem: { text: messageOf(error), remedy } });
  }
}

export function reviseSpec(changes: Partial<CaptureSpec>): void {
  const { draft } = currentSession();
  if (!draft) return;
  const otherTraces = 'dataset' in changes || 'series' in changes;
  const spec = { ...draft.spec, ...(otherTraces && forOtherTraces(draft.spec)), ...changes };
  // A swap corrects one source of classes, and would invert a choice such as “fixed first”.
  if (spec.classes !== draft.spec.classes && !('swap' in changes)) spec.swap = undefined;
  if (spec.files.length === 0) closeDraft();
  else void inspect({ ...draft, spec });
}

export function openTraceFiles(files: FileRef[], replaced?: Draft, choices?: Choices): void {
  if (files.length === 0) {
    updateSession({ problem: { text: 'There are no files in what you chose.' } });
    return;
  }
  void inspect({
    clocked: false,
    spec: { ...choices, files },
    inspection: undefined,
    state: 'reading',
    settings: settingsText({ order: 2 }),
    replaced,
  });
}

export function openFiles(files: FileRef[]): void {
  void openResultFiles(files).then((opened) => opened || openTraceFiles(files));
}

/** Whether the capture is not ready to run, so that more files might complete it. */
export function isUnfinished(draft: Draft | undefined): boolean {
  return draft !== undefined && (draft.state !== 'read' || !draft.inspection?.capture);
}

/** Adds labels, a second set or a repaired file to the draft. */
export async function addFiles(added: FileRef[]): Promise<void> {
  const { draft } = currentSession();
  if (!draft) return;
  const old = draft.spec.files;
  const faulty = draft.inspection?.manifest.files.find((file) => file.faulty)?.path;
  const isAllFaulty = added.length > 0 && old.every(({ path }) => path === faulty);
  const files = isAllFaulty ? added : await withAdded(old, added, faulty);
  const { spec, joined } = currentSession().draft ?? {};
  // Comparing takes a moment, in which other files may have come or gone.
  if (spec?.files !== old) return addFiles(added);

  const traces = draft.inspection?.manifest.files.filter(mayBeTraces) ?? [];
  editDraft({ joined: joined ?? new Set(traces.map(({ path }) => path)), replaced: undefined });
  const { classes, swap } = spec;
  if (classes?.kind !== 'labels') {
    reviseSpec({ files });
    return;
  }
  const file = files.find(({ path }) => path === classes.file.path) ?? classes.file;
  const isMended = classes.file.path === faulty;
  reviseSpec({ files, swap, classes: isMended ? undefined : { ...classes, file } });
}

/** Goes back to the capture that a drop replaced, and adds the dropped files to it. */
export function addToReplaced(): void {
  const { replaced, spec } = currentSession().draft ?? {};
  if (!replaced || !spec) return;
  inspecting?.abort();
  updateSession({ draft: replaced });
  void addFiles(spec.files);
}

/** Adds the files to a capture that is unfinished, or else opens them as a new capture. */
export async function receiveFiles(files: FileRef[]): Promise<void> {
  if (await openResultFiles(files)) return;
  const { draft } = currentSession();
  if (isUnfinished(draft)) await addFiles(files);
  else openTraceFiles(files, draft);
}

/** What was detected is detected afresh, since it may not hold once the files or their roles change. */
export function reopen(setup: Omit<TestSetup, 'capture'>): void {
  const { name, provenance, clocked, inspection, detected = [] } = setup;
  const settings = setup.searchedFrom ?? setup.settings;
  inspecting?.abort();
  const spec = { ...without(inspection.spec, detected), files: inspection.spec.files };
  updateSession({
    problem: undefined,
    draft: {
      ...{ name, provenance, clocked, inspection, spec },
      state: 'read',
      // The files' own sample rate is read afresh too.
      settings: settingsText({
        ...settings,
        ...(settings.sampleRate === inspection.capture?.sampleRate && { sampleRate: undefined }),
      }),
    },
  });
}

/** Closes the draft, and gives what it had settled. */
export function takeSetup(chosen: Settings): TestSetup | undefined {
  const { draft } = currentSession();
  if (!draft?.inspection?.capture) return undefined;
  const { clocked, inspection } = draft;
  const [name, provenance] = [draft.name?.trim() || usualName(draft), provenanceOf(draft)];
  const capture = draft.inspection.capture;
  const detected = detectedIn(draft.spec);
  const settings = { ...chosen, sampleRate: chosen.sampleRate ?? capture.sampleRate };
  const setup: TestSetup = { name, provenance, clocked, inspection, capture, settings, detected };
  closeDraft();
  closeFollowUp();
  return setup;
}

export function runDraft(settings: Settings): void {
  const setup = takeSetup(settings);
  if (!setup) return;
  const { name } = setup;
  startRun({ name }, () => setup, { label: 'Back to its settings', act: () => reopen(setup) });
}
