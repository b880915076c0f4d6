/** Runs tests one after another, and keeps their results. */
import type { Progress } from '../../../core/runner/request.ts';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { deleteStored, isUnstored, storeRun } from '../saved/storage.ts';
import { foundSettings, runTvla } from './analyses.ts';
import { recordOf } from './record.ts';
import { currentSession, messageOf, updateRun, updateSession } from './store.ts';
import type { TestSetup } from './record.ts';
import type { Problem, Run } from './store.ts';

const SECONDS_BEFORE_ESTIMATE = 0.7;
/** Progress is redrawn no more often than this, since drawing takes processor time from the workers. */
const SECONDS_BETWEEN_COUNTS = 0.25;

const unfinished = new Map<string, { controller: AbortController; remedy: Problem['remedy'] }>();
let queue: Promise<void> = Promise.resolve();
let lastTime = 0;

export function isActive({ status }: Run): boolean {
  return status === 'waiting' || status === 'running';
}

// Sample sets are left out, since a reload tests them again quickly.
warnBeforeUnload(() =>
  currentSession().runs.some((run) => !run.sampleSet && (isActive(run) || isUnstored(run))),
);

export function newRunId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
}

function distinct(name: string): string {
  const taken = new Set(currentSession().runs.map((run) => run.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

export function insertRun(run: Run, place = currentSession().runs.length): void {
  const named = { ...run, name: distinct(run.name) };
  updateSession({ runs: currentSession().runs.toSpliced(place, 0, named) });
}

function dropRun(id: string): void {
  unfinished.get(id)?.controller.abort();
  updateSession({ runs: currentSession().runs.filter((run) => run.id !== id) });
}

/** Changes a run that has ended, in the browser's storage too. */
export function keepRun(id: string, changes: Partial<Run> = {}): void {
  updateRun(id, changes);
  currentSession()
    .runs.filter((run) => run.id === id)
    .forEach(storeRun);
}

/** Adds a result that was made elsewhere. */
export function addResult(run: Omit<Run, 'id'>): void {
  const id = newRunId();
  insertRun({ ...run, id });
  updateSession({ added: id });
  keepRun(id);
}

/** A cancelled run stops counting as a sample set, since that set's link shows the whole result. */
const CANCELLED = { status: 'cancelled', sampleSet: undefined, progress: undefined } as const;

export function removeRun(id: string): void {
  const { runs, removed } = currentSession();
  const place = runs.findIndex((run) => run.id === id);
  const run = runs[place];
  if (!run) return;
  dropRun(id);
  deleteStored(run);
  const kept = isActive(run) ? { ...run, ...CANCELLED } : run;
  updateSession({ removed: [...removed, { run: kept, place }] });
}

/** Brings back the result that was removed last, and gives its id. */
export function undoRemoval(): string | undefined {
  const { runs, removed } = currentSession();
  const latest = removed.at(-1);
  if (!latest) return undefined;
  const { run, place } = latest;
  updateSession({ removed: removed.slice(0, -1) });
  const duplicate = run.sampleSet && runs.find(({ sampleSet }) => sampleSet === run.sampleSet);
  if (!duplicate) insertRun(run, place);
  const { id } = duplicate || run;
  keepRun(id, { hidden: false });
  return id;
}

/**
 * Stops this run and every sample set; the user's other captures keep their turn. Any curve that had
 * grown is kept, marked as cancelled. With none, the files and settings go back to the form.
 */
export function cancelRun(chosen: string): void {
  for (const run of currentSession().runs.filter(isActive)) {
    if (run.id !== chosen && (!run.sampleSet || run.hidden)) continue;
    const { controller, remedy } = unfinished.get(run.id) ?? {};
    controller?.abort();
    if (run.sampleSet) deleteStored(run);
    if (run.result) keepRun(run.id, CANCELLED);
    else dropRun(run.id);
    if (!run.result && !run.sampleSet) remedy?.act();
  }
}

/** Passes on a run's progress, with the time that is left, no more often than is worth drawing. */
export function progressMeter<Result>(
  show: (changes: Pick<Run, 'progress'> & { result?: Result }) => unknown,
): (progress: Progress<{ result: Result }>) => void {
  let first: { at: number; tracesDone: number } | undefined;
  let shownAt = -Infinity;
  return ({ tracesDone, traceCount, stage, soFar }) => {
    const now = performance.now() / 1000;
    // The rate is taken from here on, since the time before went on starting workers.
    first ??= { at: now, tracesDone };
    if (!soFar && now - shownAt < SECONDS_BETWEEN_COUNTS) return;
    shownAt = now;
    const rate = (tracesDone - first.tracesDone) / (now - first.at);
    const known = now - first.at > SECONDS_BEFORE_ESTIMATE && rate > 0;
    const secondsLeft = known ? (traceCount - tracesDone) / rate : undefined;
    show({ progress: { tracesDone, traceCount, stage, secondsLeft }, ...soFar });
  };
}

async function runTest(id: string, setup: TestSetup, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  updateRun(id, { setup, record: recordOf(setup), status: 'running' });
  const onProgress = progressMeter<TvlaResult>(
    (changes) => signal.aborted || updateRun(id, changes),
  );
  const result = await runTvla(setup, signal, onProgress);
  const found = { ...setup, ...foundSettings(setup.settings, result) };
  if (!signal.aborted) keepRun(id, { result, setup: found, status: 'done', progress: undefined });
}

/** `remedy` is offered if the run fails. A run that a link or a reload starts `isAutomatic`. */
export function startRun(
  {
    name,
    sampleSet,
    id = newRunId(),
    isAutomatic,
  }: Pick<Run, 'name' | 'sampleSet'> & { id?: string; isAutomatic?: boolean },
  prepare: (signal: AbortSignal) => TestSetup | Promise<TestSetup>,
  remedy: Problem['remedy'],
): void {
  const controller = new AbortController();
  const { signal } = controller;
  unfinished.set(id, { controller, remedy });
  insertRun({ id, name, sampleSet, status: 'waiting' });
  if (!isAutomatic) updateSession({ added: id, problem: undefined });

  queue = queue.then(async () => {
    try {
      await runTest(id, await prepare(signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      dropRun(id);
      updateSession({ problem: { text: `${name} was not tested. ${messageOf(error)}`, remedy } });
    } finally {
      unfinished.delete(id);
    }
  });
}
