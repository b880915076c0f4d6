/** Answers about the Leakage view's sample captures. */
import { sampleTestOf } from '../../power/sampleLinks.ts';
import type { Outcome } from '../../statistics/result.ts';
import type { SampleQuery } from '../queries.ts';
import { required, simulated } from './context.ts';
import type { Answerers } from './context.ts';

const WORDS: Partial<Record<Outcome, string>> = { detected: 'yes', notDetected: 'no' };

export const SAMPLES: Answerers<SampleQuery> = {
  async sampleLeaks({ sample, steps, test }, { testSample }) {
    const link = [sample, ...steps, ...(test === 'pairs' ? [test] : [])].join(';');
    const { set, settings } = required(sampleTestOf(link), 'One of the steps is not known.');
    const { orders, pairs } = await testSample([set.id, set.companion.part], settings);
    const { outcome } = required(pairs ?? orders[0], 'The test has no result.');
    return simulated(WORDS[outcome] ?? 'inconclusive');
  },
};
