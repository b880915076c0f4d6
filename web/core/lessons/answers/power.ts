/** Answers about simulated power traces. */
import { requireDesign } from '../../catalogue.ts';
import { defaultSetup } from '../../power/setup.ts';
import type { PowerQuery } from '../queries.ts';
import { yesOrNo } from './context.ts';
import type { Answerers } from './context.ts';

export const POWER: Answerers<PowerQuery> = {
  async leaks({ design, traces, masks }, { record }) {
    const setup = { ...defaultSetup(requireDesign(design)), randomness: masks === 'on' };
    const [test] = (await record(setup, traces, { kind: 'tTest', order: 1 })).result.orders;
    if (test?.outcome === 'inconclusive') throw new Error(test.verdict);
    return yesOrNo(test?.outcome === 'detected');
  },
};
