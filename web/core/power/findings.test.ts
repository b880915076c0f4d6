// The outcomes that docs/results/simulated-leakage.md explains. Each seed is fixed, so each t is too.
import { describe, expect, test } from 'vitest';
import { setupOf } from '../../test-support/oscilloscope.ts';
import { assessHere } from '../runner/same-thread/node.ts';
import { partsExperiment, rankParts } from './ranking.ts';

const rounds = (first, last) => ({ span: { kind: 'rounds', first, last } });
const experimentOf = (design, changes, order, count = 100_000) => ({
  setup: setupOf(design, changes),
  count,
  order,
});
const outcomesOf = ({ result }) => result.orders.map(({ outcome }) => outcome);

test.each([
  ['comb-4qr', {}, 1, 838.7, 1, /^u_block\.(initial|state)_q$/],
  ['ti-4qr', { randomness: false }, 1, 681.5, 70, /gen_unit\[0\].*addend_q$/],
  ['ti-4qr-free-running', {}, 1, 16.4, 253, /carry_q$/],
  ['ti-4qr-zero-carry', {}, 2, 5.4, 251, /carry_q$/],
  ['lc-4qr', {}, 1, 49.3, 816, /u_quarter\.c_q$/],
  ['lc-4qr-hardened', {}, 2, 32.0, 1572, /u_quarter\.b_q$/],
  ['ti-4qr', { ports: true, ...rounds(1, 1) }, 1, 529.1, 0, /^u_config\.counter_q$/],
  ['ti-4qr', { ports: true, ...rounds(20, 20) }, 1, 282.2, 2892, /^u_encrypt\.u_output\.out_q$/],
  ['ti-4qr', { model: 'glitch' }, 3, 19.4, 280, /u_adder$/],
  ['ti-prefix-4qr', { randomness: false }, 1, 441.5, 46, /u_adder\.augend_q$/],
  ['ti-prefix-4qr', { model: 'glitch' }, 2, 58.4, 43, /gen_level\[5\]\.u_level$/],
])(
  '%s %j first leaks at order %i, with |t| %f in cycle %i',
  async (design, changes, order, t, cycle, cause) => {
    const experiment = experimentOf(design, changes, order);
    const outcome = await assessHere(experiment);
    expect(outcomesOf(outcome)).toEqual([...Array(order - 1).fill('notDetected'), 'detected']);
    const { peak } = outcome.result.orders.at(-1);
    expect(Math.abs(peak.t)).toBeCloseTo(t, 1);
    expect(outcome.description.firstCycle + peak.sample).toBe(cycle);
    const [first] = rankParts(await assessHere(partsExperiment(experiment, cycle, order)));
    expect(first.name).toMatch(cause);
  },
);

test.each([
  ['two rounds', {}, 3],
  ['a random key', { campaign: 'key' }, 1],
  ['the whole block', rounds(1, 20), 1],
])('ti-4qr stays under the corrected threshold over %s', async (_, changes, order) => {
  const { result } = await assessHere(experimentOf('ti-4qr', changes, order));
  for (const { outcome, peak } of result.orders) {
    expect(outcome).toBe('notDetected');
    expect(Math.abs(peak.t)).toBeLessThan(result.correctedThreshold);
  }
});

test.each([
  ['two rounds', {}, 1_000_000, 2.8],
  ['the whole block', rounds(1, 20), 100_000, 3.4],
])('ti-prefix-4qr shows no first-order leakage over %s', async (_, changes, count, t) => {
  const { result } = await assessHere(experimentOf('ti-prefix-4qr', changes, 1, count));
  const [{ outcome, peak }] = result.orders;
  expect([outcome, Math.abs(peak.t)]).toEqual(['notDetected', expect.closeTo(t, 1)]);
});

describe('with the same inputs in both classes', () => {
  test.each([
    ['comb-4qr', { ports: true, ...rounds(1, 20) }],
    ['comb-4qr', { model: 'glitch' }],
    ['ti-4qr', { randomness: false }],
    ['ti-4qr-free-running', { model: 'weight' }],
    ['lc-4qr', {}],
    ['lc-4qr', { model: 'glitch' }],
    ['pfau-reg-x4', { ports: true, ...rounds(1, 20) }],
    ['pfau-mem-12', { model: 'glitch', ...rounds(1, 12) }],
    ['pfau-pipe', { model: 'weight', ...rounds(1, 20) }],
  ])('%s %j is quiet at every order', async (design, changes) => {
    const outcome = await assessHere(
      experimentOf(design, { campaign: 'control', ...changes }, 3, 20_000),
    );
    expect(outcomesOf(outcome)).toEqual(Array(3).fill('notDetected'));
  });

  test('t is standard normal', async () => {
    const { result } = await assessHere(experimentOf('lc-4qr', { campaign: 'control' }, 1, 20_000));
    const [{ t }] = result.orders;
    expect(t.reduce((sum, value) => sum + value ** 2, 0) / t.length).toBeCloseTo(1, 0.5);
  });

  test('an unmasked design has no register to blame', async () => {
    const experiment = experimentOf('comb-4qr', { campaign: 'control' }, 1, 1000);
    expect(rankParts(await assessHere(partsExperiment(experiment, 2, 1)))).toEqual([]);
  });
});

test('any number of jobs gives the same result, to the last bit', async () => {
  const experiment = experimentOf('ti-4qr-free-running', rounds(1, 1), 3, 30_001);
  const alone = await assessHere(experiment, 1);
  for (const jobs of [2, 5]) expect(await assessHere(experiment, jobs)).toEqual(alone);
});
