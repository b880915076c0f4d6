/** From dropped files to a capture that is ready to run. */
import type { FileRef } from '../../traces/bytes.ts';
import type { CaptureSpec } from '../../traces/capture.ts';
import { inspectCapture } from '../../tvla/browser.ts';
import type { Settings } from '../../tvla/result.ts';
import { startRun } from './runs.ts';
import { settingsText } from './settings.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { Draft, Trial } from './store.ts';

let inspecting: AbortController | undefined;

/** The folder's name, or the largest file's, which will be the traces. */
function nameOf(files: FileRef[]): string {
  const largest = files.reduce((best, file) => (file.size > best.size ? file : best));
  return largest.path.split('/').find(Boolean) ?? 'Traces';
}

export function editDraft(changes: Partial<Draft>): void {
  const { draft } = currentSession();
  if (draft) updateSession({ draft: { ...draft, ...changes } });
}

export function closeDraft(): void {
  inspecting?.abort();
  updateSession({ draft: undefined, problem: undefined });
}

async function inspect(draft: Draft, onRefusal: (text: string) => void): Promise<void> {
  inspecting?.abort();
  const { signal } = (inspecting = new AbortController());
  updateSession({ draft: { ...draft, state: 'reading' }, problem: undefined });
  try {
    const inspection = await inspectCapture(draft.spec, signal);
    if (!signal.aborted) editDraft({ inspection, state: 'read' });
  } catch (error) {
    if (!signal.aborted) onRefusal(messageOf(error));
  }
}

/** A choice that the files refuse stays in the form, to be corrected. */
function inspectChoices(draft: Draft): void {
  void inspect(draft, (text) => {
    editDraft({ state: 'refused' });
    updateSession({ problem: { text } });
  });
}

/** Files that are refused leave everything as it was, even an earlier draft. */
function inspectFiles(draft: Draft): void {
  const { draft: open } = currentSession();
  const before = open?.state === 'reading' ? undefined : open;
  void inspect(draft, (text) => updateSession({ draft: before, problem: { text } }));
}

export function reviseSpec(changes: Partial<CaptureSpec>): void {
  const { draft } = currentSession();
  if (draft) inspectChoices({ ...draft, spec: { ...draft.spec, ...changes } });
}

export function openFiles(files: FileRef[]): void {
  if (files.length === 0) {
    updateSession({ problem: { text: 'There are no files in what you chose.' } });
    return;
  }
  inspectFiles({
    name: nameOf(files),
    provenance: files.every(({ path }) => /(^|\/)simulated-[^/]*$/.test(path))
      ? 'simulated'
      : 'measured',
    clocked: false,
    spec: { files },
    inspection: undefined,
    state: 'reading',
    settings: settingsText({ order: 2 }),
  });
}

export function lacksClasses(draft: Draft | undefined): draft is Draft {
  return draft?.inspection?.question?.about === 'classes';
}

/** Adds labels or a second set to the draft. Labels that did not fit make way for them. */
export function addFiles(added: FileRef[]): void {
  const { draft } = currentSession();
  if (!draft) return;
  const unfit = lacksClasses(draft) ? (draft.inspection?.labelFiles ?? []) : [];
  const replaced = new Set([...added, ...unfit].map(({ path }) => path));
  const files = [...draft.spec.files.filter(({ path }) => !replaced.has(path)), ...added];
  inspectFiles({ ...draft, spec: { ...draft.spec, files, classes: undefined } });
}

/** One more file completes a capture that lacks its classes. Anything else is a new capture. */
export function receiveFiles(files: FileRef[]): void {
  if (files.length === 1 && lacksClasses(currentSession().draft)) addFiles(files);
  else openFiles(files);
}

export function reopen({ name, provenance, clocked, inspection, settings }: Trial): void {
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
  const { provenance, clocked, inspection } = draft;
  const name = draft.name.trim() || nameOf(draft.spec.files);
  const capture = draft.inspection.capture;
  const trial: Trial = { name, provenance, clocked, inspection, capture, settings };
  closeDraft();
  startRun({ name }, () => trial, { label: 'Back to its settings', act: () => reopen(trial) });
}
