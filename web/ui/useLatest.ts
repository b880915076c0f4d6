import { useEffect, useRef, useState } from 'react';
import { tracked } from '../core/workers/activity.ts';

/** A long task may give up, by throwing, once it is no longer wanted. */
type Task<T> = (isWanted: () => boolean) => Promise<T>;

/**
 * The result of an asynchronous task, run again whenever `task` changes identity.
 *
 * One runs at a time, and only the newest waits its turn, so scrubbing never builds a backlog. The
 * last result stays until the next arrives. A failure is thrown to the view's boundary.
 */
export function useLatest<T>(task: Task<T> | undefined): T | undefined {
  const [outcome, setOutcome] = useState<{ value?: T; error?: Error }>({});
  const queue = useRef<{ wanted?: Task<T> | undefined; busy: boolean }>({ busy: false });

  useEffect(() => {
    const state = queue.current;
    state.wanted = task;
    async function drain(): Promise<void> {
      state.busy = true;
      for (let running; state.wanted && state.wanted !== running;) {
        const started = (running = state.wanted);
        try {
          setOutcome({ value: await started(() => state.wanted === started) });
        } catch (error) {
          // A task that nobody wants any more may well fail, its simulation being closed.
          if (state.wanted === started) setOutcome({ error: error as Error });
        }
      }
      state.busy = false;
    }
    if (!state.busy) void tracked(drain());
    return () => {
      state.wanted = undefined;
    };
  }, [task]);

  if (outcome.error) throw outcome.error;
  return outcome.value;
}
