/** Experiments that run until the oscilloscope shows others, even while another view is open. */
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Experiment, Outcome } from '../../core/power/assess.ts';
import { assessAll } from '../../core/power/browser.ts';
import { currentAddress } from '../../ui/address.ts';
import { Changes } from '../../ui/changes.ts';
import { warnBeforeUnload } from '../../ui/warnBeforeUnload.ts';

export interface Take {
  experiment: Experiment;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  tracesDone: number;
  /** So far. Its samples are numbered as cycles, unless they are parts. */
  outcome?: Outcome;
  failure?: string;
}

export interface Takes {
  takes: readonly Take[];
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
const finished = { curves: new Map<string, Outcome>(), parts: new Map<string, Outcome>() };

/** Apart, so that stepping through many spikes does not push out the curve that they belong to. */
function shelfOf({ setup }: Experiment): Map<string, Outcome> {
  return setup.span.kind === 'parts' ? finished.parts : finished.curves;
}

function keep(experiment: Experiment, outcome: Outcome): void {
  const shelf = shelfOf(experiment).set(JSON.stringify(experiment), outcome);
  for (const key of [...shelf.keys()].slice(0, -MOST_KEPT)) shelf.delete(key);
}

function firstTake(experiment: Experiment): Take {
  const outcome = shelfOf(experiment).get(JSON.stringify(experiment));
  return outcome
    ? { experiment, status: 'done', tracesDone: experiment.count, outcome }
    : { experiment, status: 'running', tracesDone: 0 };
}

function inCycles({ setup }: Experiment, outcome: Outcome): Outcome {
  if (setup.span.kind === 'parts') return outcome;
  const { firstCycle } = outcome.description;
  const orders = outcome.result.orders.map(({ peak, confirmed, ...test }) => ({
    ...test,
    peak: peak && { ...peak, sample: peak.sample + firstCycle },
    confirmed: Int32Array.from(confirmed, (sample) => sample + firstCycle),
  }));
  return { ...outcome, result: { ...outcome.result, firstSample: firstCycle, orders } };
}

function record(
  first: readonly Take[],
  leastMs: number,
  signal: AbortSignal,
  show: (takes: readonly Take[]) => void,
): void {
  let takes = first;
  const wanted = first.filter(({ status }) => status === 'running').map((take) => take.experiment);
  if (wanted.length === 0) return;

  function update(index: number | 'all', change: (experiment: Experiment) => Partial<Take>): void {
    // A cancelled worker's last messages must not undo a recording that was started since.
    if (!takes.some(({ status }) => status === 'running')) return;
    takes = takes.map((take) =>
      take.status === 'running' && (index === 'all' || take.experiment === wanted[index])
        ? { ...take, ...change(take.experiment) }
        : take,
    );
    show(takes);
  }
  function finish(experiment: Experiment, raw: Outcome): Partial<Take> {
    const outcome = inCycles(experiment, raw);
    keep(experiment, outcome);
    return { status: 'done', tracesDone: experiment.count, outcome };
  }

  const timer = setTimeout(() => {
    assessAll(wanted, {
      signal,
      leastMs,
      onLive: (index, { tracesDone, outcome }) =>
        update(index, (experiment) => ({ tracesDone, outcome: inCycles(experiment, outcome) })),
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
  takes: readonly Take[];
  isShown = false;
  startedAt = Infinity;
  #controller: AbortController | undefined;

  constructor(experiments: readonly Experiment[]) {
    this.key = JSON.stringify(experiments);
    this.takes = experiments.map(firstTake);
  }

  get isRunning(): boolean {
    return this.takes.some(({ status }) => status === 'running');
  }

  /** Records whichever takes have not finished. */
  start(leastMs: number): void {
    this.cancel();
    this.#controller = new AbortController();
    this.startedAt = performance.now();
    const update = (takes: readonly Take[]): void => {
      this.takes = takes;
      this.changes.announce();
    };
    update(this.takes.map((take) => (take.status === 'done' ? take : firstTake(take.experiment))));
    record(this.takes, leastMs, this.#controller.signal, update);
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
    if (recordings.has(this) || this.takes.length === 0) return;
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
      const isDone = this.takes.every(({ status }) => status === 'done');
      if (!this.isShown && (isInView || isDone)) this.discard();
    });
  }

  /** Ranking a spike's registers does not replace the curve that the spike is on. */
  #replaces(other: Recording): boolean {
    const isRanking = ({ takes }: Recording): boolean =>
      takes[0]?.experiment.setup.span.kind === 'parts';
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

export function forgetTakes(): void {
  finished.curves.clear();
  for (const recording of recordings) if (!recording.isRunning) recording.discard();
}

/** `experiments` must keep its identity until one of them changes. */
export function useTakes(experiments: readonly Experiment[], leastMs = 0): Takes {
  const recording = useMemo(() => {
    const fresh = new Recording(experiments);
    return [...recordings].find(({ key }) => key === fresh.key) ?? fresh;
  }, [experiments]);

  useEffect(() => {
    recording.show(leastMs);
    return () => recording.hide();
  }, [recording, leastMs]);

  return {
    takes: useSyncExternalStore(recording.changes.subscribe, () => recording.takes),
    cancel: () => recording.cancel(),
    retry: () => recording.start(leastMs),
  };
}
