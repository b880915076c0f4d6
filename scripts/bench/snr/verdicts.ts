/** How often the SNR and the specific t-test give each verdict, without a leak and with one. */
import type { Variable } from '../../../build/statistics/statistics.js';
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { ByValue } from '../../../web/core/statistics/by-value/byValue.ts';
import type { Outcome } from '../../../web/core/statistics/result.ts';
import { processedRows } from '../../../web/core/statistics/feeder.ts';
import { withSteps } from '../../../web/core/statistics/prepare.ts';
import { weight } from '../cpa/aes.ts';
import { against, printResults, round } from '../report.ts';
import { sourceOf } from '../tvla/inMemory.ts';
import { NOISES, seededUniform, stretchOf } from '../tvla/noises.ts';
import type { Uniform } from '../tvla/noises.ts';

const SETS = 1000;
const SETS_WITH_LEAK = 200;
const SAMPLES = 500;
/** Each set has new inputs, and every so many have new traces too. */
const SETS_PER_NOISE = 10;
const MOST_FALSE_PERCENT = 2;

interface Case {
  grouping: Variable['grouping'];
  traces: number;
  /** Above 1, low values are more common than high ones. */
  skew?: number;
}

const CASES: Record<string, Case> = {
  'Value, 300': { grouping: { kind: 'value' }, traces: 300 },
  'Value, 2,000': { grouping: { kind: 'value' }, traces: 2000 },
  'Uneven value, 2,000': { grouping: { kind: 'value' }, traces: 2000, skew: 3 },
  'Weight, 100': { grouping: { kind: 'weight' }, traces: 100 },
  'Weight, 2,000': { grouping: { kind: 'weight' }, traces: 2000 },
  'Bit, 60': { grouping: { kind: 'bit', bit: 0 }, traces: 60 },
  'Bit, 1,000': { grouping: { kind: 'bit', bit: 0 }, traces: 1000 },
  'One value, 8 of 2,000': { grouping: { kind: 'equals', value: [0] }, traces: 2000 },
  'One value, 62 of 1,000': { grouping: { kind: 'equals', value: [0] }, traces: 1000, skew: 2 },
};

/** Each noise's name, with the preprocessing steps that follow it. */
const ROWS: [keyof typeof NOISES, ...string[]][] = [
  ...(Object.keys(NOISES) as (keyof typeof NOISES)[]).map((name): [keyof typeof NOISES] => [name]),
  ['Gaussian', 'average:20'],
  ['Lognormal', 'dc', 'average:5'],
  ['Gaussian', 'lowpass:0.05', 'abs'],
];

/** Traces that are cut from the stretch at random places, and then preprocessed. */
async function noiseOf(
  stretch: Float32Array,
  rows: number,
  steps: string[],
  uniform: Uniform,
): Promise<Float32Array> {
  const values = new Float32Array(rows * SAMPLES);
  for (let row = 0; row < rows; row++) {
    const start = Math.floor(uniform() * (stretch.length - SAMPLES));
    values.set(stretch.subarray(start, start + SAMPLES), row * SAMPLES);
  }
  if (steps.length === 0) return values;
  const [source, all] = [sourceOf(values, new Uint8Array(rows)), { start: 0, end: SAMPLES }];
  const window = await withSteps(source, { tested: all, read: all }, steps, { traceCount: rows });
  const made = await processedRows(source, { start: 0, end: rows }, window);
  const processed = new Float32Array(rows * (made[0]?.length ?? 0));
  made.forEach((trace, row) => processed.set(trace, row * trace.length));
  return processed;
}

/** A leak is `gain` times the Hamming weight, at the first sample. */
async function simulate(
  stretch: Float32Array,
  steps: string[],
  { grouping, traces: rows, skew = 1 }: Case,
  { sets, uniform, gain = 0 }: { sets: number; uniform: Uniform; gain?: number },
): Promise<Outcome[]> {
  const all = { start: 0, end: rows };
  const plan = { inputWidth: 1, variables: [{ name: 'the byte', start: 0, end: 1, grouping }] };
  const groups = new Uint8Array(rows).fill(1);
  let values: Float32Array = new Float32Array();
  const outcomes: Outcome[] = [];
  while (outcomes.length < sets) {
    if (gain > 0 || outcomes.length % SETS_PER_NOISE === 0)
      values = await noiseOf(stretch, rows, steps, uniform);
    const columns = values.length / rows;
    const inputs = groups.map(() => 256 * uniform() ** skew);
    inputs.forEach(
      (byte, row) => (values[row * columns] = (values[row * columns] ?? 0) + gain * weight(byte)),
    );
    const samples = { start: 0, end: columns };
    const sums = new ByValue({ plan }, { tested: samples, read: samples });
    await sums.update({ ...sourceOf(values, groups), inputs: () => Promise.resolve(inputs) }, all);
    outcomes.push(sums.report().outcome);
    sums.free();
  }
  return outcomes;
}

const percent = (outcomes: Outcome[], wanted: Outcome): number =>
  round((100 * outcomes.filter((outcome) => outcome === wanted).length) / outcomes.length);

export async function benchSnrVerdicts(): Promise<void> {
  nodePlatform();
  const uniform = seededUniform(21);
  const [detected, inconclusive]: [Record<string, object>, Record<string, object>] = [{}, {}];
  let worst = 0;
  for (const [name, ...steps] of ROWS) {
    const stretch = stretchOf(name, uniform);
    const [row, doubts]: [Record<string, number>, Record<string, number>] = [{}, {}];
    for (const [title, each] of Object.entries(CASES)) {
      const outcomes = await simulate(stretch, steps, each, { sets: SETS, uniform });
      row[title] = percent(outcomes, 'detected');
      doubts[title] = Math.round(percent(outcomes, 'inconclusive'));
      worst = Math.max(worst, row[title]);
    }
    const title = [name, ...steps].join(', ');
    [detected[title], inconclusive[title]] = [row, doubts];
  }
  printResults(
    `Percent of ${SETS} leak-free sets detected. The worst is ${against(worst, MOST_FALSE_PERCENT)}`,
    detected,
  );
  printResults('Percent of them that are inconclusive', inconclusive);

  const found: Record<string, object> = {};
  const stretch = stretchOf('Gaussian', uniform);
  for (const [title, gain] of [
    ['Value, 2,000', 0.25],
    ['Weight, 100', 0.8],
    ['Weight, 2,000', 0.12],
    ['Bit, 1,000', 0.4],
  ] as const) {
    const each = CASES[title];
    const outcomes = each
      ? await simulate(stretch, [], each, { sets: SETS_WITH_LEAK, uniform, gain })
      : [];
    found[title] = {
      'σ for each bit': gain,
      detected: percent(outcomes, 'detected'),
      inconclusive: percent(outcomes, 'inconclusive'),
    };
  }
  printResults(
    `Percent of ${SETS_WITH_LEAK} sets with a leak of the Hamming weight at one sample`,
    found,
  );
}
