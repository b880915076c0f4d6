import { useEffect, useEffectEvent, useState } from 'react';
import { attackInWorker } from '../../core/attack/browser.ts';
import { checkpointsOf } from '../../core/attack/conditions.ts';
import type { Conditions } from '../../core/attack/conditions.ts';
import type { Score } from '../../core/attack/score.ts';
import { TRIALS } from '../../core/attack/trials.ts';
import type { Trial } from '../../core/attack/trials.ts';

export interface Attempt {
  trial: Trial;
  /** One for each checkpoint reached. */
  scores: readonly Score[];
}

export interface Attacks {
  attempts: readonly Attempt[];
  /** How much of all the work is done, from 0 to 1. */
  progress: number;
  stopped: boolean;
  setStopped: (stopped: boolean) => void;
}

interface State {
  conditions: Conditions;
  attempts: readonly Attempt[];
  stopped: boolean;
  error?: Error;
}

function fresh(conditions: Conditions): State {
  return { conditions, attempts: TRIALS.map((trial) => ({ trial, scores: [] })), stopped: false };
}

/** A resumed attack starts again, and repeats the scores that it has given. */
function withScore(attempt: Attempt, score: Score): Attempt {
  const isNew = score.traces > (attempt.scores.at(-1)?.traces ?? 0);
  return isNew ? { ...attempt, scores: [...attempt.scores, score] } : attempt;
}

/** Runs every trial side by side, afresh when `conditions` changes identity. A failure is thrown. */
export function useAttacks(conditions: Conditions): Attacks {
  const [state, setState] = useState(() => fresh(conditions));
  if (state.conditions !== conditions) setState(fresh(conditions));
  const { attempts, stopped, error } = state;
  const checkpoints = checkpointsOf(conditions.budget).length;
  const unfinished = useEffectEvent(() =>
    attempts.filter(({ scores }) => scores.length < checkpoints),
  );

  useEffect(() => {
    if (stopped) return;
    const running = new AbortController();
    const update = (changes: (now: State) => Partial<State>): void => {
      if (running.signal.aborted) return;
      setState((now) => (now.conditions === conditions ? { ...now, ...changes(now) } : now));
    };
    for (const { trial } of unfinished()) {
      attackInWorker(trial, conditions, running.signal, (score) =>
        update((now) => ({
          attempts: now.attempts.map((one) => (one.trial === trial ? withScore(one, score) : one)),
        })),
      ).catch((failure: unknown) => update(() => ({ error: failure as Error })));
    }
    return () => running.abort();
  }, [conditions, stopped]);

  if (error) throw error;
  return {
    attempts,
    progress: attempts.flatMap(({ scores }) => scores).length / (attempts.length * checkpoints),
    stopped,
    setStopped: (wanted) => setState((now) => ({ ...now, stopped: wanted })),
  };
}
