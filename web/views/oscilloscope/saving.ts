/** The file that is being made. It outlives the view, so it goes on while another is open. */
import { useSyncExternalStore } from 'react';
import type { Experiment } from '../../core/power/experiment.ts';
import { loadRecording } from '../../core/power/browser.ts';
import { recordFile } from '../../core/runner/browser.ts';
import { isFobosFile, rowBytes } from '../../core/power/files.ts';
import type { FileKind } from '../../core/power/files.ts';
import type { Description } from '../../core/power/recorder.ts';
import { campaignOf } from '../../core/power/setup.ts';
import { LABEL_FIELD } from '../../core/power/trs.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { currentAddress, navigate, sharedQuery } from '../../ui/address.ts';
import { Changes } from '../../ui/changes.ts';
import { download } from '../../ui/download.ts';
import { handover } from '../../ui/files/handover.ts';
import { warnBeforeUnload } from '../../ui/warnBeforeUnload.ts';
import { nameOf } from './captions.ts';

/** A browser holds a file whole before saving it, and may have room for no more than this. */
export const MOST_BYTES = 2e9;

interface SavingState {
  /** In traces. */
  saving?: { done: number; count: number };
  failure?: string | undefined;
  /** Whether the file goes to the leakage view, and not to the disk. */
  isForEvaluation?: boolean;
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

function nameOfFile(experiment: Experiment, kind: FileKind): string {
  if (kind === 'trs') return `${prefixOf(experiment)}traces.trs`;
  return prefixOf(experiment) + (isFobosFile(kind) ? kind : `${kind}.npy`);
}

function makeFile(
  experiment: Experiment,
  kind: FileKind,
  isForEvaluation: boolean,
  deliver: (file: File) => void,
): void {
  const { signal } = (controller = new AbortController());
  const { setup, count } = experiment;
  publish({ saving: { done: 0, count }, isForEvaluation });
  // Progress has a channel of its own, so its last messages could come after the file.
  let running = true;
  const end = (failure?: string): void => {
    running = false;
    if (!signal.aborted) publish({ failure, isForEvaluation });
  };
  recordFile(loadRecording(setup, count), kind, signal, (done) => {
    if (running && !signal.aborted) publish({ saving: { done, count }, isForEvaluation });
  }).then(
    (contents) => {
      deliver(new File([contents], nameOfFile(experiment, kind)));
      end();
    },
    (error: unknown) => end((error as Error).message),
  );
}

export function saveFile(experiment: Experiment, kind: FileKind): void {
  makeFile(experiment, kind, false, (file) => download(file.name, file));
}

/** A trace set holds the labels, the inputs and the sample rate, so it is the only file that is needed. */
export function evaluate(acquisition: Acquisition, description: Description): void {
  const { experiment } = acquisition;
  const { setup, count } = experiment;
  const most = Math.floor(MOST_BYTES / rowBytes('trs', { setup, description }));
  if (count > most) {
    const failure = `A page holds 2 GB, which is ${formatNumber(most)} of these traces. To evaluate them, record no more than that, or fewer rounds.`;
    publish({ failure, isForEvaluation: true });
    return;
  }
  makeFile(experiment, 'trs', true, (file) => {
    const classField = campaignOf(setup).withoutFixedClass ? undefined : LABEL_FIELD;
    handover.set({ name: nameOf(acquisition), file, classField });
    // Someone who has gone on to another view is left there.
    const { path, query } = currentAddress();
    if (path.startsWith('/oscilloscope')) navigate({ path: '/leakage', query: sharedQuery(query) });
  });
}

export function dismissFailure(): void {
  if (state.failure) publish({});
}

export function cancelSaving(): void {
  controller?.abort();
  publish({});
}

export function useSaving(): SavingState {
  return useSyncExternalStore(changes.subscribe, () => state);
}
