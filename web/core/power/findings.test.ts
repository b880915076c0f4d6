// The controls of the oscilloscope's t-test. scripts/docs/tables.test.ts runs the campaigns that leak.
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
