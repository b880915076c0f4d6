/** Experiments that run until the oscilloscope shows others, even while another view is open. */
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Experiment, Assessment } from '../../core/power/experiment.ts';
import { assessAll } from '../../core/power/browser.ts';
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
const SETTLE_MS = 60;
const MOST_KEPT = 12;
/** A reload repeats a recording from its link, so only one that has taken this long is worth a question. */
const WARN_AFTER_MS = 10_000;

// Outside the component, so that coming back from the schematic or the source records nothing again.
const finished = { curves: new Map<string, Assessment>(), parts: new Map<string, Assessment>() };

/** Apart, so that stepping through many spikes does not push out the curve that they belong to. */
function cacheOf({ setup }: Experiment): Map<string, Assessment> {
  return setup.span.kind === 'parts' ? finished.parts : finished.curves;
}

function keep(experiment: Experiment, assessment: Assessment): void {
  const cache = cacheOf(experiment).set(JSON.stringify(experiment), assessment);
  for (const key of [...cache.keys()].slice(0, -MOST_KEPT)) cache.delete(key);
}

function cachedOrNew(experiment: Experiment): Acquisition {
  const assessment = cacheOf(experiment).get(JSON.stringify(experiment));
  return assessment
    ? { experiment, status: 'done', tracesDone: experiment.count, assessment }
    : { experiment, status: 'running', tracesDone: 0 };
}

function inCycles({ setup }: Experiment, assessment: Assessment): Assessment {
  if (setup.span.kind === 'parts') return assessment;
  const { firstCycle } = assessment.description;
  const orders = assessment.result.orders.map(({ peak, confirmed, ...test }) => ({
    ...test,
    peak: peak && { ...peak, sample: peak.sample + firstCycle },
    confirmed: Int32Array.from(confirmed, (sample) => sample + firstCycle),
  }));
  return { ...assessment, result: { ...assessment.result, firstSample: firstCycle, orders } };
}

function record(
  first: readonly Acquisition[],
  leastMs: number,
  signal: AbortSignal,
  show: (acquisitions: readonly Acquisition[]) => void,
): void {
  let acquisitions = first;
  const wanted = first
    .filter(({ status }) => status === 'running')
    .map((acquisition) => acquisition.experiment);
  if (wanted.length === 0) return;

  function update(
    index: number | 'all',
    change: (experiment: Experiment) => Partial<Acquisition>,
  ): void {
    // A cancelled worker's last messages must not undo a recording that was started since.
    if (!acquisitions.some(({ status }) => status === 'running')) return;
    acquisitions = acquisitions.map((acquisition) =>
      acquisition.status === 'running' &&
      (index === 'all' || acquisition.experiment === wanted[index])
        ? { ...acquisition, ...change(acquisition.experiment) }
        : acquisition,
    );
    show(acquisitions);
  }
  function finish(experiment: Experiment, raw: Assessment): Partial<Acquisition> {
    const assessment = inCycles(experiment, raw);
    keep(experiment, assessment);
    return { status: 'done', tracesDone: experiment.count, assessment };
  }

  const timer = setTimeout(() => {
    assessAll(wanted, {
      signal,
      leastMs,
      onLive: (index, { tracesDone, outcome: assessment }) =>
        update(index, (experiment) => ({
          tracesDone,
          assessment: inCycles(experiment, assessment),
        })),
      onEnd: (index, ending) =>
        update(index, (experiment) =>
          'outcome' in ending
            ? finish(experiment, ending.outcome)
            : { status: 'failed', ...ending },
        ),
    }).catch((error: unknown) =>
      update('all', () => ({ status: 'failed', failure: (error as Error).message })),
    );
  }, SETTLE_MS);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    update('all', () => ({ status: 'cancelled' }));
  });
}

/** Those on screen, and those that were unfinished when the user went to another view. */
const recordings = new Set<Recording>();

class Recording {
  readonly changes = new Changes();
  readonly key: string;
  acquisitions: readonly Acquisition[];
  isShown = false;
  startedAt = Infinity;
  #controller: AbortController | undefined;

  constructor(experiments: readonly Experiment[]) {
    this.key = JSON.stringify(experiments);
    this.acquisitions = experiments.map(cachedOrNew);
  }

  get isRunning(): boolean {
    return this.acquisitions.some(({ status }) => status === 'running');
  }

  /** Records whichever acquisitions have not finished. */
  start(leastMs: number): void {
    this.cancel();
    this.#controller = new AbortController();
    this.startedAt = performance.now();
    const update = (acquisitions: readonly Acquisition[]): void => {
      this.acquisitions = acquisitions;
      this.changes.announce();
    };
    update(
      this.acquisitions.map((acquisition) =>
        acquisition.status === 'done' ? acquisition : cachedOrNew(acquisition.experiment),
      ),
    );
    record(this.acquisitions, leastMs, this.#controller.signal, update);
  }

  cancel(): void {
    this.#controller?.abort();
  }

  discard(): void {
    this.cancel();
    recordings.delete(this);
  }

  show(leastMs: number): void {
    this.isShown = true;
    if (recordings.has(this) || this.acquisitions.length === 0) return;
    // Other settings take the place of whatever was left recording.
    for (const other of recordings) if (!other.isShown && this.#replaces(other)) other.discard();
    recordings.add(this);
    this.start(leastMs);
  }

  hide(): void {
    this.isShown = false;
    // After React's other effects, which may show it again.
    queueMicrotask(() => {
      const isInView = currentAddress().path.split('/')[1] === 'oscilloscope';
      const isDone = this.acquisitions.every(({ status }) => status === 'done');
      if (!this.isShown && (isInView || isDone)) this.discard();
    });
  }

  /** Ranking a spike's registers does not replace the curve that the spike is on. */
  #replaces(other: Recording): boolean {
    const isRanking = ({ acquisitions }: Recording): boolean =>
      acquisitions[0]?.experiment.setup.span.kind === 'parts';
    return !isRanking(this) || isRanking(other);
  }
}

warnBeforeUnload(() =>
  [...recordings].some(
    ({ isRunning, startedAt }) => isRunning && performance.now() - startedAt > WARN_AFTER_MS,
  ),
);

/** Whether the user left the view before a recording had finished. */
export function hasBackgroundRecording(): boolean {
  return [...recordings].some(({ isShown }) => !isShown);
}

export function forgetAcquisitions(): void {
  finished.curves.clear();
  for (const recording of recordings) if (!recording.isRunning) recording.discard();
}

/** `experiments` must keep its identity until one of them changes. */
export function useAcquisitions(experiments: readonly Experiment[], leastMs = 0): Acquisitions {
  const recording = useMemo(() => {
    const fresh = new Recording(experiments);
    return [...recordings].find(({ key }) => key === fresh.key) ?? fresh;
  }, [experiments]);

  useEffect(() => {
    recording.show(leastMs);
    return () => recording.hide();
  }, [recording, leastMs]);

  return {
    acquisitions: useSyncExternalStore(recording.changes.subscribe, () => recording.acquisitions),
    cancel: () => recording.cancel(),
    retry: () => recording.start(leastMs),
  };
}
