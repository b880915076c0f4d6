/** How often the test of pairs and the χ² test raise a false alarm, with and without preprocessing. */
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { previewSteps } from '../../../web/core/statistics/preview.ts';
import type { Outcome } from '../../../web/core/statistics/result.ts';
import { planSearch } from '../../../web/core/statistics/search.ts';
import { search } from '../../../web/core/statistics/trials.ts';
import type { Capture } from '../../../web/core/trace-files/capture.ts';
import { against, printResults, round } from '../report.ts';
import { assess, sourceOf } from './inMemory.ts';
import { NOISES, normal, seededUniform, stretchOf } from './noises.ts';
import type { Uniform } from './noises.ts';

const SETS = 400;
const SAMPLES = 100;
const MOST_FALSE_PERCENT = 2;

export type Sizes = [fixed: number, random: number];
const SIZES: Sizes[] = [
  [10, 10],
  [30, 30],
  [30, 300],
  [500, 500],
  [50, 950],
  [500, 4500],
];

type Noise = keyof typeof NOISES;
const CHAINS: [Noise, steps: string[]][] = [
  ['Gaussian', ['dc', 'average:20']],
  ['Gaussian', ['lowpass:0.03']],
  ['Gaussian', ['bandpass:0.08:0.12', 'abs', 'average:5', 'decimate:2']],
  ['Gaussian', ['notch:0.1', 'align:20:60:5']],
  ['Gaussian', ['highpass:0.02', 'resync:8']],
  ['Lognormal', ['dc', 'average:20']],
  ['Student, 3 degrees', ['lowpass:0.03']],
];

/** The outcomes of pairs, of χ² and of the t-test at orders 1 and 2, for each leak-free set. */
export async function leakFreeOutcomes(
  stretch: Float32Array,
  [fixed, random]: Sizes,
  { steps, sets }: { steps: string[]; sets: number },
  uniform: Uniform,
): Promise<Outcome[][]> {
  const rows = fixed + random;
  const values = new Float32Array(rows * SAMPLES);
  const outcomes = [];
  while (outcomes.length < sets) {
    const classes = new Uint8Array(rows);
    for (let row = 0, fixedLeft = fixed; row < rows; row++) {
      const start = Math.floor(uniform() * (stretch.length - SAMPLES));
      values.set(stretch.subarray(start, start + SAMPLES), row * SAMPLES);
      if (uniform() * (rows - row) >= fixedLeft) classes[row] = 1;
      else fixedLeft--;
    }
    const settings = { steps, order: 2, pairs: {}, chi2: true } as const;
    const { pairs, chi2, orders } = await assess(values, classes, settings);
    outcomes.push([pairs, chi2, ...orders].map((test) => test?.outcome ?? 'undefined'));
  }
  return outcomes;
}

/** A clock under drift and jitter, so that the search chooses its steps from the traces themselves. */
export async function searchOutcome(uniform: Uniform): Promise<Outcome[]> {
  const [traceCount, sampleCount] = [1000, 2 * SAMPLES];
  const classes = Uint8Array.from({ length: traceCount }, () => Math.round(uniform()));
  const values = new Float32Array(traceCount * sampleCount);
  for (let trace = 0; trace < traceCount; trace++) {
    const [level, shift] = [3 * Math.sin(trace / 100), 1.5 * normal(uniform)];
    for (let sample = 0; sample < sampleCount; sample++)
      values[trace * sampleCount + sample] =
        level + 2 * Math.sin((sample + shift) / 3) + normal(uniform);
  }
  const all = { start: 0, end: sampleCount };
  const traces = { start: 0, end: traceCount };
  const { advice } = await previewSteps(
    sourceOf(values, classes),
    traces,
    { tested: all, read: all },
    true,
  );
  const classCounts = [0, 1].map((wanted) => classes.filter((each) => each === wanted).length);
  const shape = { traceCount, sampleCount, classes, classCounts };
  const capture = { spec: { files: [] }, ...shape } as unknown as Capture;
  const trials = planSearch(capture, { order: 1 }, advice);
  const { pairs, orders } = await search(trials, (settings) => assess(values, classes, settings));
  return [pairs, ...orders].map((test) => test?.outcome ?? 'undefined');
}

export function percents(outcomes: Outcome[][], wanted: Outcome): number[] {
  return (outcomes[0] ?? []).map((_, test) =>
    round((100 * outcomes.filter((set) => set[test] === wanted).length) / outcomes.length),
  );
}

export async function benchFurtherVerdicts(): Promise<void> {
  nodePlatform();
  const plain = (Object.keys(NOISES) as Noise[]).map((noise): [Noise, string[]] => [noise, []]);
  type Table = Record<string, Record<string, string>>;
  const tables: Record<'detected' | 'inconclusive', Table> = { detected: {}, inconclusive: {} };
  let worst = 0;
  for (const [seed, [noise, steps]] of [...plain, ...CHAINS].entries()) {
    const uniform = seededUniform(seed);
    const stretch = stretchOf(noise, uniform);
    const name = [noise, ...steps].join(', ');
    for (const sizes of SIZES) {
      const outcomes = await leakFreeOutcomes(stretch, sizes, { steps, sets: SETS }, uniform);
      const [alarms, doubts] = [percents(outcomes, 'detected'), percents(outcomes, 'inconclusive')];
      worst = Math.max(worst, ...alarms);
      (tables.detected[name] ??= {})[sizes.join(':')] = alarms.join('/');
      (tables.inconclusive[name] ??= {})[sizes.join(':')] = doubts
        .slice(0, 2)
        .map(Math.round)
        .join('/');
    }
  }
  for (const [outcome, rows] of Object.entries(tables))
    printResults(
      `Simulated: % of ${SETS} leak-free sets of ${SAMPLES} samples ${outcome}, by pairs / χ²${outcome === 'detected' ? ' / order 1 / order 2' : ''}`,
      rows,
    );
  console.log(`The most detected, %: ${against(worst, MOST_FALSE_PERCENT)}`);
}

export async function benchSearchVerdicts(): Promise<void> {
  nodePlatform();
  const [uniform, searches] = [seededUniform(99), [] as Outcome[][]];
  while (searches.length < SETS) searches.push(await searchOutcome(uniform));
  const worst = Math.max(...percents(searches, 'detected'));
  printResults(`Simulated: % of ${SETS} leak-free searches, by pairs / order 1`, {
    search: {
      detected: percents(searches, 'detected').join('/'),
      inconclusive: percents(searches, 'inconclusive').join('/'),
    },
  });
  console.log(`The most detected, %: ${against(worst, MOST_FALSE_PERCENT)}`);
}
