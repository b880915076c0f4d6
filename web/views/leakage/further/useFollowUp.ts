import { useLayoutEffect } from 'react';
import { useParams } from '../../../ui/params.ts';
import { useStore } from '../../../ui/store.ts';
import { RESULT_PARAMS } from '../params.ts';
import type { Finding } from '../results/findings.ts';
import { FOLLOW_UP_PARAMS, followUpStore, withUsualTests } from './store.ts';
import type { FollowUp } from './store.ts';

/** The next step that the address names. A link's is of the chosen result, once that has its files. */
export function useFollowUp(findings: readonly Finding[]): FollowUp | undefined {
  const [{ next, pre }] = useParams(FOLLOW_UP_PARAMS);
  const [{ result }] = useParams(RESULT_PARAMS);
  const followUp = useStore(followUpStore);
  const { status, setup: chosen } = findings[result - 1] ?? findings.at(-1) ?? {};
  const linked = status === 'done' ? chosen : undefined;

  useLayoutEffect(() => {
    if (next === '') return;
    const open = followUpStore.get();
    const setup = open?.setup ?? (linked && (next === 'tests' ? withUsualTests(linked) : linked));
    if (!setup || (open?.screen === next && pre.join() === (setup.settings.steps ?? []).join()))
      return;
    const settings = { ...setup.settings, steps: pre.length > 0 ? pre : undefined };
    followUpStore.set({ ...open, screen: next, setup: { ...setup, settings } });
  }, [next, pre, linked]);

  // What was left by the browser's Back must not come up under a link to another result.
  useLayoutEffect(() => {
    if (next === '') followUpStore.set(undefined);
  }, [next]);

  return next === '' ? undefined : followUp;
}
