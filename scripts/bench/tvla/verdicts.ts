/** How often each verdict is given to simulated captures, without a leak and with one. */
import { groupsOf } from '../../../build/statistics/statistics.js';
import { TTest } from '../../../web/core/statistics/tTest.ts';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import type { OrderSummary } from '../../../web/core/statistics/result.ts';
import { against, printResults, round } from '../report.ts';
import { NOISES, normal, seededUniform, stretchOf } from './noises.ts';
import type { Uniform } from './noises.ts';

const SETS = 1000;
const SETS_WITH_LEAK = 400;
const SAMPLES = 1000;
const MOST_FALSE_PERCENT = 2;

type Sizes = [fixed: number, random: number];
const SIZES: Sizes[] = [
  [3, 100],
  [10, 10],
  [30, 30],
  [30, 300],
  [500, 500],
  [50, 950],
  [950, 50],
  [500, 4500],
];

/** The order, the class sizes, and a value of the fixed class. The random class is standard normal. */
const LEAKS: Record<string, [order: number, Sizes, (uniform: Uniform) => number]> = {
  'Mean + 1.5σ': [1, [30, 30], (uniform) => normal(uniform) + 1.5],
  'Mean + 0.35σ': [1, [500, 500], (uniform) => normal(uniform) + 0.35],
  'Mean + 0.8σ': [1, [50, 950], (uniform) => normal(uniform) + 0.8],
  'σ × 1.3': [2, [500, 500], (uniform) => 1.3 * normal(uniform)],
  'σ × 0.8': [2, [500, 4500], (uniform) => 0.8 * normal(uniform)],
  'σ × 0.4': [2, [50, 950], (uniform) => 0.4 * normal(uniform)],
  'Skewness 0.7': [
    3,
    [2500, 2500],
    (uniform) => 0.705 * (NOISES.Exponential(uniform) - 1) + 0.709 * normal(uniform),
  ],
  'σ × 3': [2, [50, 950], (uniform) => 3 * normal(uniform)],
  'σ × 10': [2, [50, 50], (uniform) => 10 * normal(uniform)],
};

/** The classes are in random order. A leak is at the first sample. */
async function simulate(
  stretch: Float32Array,
  [fixed, random]: Sizes,
  sets: number,
  uniform: Uniform,
  leak?: (uniform: Uniform) => number,
): Promise<OrderSummary[][]> {
  const rows = fixed + random;
  const values = new Float32Array(rows * SAMPLES);
  const layout = { rows, columns: SAMPLES, rowStride: 4 * SAMPLES, columnStride: 4 };
  const bytes = new Uint8Array(values.buffer);
  const all = { start: 0, end: SAMPLES };
  const results = [];
  while (results.length < sets) {
    const classes = new Uint8Array(rows);
    for (let row = 0, fixedLeft = fixed; row < rows; row++) {
      const start = Math.floor(uniform() * (stretch.length - SAMPLES));
      values.set(stretch.subarray(start, start + SAMPLES), row * SAMPLES);
      if (uniform() * (rows - row) >= fixedLeft) classes[row] = 1;
      else {
        fixedLeft--;
        if (leak) values[row * SAMPLES] = leak(uniform);
      }
    }
    const sums = new TTest({ order: 3 }, { tested: all, read: all });
    const block = { bytes, type: 'f32', bigEndian: false, ...layout } as const;
    await sums.update(
      { groups: () => groupsOf(classes), read: () => [block] },
      { start: 0, end: rows },
    );
    results.push(sums.summary().orders);
    sums.free();
  }
  return results;
}

function percent(
  results: OrderSummary[][],
  order: number,
  holds: (test: OrderSummary) => boolean,
): number {
  const found = results.flat().filter((test) => test.order === order && holds(test));
  return round((100 * found.length) / results.length);
}

const detected = ({ outcome }: OrderSummary): boolean => outcome === 'detected';
const inconclusive = ({ outcome }: OrderSummary): boolean => outcome === 'inconclusive';

async function withoutLeak(): Promise<void> {
  const tables: Record<'detected' | 'inconclusive', Record<string, Record<string, string>>> = {
    detected: {},
    inconclusive: {},
  };
  let worst = 0;
  for (const [seed, name] of (Object.keys(NOISES) as (keyof typeof NOISES)[]).entries()) {
    const uniform = seededUniform(seed);
    const stretch = stretchOf(name, uniform);
    for (const sizes of SIZES) {
      const results = await simulate(stretch, sizes, SETS, uniform);
      const [alarms = [], doubts = []] = [detected, inconclusive].map((holds) =>
        [1, 2, 3].map((order) => percent(results, order, holds)),
      );
      worst = Math.max(worst, ...alarms);
      (tables.detected[name] ??= {})[sizes.join(':')] = alarms.join(' / ');
      (tables.inconclusive[name] ??= {})[sizes.join(':')] = doubts.map(Math.round).join(' / ');
    }
  }
  for (const [outcome, rows] of Object.entries(tables))
    printResults(
      `Simulated: % of ${SETS} leak-free sets of ${SAMPLES} samples ${outcome}, at orders 1 / 2 / 3`,
      rows,
    );
  console.log(`The most detected, %: ${against(worst, MOST_FALSE_PERCENT)}`);
}

async function withLeak(): Promise<void> {
  const uniform = seededUniform(100);
  const stretch = stretchOf('Gaussian', uniform);
  const rows: Record<string, object> = {};
  for (const [name, [order, sizes, leak]] of Object.entries(LEAKS)) {
    const results = await simulate(stretch, sizes, SETS_WITH_LEAK, uniform, leak);
    rows[name] = {
      order,
      classes: sizes.join(':'),
      'beyond ±4.5': percent(results, order, ({ crossings }) => crossings > 0),
      detected: percent(results, order, detected),
      inconclusive: percent(results, order, inconclusive),
    };
  }
  printResults(
    `Simulated: % of ${SETS_WITH_LEAK} sets with a leak at one of ${SAMPLES} samples`,
    rows,
  );
}

export async function benchVerdicts(): Promise<void> {
  nodePlatform();
  await withLeak();
  await withoutLeak();
}
