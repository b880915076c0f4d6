/** Answers about simulated power traces, and the first attack on them. */
import { digitText, ranking } from '../../attack/introduction/digit.ts';
import { countOnes } from '../../bits.ts';
import { requireDesign } from '../../catalogue.ts';
import { DEFAULT_AAD, inputsOf } from '../../power/inputs.ts';
import { DESIGN, setupFor, WHOLE_BLOCK } from '../../first-trace/setup.ts';
import { writesOf } from '../../first-trace/writes.ts';
import { DEFAULT_SETUP, defaultSetup } from '../../power/setup.ts';
import type { Setup } from '../../power/setup.ts';
import { fittedTo } from '../../simulation/examples.ts';
import { BLOCK_BYTES } from '../../simulation/stimulus.ts';
import type { OrderResult } from '../../statistics/result.ts';
import type { PowerQuery } from '../queries.ts';
import { required, simulated, yesOrNo } from './context.ts';
import type { Answerers, Context } from './context.ts';

async function testOf(setup: Setup, traces: number, { record }: Context): Promise<OrderResult> {
  const { result } = await record(setup, traces, { kind: 'tTest', order: 1 });
  return required(result.orders[0], 'The t-test gave no result.');
}

export const POWER: Answerers<PowerQuery> = {
  async leaks({ design: id, traces, masks }, context) {
    const design = requireDesign(id);
    const fixed = inputsOf(design.cipher, {
      ...fittedTo(design.cipher, context.stimulus),
      message: context.stimulus.message.subarray(0, BLOCK_BYTES),
      authentication: { aad: DEFAULT_AAD },
    });
    const setup = { ...defaultSetup(design), fixed, randomness: masks === 'on' };
    const test = await testOf(setup, traces, context);
    if (test.outcome === 'inconclusive') throw new Error(test.verdict);
    return yesOrNo(test.outcome === 'detected');
  },
  async flips({ cycle, count }, { simulator, stimulus }) {
    const writes = await writesOf(await simulator(), stimulus);
    const { after, flips, controlFlips } = required(
      writes.find((write) => write.cycle === cycle),
      `${DESIGN.id} writes no word in cycle ${cycle}.`,
    );
    const counts = { distance: flips, weight: countOnes([after]), power: flips + controlFlips };
    return simulated(counts[count]);
  },
  async tValue({ cycle, traces, noise }, context) {
    const span = { kind: 'cycles', first: cycle, last: cycle } as const;
    const [t = NaN] = (await testOf(setupFor(context.stimulus, { span, noise }), traces, context))
      .t;
    if (!Number.isFinite(t)) throw new Error('There is no t, because too little varies.');
    // To the decimal that the view shows.
    return simulated(Number(Math.abs(t).toFixed(1)));
  },
  async falseAlarms({ traces, beyond }, context) {
    const setup = setupFor(context.stimulus, { span: WHOLE_BLOCK, campaign: 'control' });
    const { t } = await testOf(setup, traces, context);
    return simulated(t.filter((value) => Math.abs(value) > beyond).length);
  },
  async predictedFlips({ guess, trace }, { firstAttack, stimulus: { key } }) {
    const { predictions } = await firstAttack({ ...DEFAULT_SETUP, key }, [trace]);
    const toggles = predictions[trace - 1]?.toggles[guess];
    return simulated(countOnes([required(toggles, `There is no trace ${trace}.`)]));
  },
  async bestGuess({ traces, noise }, { firstAttack, stimulus: { key } }) {
    const { tests } = await firstAttack({ ...DEFAULT_SETUP, key, noise }, [traces]);
    const [best] = tests.flatMap(ranking);
    return simulated(digitText(required(best, 'No guess was tested.').guess));
  },
};
