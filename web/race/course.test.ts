import { expect, test } from 'vitest';
import { requireDesign } from '../../hdl/catalogue.ts';
import { readJob } from '../ui/jobParams.ts';
import { encryptionActions } from '../engine/simulation.ts';
import { finished } from '../test-support/simulate.ts';
import { clockOf, fastCycleAt, positionOf } from './course.ts';
import { laneAt } from './lanes.ts';
import { PRESETS, RACERS, usualSpeed } from './raceParams.ts';
import { placeOf, ranked, resultOf, verdict } from './results.ts';
import { readerOf } from '../moments/readers/index.ts';
import { duration } from './words.ts';

async function run(design, bytes) {
  const { job } = readJob({}, bytes);
  const simulation = await finished(design, encryptionActions(job));
  return { simulation, job, progress: simulation.progress, output: await simulation.output() };
}

test.each(RACERS)('$id: a cycle’s position is the first that shows it', (design) => {
  const clock = clockOf(design);
  for (const mode of ['cycle', 'time']) {
    for (const cycle of [1, 2, 33, 211, 743, 3_034_127]) {
      const position = positionOf(clock, mode, cycle);
      expect(fastCycleAt(clock, mode, position)).toBeGreaterThanOrEqual(cycle);
      expect(fastCycleAt(clock, mode, position - 1)).toBeLessThan(cycle);
    }
  }
});

test.each(['seq32-4qr', 'seq32-1qr', 'comb-1qr', 'comb-4qr', 'unroll-5', 'pipe-2'])(
  '%s: a block’s rounds only grow, and reach 20',
  async (id) => {
    const live = await run(requireDesign(id), 128);
    const rounds = new Map();
    for (let cycle = 1; ; cycle++) {
      const { moment } = await laneAt(live, 'cycle', cycle);
      if (!moment) break;
      for (const { block, round } of readerOf(moment.design).blocksUnderWay(moment)) {
        expect(round).toBeGreaterThanOrEqual(rounds.get(block) ?? 0);
        rounds.set(block, round);
      }
    }
    expect(rounds.get(1)).toBe(20);
  },
);

test.each([256, 1280, 4096])(
  'the default rankings are each other’s reverse at %i bytes',
  async (bytes) => {
    const results = [];
    for (const design of PRESETS[0].designs.map(requireDesign))
      results.push(resultOf(design, (await run(design, bytes)).progress.reachedCycle));
    expect(ranked(results, 'time')).toEqual(ranked(results, 'cycle').reverse());
  },
);

test('a dead heat shares a place, and is no upset', () => {
  const results = ['pipe-4', 'pipe-5'].map((id) => resultOf(requireDesign(id), 55));
  expect(results.map((result) => placeOf(result, results, 'cycle'))).toEqual([1, 1]);
  expect(verdict(results)).toBe(
    'Here the clocks upset no ranking: pipe-4 takes 764 ns, and pipe-5 821 ns.',
  );
});

test('a race with masked designs gives their price, and plays faster', () => {
  const designs = ['seq32-4qr', 'ti-4qr', 'lc-4qr'].map(requireDesign);
  // At 212, 171 and 169 MHz these take 1, 10 and 30 μs.
  const results = [212, 1710, 5070].map((cycles, place) => resultOf(designs[place], cycles));
  expect(verdict(results)).toBe(
    'Masked carries move a bit at a time: ti-4qr and lc-4qr take 10.0 and 30.0 times as long as seq32-4qr.',
  );
  expect(usualSpeed(designs, 'time')).toBe(10_000);
  expect(usualSpeed(designs.slice(0, 1), 'time')).toBe(100);
  expect(usualSpeed([requireDesign('seq8-4qr')], 'cycle')).toBe(5);
});

test('durations keep three digits across a change of unit', () => {
  expect([0, 4.762, 999.4, 999.6, 14_224, 999_999].map(duration)).toEqual([
    '0 ns',
    '4.76 ns',
    '999 ns',
    '1.00 μs',
    '14.2 μs',
    '1.00 ms',
  ]);
});
