/** Experiments that run for as long as they are on the screen. */
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Experiment, Outcome } from '../scope/assess.ts';
import { assessAll } from '../scope/browser.ts';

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

export function forgetTakes(): void {
  finished.curves.clear();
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

/** `experiments` must keep its identity until one of them changes. */
export function useTakes(experiments: readonly Experiment[], leastMs = 0): Takes {
  const [attempt, setAttempt] = useState(0);
  const start = useMemo(
    () => ({ attempt, takes: experiments.map(firstTake) }),
    [experiments, attempt],
  );
  const [latest, setLatest] = useState<{ start: typeof start; takes: readonly Take[] }>();
  const running = useRef<AbortController>(undefined);

  useEffect(() => {
    const controller = (running.current = new AbortController());
    let isWanted = true;
    record(start.takes, leastMs, controller.signal, (takes) => {
      if (isWanted) setLatest({ start, takes });
    });
    return () => {
      isWanted = false;
      controller.abort();
    };
  }, [start, leastMs]);

  return {
    takes: latest?.start === start ? latest.takes : start.takes,
    cancel: () => running.current?.abort(),
    retry: () => setAttempt(attempt + 1),
  };
}
