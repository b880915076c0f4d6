/** From dropped files to a capture that is ready to run. */
import type { FileRef } from '../../traces/bytes.ts';
import type { CaptureSpec } from '../../traces/capture.ts';
import { inspectCapture } from '../../tvla/browser.ts';
import type { Settings } from '../../tvla/result.ts';
import { whole } from '../../plots/words.ts';
import { openResultFiles } from '../saved/openResultFiles.ts';
import { startRun } from './runs.ts';
import { settingsText } from './settings.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { Draft, Problem, Trial } from './store.ts';

let inspecting: AbortController | undefined;

/** After the folder, or the largest files, which will be the traces. */
function nameOf(files: FileRef[]): string {
  const largest = files.reduce((most, { size }) => Math.max(most, size), 0);
  const large = files.filter(({ size }) => size >= largest / 2);
  const [first = 'Traces', ...others] = new Set(large.map(({ path }) => path.split('/')[0]));
  return others.length > 0 ? `${first} and ${whole(others.length)} more` : first;
}

export function editDraft(changes: Partial<Draft>): void {
  const { draft } = currentSession();
  if (draft) updateSession({ draft: { ...draft, ...changes } });
}

export function closeDraft(): void {
  inspecting?.abort();
  updateSession({ draft: undefined, problem: undefined });
}

async function inspect(draft: Draft, onRefusal: (problem: Problem) => void): Promise<void> {
  inspecting?.abort();
  const { signal } = (inspecting = new AbortController());
  updateSession({ draft: { ...draft, state: 'reading' }, problem: undefined });
  try {
    const inspection = await inspectCapture(draft.spec, signal);
    if (!signal.aborted) editDraft({ inspection, state: 'read' });
  } catch (error) {
    if (signal.aborted) return;
    // Unlike a fault in the files, a failed download or a crashed worker may pass.
    const lasting = error instanceof Error && error.name === 'TraceError';
    const retry = { label: 'Try again', act: () => void inspect(draft, onRefusal) };
    onRefusal({ text: messageOf(error), remedy: lasting ? undefined : retry });
  }
}

/** A choice that the files refuse stays in the form, to be corrected. */
function inspectChoices(draft: Draft): void {
  void inspect(draft, (problem) => {
    editDraft({ state: 'refused' });
    updateSession({ problem });
  });
}

/** Files that are refused leave everything as it was, even an earlier draft. */
function inspectFiles(draft: Draft): void {
  const { draft: open } = currentSession();
  const before = open?.state === 'reading' ? undefined : open;
  void inspect(draft, (problem) => updateSession({ draft: before, problem }));
}

export function reviseSpec(changes: Partial<CaptureSpec>): void {
  const { draft } = currentSession();
  if (draft) inspectChoices({ ...draft, spec: { ...draft.spec, ...changes } });
}

export function openFiles(files: FileRef[]): void {
  void openResultFiles(files).then((opened) => opened || openTraceFiles(files));
}

function openTraceFiles(files: FileRef[]): void {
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
  const { provenance, clocked, inspection } = draft;
  const name = draft.name.trim() || nameOf(draft.spec.files);
  const capture = draft.inspection.capture;
  const trial: Trial = { name, provenance, clocked, inspection, capture, settings };
  closeDraft();
  startRun({ name }, () => trial, { label: 'Back to its settings', act: () => reopen(trial) });
}
