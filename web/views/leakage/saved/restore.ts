/** Brings back the stored results, once for each load of the page. */
import { insertRun } from '../session/runs.ts';
import { startSample } from '../session/samples.ts';
import { updateSession } from '../session/store.ts';
import { storedRuns } from './storage.ts';

/** A browser's storage can hang. Results that come later are still added. */
const MOST_WAIT_MS = 5000;

let started = false;

export async function restoreRuns(): Promise<void> {
  if (started) return;
  started = true;
  const timer = setTimeout(() => updateSession({ restored: true }), MOST_WAIT_MS);
  for (const run of await storedRuns()) {
    if (run.sampleSet) startSample(run.sampleSet, { id: run.id, isAutomatic: true });
    else if (run.result) insertRun(run);
  }
  clearTimeout(timer);
  updateSession({ restored: true });
}
