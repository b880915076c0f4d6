/** How often a correlation attack claims anything on traces that do not depend on the key. */
import { nodePlatform } from '../../../web/core/runner/node.ts';
import { TARGETS } from '../../../web/core/statistics/recovery/result.ts';
import type { Target } from '../../../web/core/statistics/recovery/result.ts';
import { against, printResults, round } from '../report.ts';
import { seededUniform, stretchOf } from '../tvla/noises.ts';
import type { NOISES, Uniform } from '../tvla/noises.ts';
import { weight } from './aes.ts';
import { attack } from './inMemory.ts';

const SAMPLES = 64;
const MOST_FALSE_PERCENT = 2;
const CASES: [Target, traces: number, sets: number][] = [
  ...TARGETS.slice(1).flatMap((target): typeof CASES => [
    [target, 30, 200],
    [target, 1000, 200],
  ]),
  ['chacha', 1000, 50],
];

export interface LeakFree {
  target: Target;
  traces: number;
  sets: number;
  steps?: string[];
  /** The gain with which the public bytes' own weights leak, which makes ghost peaks. */
  inputLeak?: number;
}

const KINDS: [keyof typeof NOISES, Pick<LeakFree, 'steps' | 'inputLeak'>][] = [
  ['Gaussian', {}],
  ['Lognormal', {}],
  ['Student, 3 degrees', {}],
  ['Counts with mean 0.05', {}],
  ['Neighbours correlated 0.9', {}],
  ['Gaussian', { steps: ['dc', 'average:20'] }],
  ['Gaussian', { steps: ['lowpass:0.1'] }],
  ['Gaussian', { steps: ['bandpass:0.1:0.3', 'abs', 'decimate:2'] }],
  ['Gaussian', { inputLeak: 3 }],
];

/** The percentages of sets in which any part of the key is called sure, and in which a key is offered at all. */
export async function falseAlarms(
  stretch: Float32Array,
  { target, traces, sets, steps, inputLeak = 0 }: LeakFree,
  uniform: Uniform,
): Promise<{ sure: number; offered: number }> {
  const values = new Float32Array(traces * SAMPLES);
  let [sure, offered] = [0, 0];
  for (let set = 0; set < sets; set++) {
    const inputs = new Uint8Array(16 * traces).map(() => 256 * uniform());
    for (let row = 0; row < traces; row++) {
      const start = Math.floor(uniform() * (stretch.length - SAMPLES));
      values.set(stretch.subarray(start, start + SAMPLES), row * SAMPLES);
      for (let byte = 0; byte < (inputLeak ? 16 : 0); byte++) {
        const at = row * SAMPLES + 3 * byte;
        values[at] = (values[at] ?? 0) + inputLeak * weight(inputs[16 * row + byte] ?? 0);
      }
    }
    const { parts, key } = await attack({ values, inputs, inputWidth: 16, target, steps });
    sure += Number(parts.some((part) => part.sure));
    offered += Number(key !== undefined);
  }
  return { sure: round((100 * sure) / sets), offered: round((100 * offered) / sets) };
}

export async function benchCpaVerdicts(): Promise<void> {
  nodePlatform();
  const rows: Record<string, Record<string, string>> = {};
  let worst = 0;
  for (const [seed, [noise, kind]] of KINDS.entries()) {
    const uniform = seededUniform(seed);
    const stretch = stretchOf(noise, uniform);
    const name = [noise, ...(kind.steps ?? []), ...(kind.inputLeak ? ['inputs leak'] : [])];
    for (const [target, traces, sets] of CASES) {
      const { sure, offered } = await falseAlarms(
        stretch,
        { ...kind, target, traces, sets },
        uniform,
      );
      worst = Math.max(worst, sure);
      (rows[name.join(', ')] ??= {})[`${target}, ${traces}`] = `${sure}/${offered}`;
    }
  }
  printResults(
    `Simulated: % of sets of ${SAMPLES} samples without a leak of the key, with any part sure / with a best guess offered`,
    rows,
  );
  console.log(`The most with a sure part, %: ${against(worst, MOST_FALSE_PERCENT)}`);
}
