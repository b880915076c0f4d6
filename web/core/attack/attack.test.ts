import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { Attack } from '../../../build/attack/attack.js';
import { nodeRecorder } from '../power/node.ts';
import { checkpointsOf } from './conditions.ts';
import { attackHere } from './node.ts';
import { runAttack, setupOf } from './run.ts';
import { keyOf, recoveredAt, scoreOf } from './score.ts';
import { trialOf } from './trials.ts';

const key = createHash('sha256').update('a key to recover').digest();
const words = Array.from({ length: 8 }, (_, word) => key.readUInt32LE(4 * word));
const conditions = { key, noise: 4, seed: 1, budget: 20_000 };
const lastOf = async (id) => (await attackHere(trialOf(id), conditions)).at(-1);

describe('with 20,000 traces', () => {
  test.each(['seq-pieces', 'ti-unmasked', 'prefix-unmasked'])(
    '%s ranks every true piece first',
    async (id) => {
      const last = await lastOf(id);
      expect(last.words).toEqual(words);
      expect(Buffer.from(keyOf(last.words))).toEqual(key);
      expect(last.correctBits).toBe(256);
      expect(new Set(last.ranks.map(({ rank }) => rank))).toEqual(new Set([1]));
    },
  );

  test('annealing recovers the key of comb-4qr', async () => {
    const last = await lastOf('comb-annealing');
    expect(last.words).toEqual(words);
    // A column's 128 toggles vary by 32, all four by 128, and the noise by 16.
    for (const found of last.correlations) expect(found).toBeCloseTo(Math.sqrt(32 / 144), 1);
  });

  test.each(['comb-pieces', 'ti-pieces', 'ti-annealing', 'prefix-pieces'])(
    '%s does as chance does',
    async (id) => {
      const last = await lastOf(id);
      // Three standard deviations of 256 fair coins.
      expect(Math.abs(last.correctBits - 128)).toBeLessThanOrEqual(24);
      expect(last.wrong).not.toContain(0);
      expect(last.correlations.filter((found) => found > 0.05)).toEqual([]);
    },
  );
});

test('the attack is given samples, counters and nonces, and the key only marks it', async () => {
  const trial = trialOf('seq-pieces');
  const few = { ...conditions, budget: 1500 };
  const expected = await attackHere(trial, few);

  const recorder = await nodeRecorder(setupOf(trial, few));
  const inputs = Buffer.from(recorder.inputs({ start: 0, end: 1500 }));
  const add = vi.spyOn(Attack.prototype, 'add');
  const scores = [...runAttack(recorder, trial, { ...few, key: key.map((byte) => ~byte) })];

  const rows = Array.from({ length: 1500 }, (_, row) =>
    inputs.subarray(120 * row).subarray(32, 48),
  );
  expect(Buffer.concat(add.mock.calls.map(([, given]) => given))).toEqual(Buffer.concat(rows));
  expect(scores.map(({ words }) => words)).toEqual(expected.map(({ words }) => words));
  expect(scores.at(-1).correctBits).toBe(256 - expected.at(-1).correctBits);
  add.mockRestore();
});

test('a run repeats itself for one seed, and not for another', async () => {
  const run = (seed) => attackHere(trialOf('comb-annealing'), { ...conditions, seed, budget: 150 });
  expect(await run(1)).toEqual(await run(1));
  expect(await run(1)).not.toEqual(await run(2));
});

test('a rank counts the guesses that do as well as the true one', () => {
  // Word 1 plus the offset is 0x10, and word 5 is 0x80000000: the true guess is binary 110.
  const trueKey = new Uint8Array(32);
  trueKey[4] = 0x0f;
  trueKey[23] = 0x80;
  const correlations = [0, 0.3, 0, 0.2, 0, -0.9, 0.2, 0.1];
  const pieces = [{ column: 1, offset: 1, masks: [0x18, 0x80000000], correlations }];
  const score = scoreOf({ key: Array(8).fill(0), pieces, correlations: [], tried: 8 }, trueKey, 9);
  expect(score.ranks).toEqual([{ column: 1, rank: 3, guesses: 8 }]);
  expect(score.wrong).toEqual([0, 0x0f, 0, 0, 0, 0x80000000, 0, 0]);
  expect(score.correctBits).toBe(251);
});

test('a key counts as recovered from when it stays right', () => {
  const at = (...bits) => recoveredAt(bits.map((correctBits, traces) => ({ correctBits, traces })));
  expect([at(), at(256, 255), at(256), at(256, 254, 256, 256)]).toEqual([
    undefined,
    undefined,
    0,
    2,
  ]);
});

test('guesses come at round numbers of traces, and at the budget', () => {
  expect(checkpointsOf(100)).toEqual([100]);
  expect(checkpointsOf(555)).toEqual([100, 150, 200, 300, 500, 555]);
});
