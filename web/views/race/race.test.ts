import { expect, test } from 'vitest';
import { CHACHA_DESIGNS, requireDesign } from '../../core/catalogue.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { finished } from '../../test-support/simulate.ts';
import { allPublished, clockOf } from './clocks.ts';
import { fastCycleAt, positionOf } from './timeBase.ts';
import { laneAt, lastPosition } from './lanes.ts';
import { PRESETS, sceneOf, usualSpeed } from './raceParams.ts';
import { verdict } from './verdict.ts';
import { placeOf, ranked, resultOf, standingsOf } from './results.ts';
import { readerOf } from '../../hardware/families/readers.ts';
import { cycleCount, duration, rate } from './captions.ts';
import { clocksNote } from './provenance.ts';
import { raceLayout } from './layout.ts';

async function run(design, bytes) {
  const { stimulus } = readStimulus({}, bytes);
  const simulation = await finished(design, stimulusActions(design, stimulus));
  return { simulation, stimulus, progress: simulation.progress, output: await simulation.output() };
}

const BY_CYCLE = { mode: 'cycle', source: 'published' };
const BY_TIME = { mode: 'time', source: 'published' };

test.each(CHACHA_DESIGNS)('$id: a cycle’s position is the first that shows it', (design) => {
  const sources = allPublished([design]) ? ['published', 'measured'] : ['measured'];
  for (const [mode, clock] of sources.flatMap((source) =>
    ['cycle', 'time'].map((mode) => [mode, clockOf(design, source)]),
  )) {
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
      const { snapshot } = await laneAt(live, BY_CYCLE, cycle);
      if (!snapshot) break;
      for (const { block, round } of readerOf(snapshot.design).blocksUnderWay(snapshot)) {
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
      results.push(resultOf(design, 'published', (await run(design, bytes)).progress.reachedCycle));
    expect(ranked(results, 'time')).toEqual(ranked(results, 'cycle').reverse());
  },
);

test.each([BY_CYCLE, BY_TIME])(
  'by $mode, a place is shown only once its lane has finished, and is then final',
  async (timeBase) => {
    const runs = await Promise.all(PRESETS[0].designs.map((id) => run(requireDesign(id), 256)));
    const totals = runs.map(({ simulation, progress }) =>
      resultOf(simulation.design, 'published', progress.reachedCycle),
    );
    const ids = (results) => results.map(({ design }) => design.id);
    const final = { cycle: PRESETS[0].designs, time: PRESETS[0].designs.toReversed() };
    const finishes = runs.map((each) => lastPosition([each], timeBase));
    for (const position of [0, ...finishes.flatMap((finish) => [finish - 1, finish])]) {
      const lanes = await Promise.all(runs.map((each) => laneAt(each, timeBase, position)));
      const home = finishes.filter((finish) => finish <= position).length;
      const [usual, asked] = [false, true].map((ask) =>
        standingsOf(lanes, timeBase.mode, ask, totals),
      );
      for (const mode of ['cycle', 'time']) {
        const count = mode === timeBase.mode || home === 4 ? home : 0;
        expect(ids(usual[mode])).toEqual(final[mode].slice(0, count));
      }
      expect([ids(asked.cycle), ids(asked.time)]).toEqual([
        final.cycle,
        home === 4 ? final.time : [],
      ]);
    }
  },
);

test('a link with settings or inputs, but no scene, is for the full race', () => {
  const first = [{}, { present: '1' }, { scene: 'pair', at: '9', zeros: '64' }];
  expect(first.map(sceneOf)).toEqual(Array(3).fill('pair'));
  expect([{ at: '9' }, { ask: '1' }, { zeros: '64' }].map(sceneOf)).toEqual(Array(3).fill('lanes'));
});

test('a dead heat shares a place, and is no upset', () => {
  const results = ['pipe-4', 'pipe-5'].map((id) => resultOf(requireDesign(id), 'published', 55));
  expect(results.map((result) => placeOf(result, results, 'cycle'))).toEqual([1, 1]);
  expect(verdict(results)).toBe(
    'The cycles are equal, so the clock decides: “Pipelined, 4 stages” takes 764 ns, and “Pipelined, 5 stages” 821 ns.',
  );
});

test('a race with masked designs gives their price, and plays faster', () => {
  const designs = ['seq32-4qr', 'ti-4qr', 'lc-4qr'].map(requireDesign);
  // At 212, 171 and 169 MHz these take 1, 10 and 30 μs.
  const results = [212, 1710, 5070].map((cycles, place) =>
    resultOf(designs[place], 'published', cycles),
  );
  expect(verdict(results)).toBe(
    'Masked carries move one bit a cycle: the masked designs take 10.0 and 30.0 times as long as “Sequential, 32-bit, 4 units”.',
  );
  expect(usualSpeed(designs, BY_TIME)).toBe(10_000);
  expect(usualSpeed(designs.slice(0, 1), BY_TIME)).toBe(100);
  expect(usualSpeed([requireDesign('seq8-4qr')], BY_CYCLE)).toBe(5);
});

test('a tree is not said to move its carries a bit at a time', () => {
  const race = (times) =>
    verdict(
      Object.entries(times).map(([id, nanoseconds]) => ({
        ...resultOf(requireDesign(id), 'measured', nanoseconds),
        nanoseconds,
      })),
    );
  expect(race({ 'ti-4qr': 400, 'ti-prefix-4qr': 100 })).toContain(
    'six: “Threshold masking, 4 units” takes 4.0 times as long',
  );
  expect(race({ 'comb-4qr': 10, 'ti-prefix-4qr': 100 })).toContain('fewer cycles is faster');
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

test.each(CHACHA_DESIGNS)(
  '$id: the cycles and the clock on screen give the time on screen',
  (design) => {
    const shown = (text) => parseFloat(text.replaceAll(',', ''));
    const inMicroseconds = (text) => shown(text) * { ns: 1e-3, μs: 1, ms: 1e3 }[text.slice(-2)];
    for (const source of allPublished([design]) ? ['published', 'measured'] : ['measured'])
      for (const fastCycle of [35, 109, 241, 4001, 3_034_127]) {
        const result = resultOf(design, source, fastCycle);
        const { clock, cycles, nanoseconds } = result;
        const divided = shown(cycleCount(clock, cycles)) / shown(rate(clock.mhz));
        // Half a unit in a time's third digit, and a little for the fraction of a slow cycle.
        expect(Math.abs(divided / inMicroseconds(duration(nanoseconds)) - 1)).toBeLessThan(0.007);
        expect(clocksNote([result], source)).toContain(clock.provenance);
        expect(clocksNote([result], source)).toContain(clock.part);
      }
  },
);

test('no verdict says that a design takes 1 times as long, or 0% longer', () => {
  for (const one of CHACHA_DESIGNS)
    for (const other of CHACHA_DESIGNS.filter((design) => design !== one))
      for (const nanoseconds of [1000, 1001, 1030]) {
        const results = [
          { ...resultOf(one, 'measured', 64), nanoseconds: 1000 },
          { ...resultOf(other, 'measured', 64), nanoseconds },
        ];
        expect(verdict(results)).not.toMatch(/\b[01](\.0)? times|\b0%|\b1 (slow )?cycles/);
      }
});

test.each([
  ['a projector', { width: 1248, height: 592 }, 1],
  ['an old projector', { width: 992, height: 545 }, 1],
  ['a zoomed laptop', { width: 1069, height: 391 }, 0.6],
])('every preset fits %s', (_, space, smallest) => {
  for (const { title, designs } of PRESETS) {
    const { height, scale } = raceLayout(
      space,
      { least: 0.565, usual: 1 },
      designs.map(requireDesign),
    );
    expect(height * scale, title).toBeLessThan(space.height + 1);
    // A sequential lane has two rows where it is narrow, and is drawn smaller to avoid that.
    if (!designs.some((id) => id.startsWith('seq')))
      expect(scale, title).toBeGreaterThanOrEqual(smallest);
  }
});
