/** Experiments that run until their view shows others. The oscilloscope's go on while another view is open. */
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { inCycles, keyOf, tTestOf } from '../../core/power/experiment.ts';
import type {
  Assessment,
  Experiment,
  RecordingSource,
  TTestSpec,
} from '../../core/power/experiment.ts';
import { loadRecording } from '../../core/power/browser.ts';
import { runTogether } from '../../core/runner/browser.ts';
import type { SharedRun } from '../../core/runner/browser.ts';
import { currentAddress } from '../../ui/address.ts';
import { Changes } from '../../ui/changes.ts';
import { warnBeforeUnload } from '../../ui/warnBeforeUnload.ts';

export interface Acquisition {
  experiment: Experiment;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  tracesDone: number;
  /** So far. Its samples are numbered as cycles, unless they are parts. */
  assessment?: Assessment;
  failure?: string;
}

export interface Acquisitions {
  acquisitions: readonly Acquisition[];
  cancel: () => void;
  /** Runs again those that were cancelled or failed. */
  retry: () => void;
}

/** Long enough that a held key does not start workers at every step. */
const DEBOUNCE_MS = 60;
const LIVE = { intervalMs: 200, restPerWork: 30 };
const MOST_CACHED = 12;
/** A reload repeats a recording from its link, so leaving asks first only if it has run this long. */
const WARN_AFTER_MS = 10_000;

// Outside the component, so that coming back from the schematic or the source records nothing again.
const finished = { curves: new Map<string, Assessment>(), parts: new Map<string, Assessment>() };

/** Rankings have their own cache, so that stepping through many spikes does not evict their curve. */
function cacheOf({ setup }: Experiment): Map<string, Assessment> {
  return setup.span.kind === 'parts' ? finished.parts : finished.curves;
}

function currentView(): string | undefined {
  return currentAddress().path.split('/')[1];
}

function isRunning({ status }: Acquisition): boolean {
  return status === 'running';
}

function addToCache(experiment: Experiment, assessment: Assessment): void {
  const cache = cacheOf(experiment).set(keyOf(experiment), assessment);
  for (const key of [...cache.keys()].slice(0, -MOST_CACHED)) cache.delete(key);
}

function cachedOrNew(experiment: Experiment): Acquisition {
  const assessment = cacheOf(experiment).get(keyOf(experiment));
  return assessment
    ? { experiment, status: 'done', tracesDone: experiment.count, assessment }
    : { experiment, status: 'running', tracesDone: 0 };
}

/** Records the experiments in one pool, and reports each change to one of them. */
function record(
  experiments: Experiment[],
  leastMs: number,
  signal: AbortSignal,
  update: (experiment: Experiment, change: Partial<Acquisition>) => void,
): void {
  const fail = (experiment: Experiment, error: unknown): void =>
    update(experiment, { status: 'failed', failure: (error as Error).message });
  const runOf = (experiment: Experiment): SharedRun<RecordingSource, TTestSpec> => ({
    ...{ ...LIVE, leastMs },
    source: loadRecording(experiment.setup, experiment.count),
    statistic: tTestOf(experiment),
    onProgress({ tracesDone, soFar }) {
      if (soFar) update(experiment, { tracesDone, assessment: inCycles(experiment, soFar) });
    },
    onAnswer(answer) {
      const assessment = inCycles(experiment, answer);
      addToCache(experiment, assessment);
      update(experiment, { status: 'done', tracesDone: experiment.count, assessment });
    },
    onFailure: (error) => fail(experiment, error),
  });
  runTogether('recording', experiments.map(runOf), signal).catch((error: unknown) =>
    experiments.forEach((experiment) => fail(experiment, error)),
  );
}

/** The groups on screen, and those that were unfinished when the user went to another view. */
const groups = new Set<AcquisitionGroup>();

class AcquisitionGroup {
  readonly changes = new Changes();
  readonly key: string;
  acquisitions: readonly Acquisition[];
  isShown = false;
  startedAt = Infinity;
  #view: string | undefined;
  #controller: AbortController | undefined;

  constructor(experiments: readonly Experiment[]) {
    this.key = experiments.map(keyOf).join();
    this.acquisitions = experiments.map(cachedOrNew);
  }

  get isRunning(): boolean {
    return this.acquisitions.some(isRunning);
  }

  /** Records whichever acquisitions have not finished. */
  start(leastMs: number): void {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.startedAt = performance.now();
    this.#change((old) => (old.status === 'done' ? old : cachedOrNew(old.experiment)));
    const wanted = this.acquisitions.filter(isRunning).map(({ experiment }) => experiment);
    if (wanted.length === 0) return;

    const update = (experiment: Experiment, change: Partial<Acquisition>): void => {
      // A cancelled worker's last messages must not undo a recording that was started since.
      if (signal.aborted) return;
      this.#change((old) =>
        old.experiment === experiment && isRunning(old) ? { ...old, ...change } : old,
      );
    };
    const timer = setTimeout(() => record(wanted, leastMs, signal, update), DEBOUNCE_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      this.#change((old) => (isRunning(old) ? { ...old, status: 'cancelled' } : old));
    });
  }

  #change(changed: (old: Acquisition) => Acquisition): void {
    this.acquisitions = this.acquisitions.map(changed);
    this.changes.announce();
  }

  cancel(): void {
    this.#controller?.abort();
  }

  discard(): void {
    this.cancel();
    groups.delete(this);
  }

  show(leastMs: number): void {
    this.isShown = true;
    this.#view = currentView();
    if (groups.has(this) || this.acquisitions.length === 0) return;
    // Other settings take the place of whatever was left recording.
    for (const other of groups) if (!other.isShown && this.#replaces(other)) other.discard();
    groups.add(this);
    this.start(leastMs);
  }

  hide(): void {
    this.isShown = false;
    // After React's other effects, which may show it again.
    queueMicrotask(() => {
      const goesOn = this.#view === 'oscilloscope' && currentView() !== this.#view;
      const isDone = this.acquisitions.every(({ status }) => status === 'done');
      if (!this.isShown && (!goesOn || isDone)) this.discard();
    });
  }

  /** Ranking a spike's registers does not replace the curve that the spike is on. */
  #replaces(other: AcquisitionGroup): boolean {
    const isRanking = ({ acquisitions }: AcquisitionGroup): boolean =>
      acquisitions[0]?.experiment.setup.span.kind === 'parts';
    return !isRanking(this) || isRanking(other);
  }
}

warnBeforeUnload(() =>
  [...groups].some(
    ({ isRunning, startedAt }) => isRunning && performance.now() - startedAt > WARN_AFTER_MS,
  ),
);

/** Whether the user left the view before a recording had finished. */
export function hasBackgroundRecording(): boolean {
  return [...groups].some(({ isShown }) => !isShown);
}

export function forgetAcquisitions(): void {
  finished.curves.clear();
  for (const group of groups) if (!group.isRunning) group.discard();
}

/** `experiments` must keep its identity until one of them changes. */
export function useAcquisitions(experiments: readonly Experiment[], leastMs = 0): Acquisitions {
  const group = useMemo(() => {
    const fresh = new AcquisitionGroup(experiments);
    return [...groups].find(({ key }) => key === fresh.key) ?? fresh;
  }, [experiments]);

  useEffect(() => {
    group.show(leastMs);
    return () => group.hide();
  }, [group, leastMs]);

  return {
    acquisitions: useSyncExternalStore(group.changes.subscribe, () => group.acquisitions),
    cancel: () => group.cancel(),
    retry: () => group.start(leastMs),
  };
}
