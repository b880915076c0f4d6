/** The download in progress. It outlives the view, so it goes on while another is open. */
import { useSyncExternalStore } from 'react';
import type { Experiment } from '../../core/power/experiment.ts';
import { loadRecording } from '../../core/power/browser.ts';
import { recordFile } from '../../core/runner/browser.ts';
import { isFobosFile } from '../../core/power/files.ts';
import type { FileKind } from '../../core/power/files.ts';
import { Changes } from '../../ui/changes.ts';
import { download } from '../../ui/download.ts';
import { warnBeforeUnload } from '../../ui/warnBeforeUnload.ts';

interface SavingState {
  /** In traces. */
  saving?: { done: number; count: number };
  failure?: string;
}

let state: SavingState = {};
let controller: AbortController | undefined;
const changes = new Changes();

function publish(next: SavingState): void {
  state = next;
  changes.announce();
}

export function isSaving(): boolean {
  return state.saving !== undefined;
}
warnBeforeUnload(isSaving);

/** The leakage view marks a capture as simulated by this. */
export function prefixOf({ setup }: Experiment): string {
  return `simulated-${setup.design.id}-`;
}

export function saveFile(experiment: Experiment, kind: FileKind): void {
  const { signal } = (controller = new AbortController());
  const { setup, count } = experiment;
  publish({ saving: { done: 0, count } });
  // Progress has a channel of its own, so its last messages could come after the file.
  let running = true;
  const end = (next: SavingState): void => {
    running = false;
    if (!signal.aborted) publish(next);
  };
  recordFile(loadRecording(setup, count), kind, signal, (done) => {
    if (running && !signal.aborted) publish({ saving: { done, count } });
  }).then(
    (file) => {
      download(prefixOf(experiment) + (isFobosFile(kind) ? kind : `${kind}.npy`), file);
      end({});
    },
    (error: unknown) => end({ failure: (error as Error).message }),
  );
}

export function cancelSaving(): void {
  controller?.abort();
  publish({});
}

export function useSaving(): SavingState {
  return useSyncExternalStore(changes.subscribe, () => state);
}
