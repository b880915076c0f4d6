/** Runs tests one after another, and keeps their results. */
import { runTvla } from '../../tvla/browser.ts';
import type { TvlaProgress } from '../../tvla/result.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { Problem, Run, Trial } from './store.ts';

const SECONDS_BEFORE_ESTIMATE = 0.7;
/** Drawing takes time from the workers. */
const SECONDS_BETWEEN_COUNTS = 0.25;

const controllers = new Map<number, AbortController>();
let queue: Promise<void> = Promise.resolve();
let lastId = 0;

function updateRun(id: number, changes: Partial<Run>): void {
  updateSession({
    runs: currentSession().runs.map((run) => (run.id === id ? { ...run, ...changes } : run)),
  });
}

export function isActive({ status }: Run): boolean {
  return status === 'waiting' || status === 'running';
}

export function removeRun(id: number): void {
  controllers.get(id)?.abort();
  updateSession({ runs: currentSession().runs.filter((run) => run.id !== id) });
}

/** Keeps whatever curve had grown, marked as cancelled. */
export function cancelRuns(): void {
  for (const { id, result } of currentSession().runs.filter(isActive)) {
    controllers.get(id)?.abort();
    if (result) updateRun(id, { status: 'cancelled', sampleSet: undefined });
    else removeRun(id);
  }
}

function distinct(name: string): string {
  const taken = new Set(currentSession().runs.map((run) => run.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

async function perform(id: number, trial: Trial, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  updateRun(id, { trial, status: 'running' });
  let first: { at: number; tracesDone: number } | undefined;
  let shownAt = -Infinity;
  function onProgress({ tracesDone, traceCount, result }: TvlaProgress): void {
    const now = performance.now() / 1000;
    // The rate is taken from here on, since the time before went on starting workers.
    first ??= { at: now, tracesDone };
    if (signal.aborted || (!result && now - shownAt < SECONDS_BETWEEN_COUNTS)) return;
    shownAt = now;
    const rate = (tracesDone - first.tracesDone) / (now - first.at);
    const known = now - first.at > SECONDS_BEFORE_ESTIMATE && rate > 0;
    const secondsLeft = known ? (traceCount - tracesDone) / rate : undefined;
    updateRun(id, { progress: { tracesDone, traceCount, secondsLeft }, ...(result && { result }) });
  }
  const result = await runTvla(trial.capture, trial.settings, { signal, onProgress });
  if (!signal.aborted) updateRun(id, { result, status: 'done' });
}

export function startRun(
  { name, sampleSet }: Pick<Run, 'name' | 'sampleSet'>,
  prepare: (signal: AbortSignal) => Trial | Promise<Trial>,
  remedy: Problem['remedy'],
): void {
  const id = ++lastId;
  const controller = new AbortController();
  const { signal } = controller;
  controllers.set(id, controller);
  const run: Run = { id, name: distinct(name), sampleSet, status: 'waiting' };
  updateSession({ runs: [...currentSession().runs, run], problem: undefined });

  queue = queue.then(async () => {
    try {
      await perform(id, await prepare(signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      removeRun(id);
      updateSession({ problem: { text: `${name} was not tested. ${messageOf(error)}`, remedy } });
    } finally {
      controllers.delete(id);
    }
  });
}
