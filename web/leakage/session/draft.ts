/** From dropped files to a capture that is ready to run. */
import type { FileRef } from '../../traces/bytes.ts';
import type { CaptureSpec } from '../../traces/capture.ts';
import { inspectCapture } from '../../tvla/browser.ts';
import type { Settings } from '../../tvla/result.ts';
import { openResultFiles } from '../saved/openResultFiles.ts';
import { withAdded } from './addedFiles.ts';
import { forOtherTraces } from './manifestEdits.ts';
import { provenanceOf, usualName } from './naming.ts';
import { startRun } from './runs.ts';
import { settingsText } from './settings.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { Draft, Trial } from './store.ts';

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
    if (!signal.aborted) editDraft({ inspection, state: 'read' });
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
  if (spec.files.length === 0) closeDraft();
  else void inspect({ ...draft, spec });
}

function openTraceFiles(files: FileRef[]): void {
  if (files.length === 0) {
    updateSession({ problem: { text: 'There are no files in what you chose.' } });
    return;
  }
  void inspect({
    clocked: false,
    spec: { files },
    inspection: undefined,
    state: 'reading',
    settings: settingsText({ order: 2 }),
  });
}

export function openFiles(files: FileRef[]): void {
  void openResultFiles(files).then((opened) => opened || openTraceFiles(files));
}

/** Whether the capture waits for something, which more files may bring. */
export function isUnfinished(draft: Draft | undefined): boolean {
  return draft?.inspection?.question !== undefined;
}

/** Adds labels, a second set or a mended file to the draft. */
export async function addFiles(added: FileRef[]): Promise<void> {
  const { draft } = currentSession();
  if (!draft) return;
  const { classes } = draft.spec;
  const faulty = draft.inspection?.manifest.files.find((file) => file.faulty)?.path;
  const isAllFaulty = draft.spec.files.every(({ path }) => path === faulty);
  const files = isAllFaulty ? added : await withAdded(draft.spec.files, added, faulty);
  if (classes?.kind !== 'labels') {
    reviseSpec({ files });
    return;
  }
  const file = files.find(({ path }) => path === classes.file.path) ?? classes.file;
  reviseSpec({ files, classes: classes.file.path === faulty ? undefined : { ...classes, file } });
}

/** Files complete a capture that is unfinished. Otherwise they are a new capture. */
export async function receiveFiles(files: FileRef[]): Promise<void> {
  if (await openResultFiles(files)) return;
  if (isUnfinished(currentSession().draft)) await addFiles(files);
  else openTraceFiles(files);
}

export function reopen({
  name,
  provenance,
  clocked,
  inspection,
  settings,
}: Omit<Trial, 'capture'>): void {
  inspecting?.abort();
  const { spec } = inspection;
  updateSession({
    problem: undefined,
    draft: {
      ...{ name, provenance, clocked, inspection, spec },
      state: 'read',
      settings: settingsText(settings),
    },
  });
}

export function runDraft(settings: Settings): void {
  const { draft } = currentSession();
  if (!draft?.inspection?.capture) return;
  const { clocked, inspection } = draft;
  const [name, provenance] = [draft.name?.trim() || usualName(draft), provenanceOf(draft)];
  const capture = draft.inspection.capture;
  const trial: Trial = { name, provenance, clocked, inspection, capture, settings };
  closeDraft();
  startRun({ name }, () => trial, { label: 'Back to its settings', act: () => reopen(trial) });
}
