/** Sample captures for the leakage view: the virtual oscilloscope's counts, as a noisy probe sees them. */
import { createHash } from 'node:crypto';
import { requireDesign } from '../../web/core/catalogue.ts';
import { nodeRecorder } from '../../web/core/power/node.ts';
import { SAMPLE_CLOCK, SAMPLE_DESIGN, SAMPLE_SETS } from '../../web/core/power/sampleSets.ts';
import type { SampleSet } from '../../web/core/power/sampleSets.ts';
import { npyFile } from '../../web/core/trace-files/formats/numpy/write.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import { filesUnder } from '../support/paths.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { POWER_WASM } from './engine.ts';

const TRACES = 2000;
const CYCLES = 28;
const { firstCycle, samplesPerCycle } = SAMPLE_CLOCK;
const SAMPLES = CYCLES * samplesPerCycle;
/** In toggles: the clock tree's draw at every edge, and the noise's standard deviation. */
const CLOCK_LOAD = 60;
const NOISE = 14;
const SETUP = defaultSetup(requireDesign(SAMPLE_DESIGN));
/** An 8-bit oscilloscope, set so that nothing clips. */
const CODES_PER_TOGGLE = 0.3;
const ZERO_CODE = -96;

/** Uniform in (0, 1), and the same on every machine. */
function seeded(seed: string): () => number {
  let [pool, used, refills] = [Buffer.alloc(0), 0, 0];
  return () => {
    if (used === pool.length) {
      pool = createHash('shake128', { outputLength: 65536 })
        .update(`${seed} ${refills++}`)
        .digest();
      used = 0;
    }
    used += 4;
    return (pool.readUInt32LE(used - 4) + 0.5) / 2 ** 32;
  };
}

/** How many flip-flops change at each edge of each trace, ports and all. */
async function record(campaign: string): Promise<{ activity: Int16Array[]; labels: Uint8Array }> {
  const span = { kind: 'cycles', first: firstCycle, last: firstCycle + CYCLES - 1 } as const;
  const recorder = await nodeRecorder({
    ...SETUP,
    noise: 0,
    ports: true,
    span,
    campaign,
  });
  const traces = { start: 0, end: TRACES };
  const activity = [];
  for (const rows of recorder.samples(traces))
    for (let at = 0; at < rows.length; at += CYCLES) activity.push(rows.slice(at, at + CYCLES));
  const labels = recorder.labels(traces);
  recorder.free();
  return { activity, labels };
}

/** Each edge draws a pulse that rises in two samples and dies away within its cycle. */
function probed(activity: Int16Array, { jitter }: SampleSet, random: () => number): Int8Array {
  const delay = Math.floor(random() * (2 * jitter + 1)) - jitter;
  return Int8Array.from({ length: SAMPLES }, (_, sample) => {
    const cycle = Math.floor((sample - delay) / samplesPerCycle);
    const phase = (sample - delay - cycle * samplesPerCycle) / 2;
    const pulse = (phase * Math.exp(1 - phase)) ** 2;
    const noise = NOISE * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
    const drawn = (CLOCK_LOAD + (activity[cycle] ?? 0)) * pulse + noise;
    return Math.max(-128, Math.min(127, Math.round(ZERO_CODE + CODES_PER_TOGGLE * drawn)));
  });
}

const fileOf = (name: string): string => `build/samples/simulated-${name}.npy`;

async function makeSamples(): Promise<void> {
  for (const set of SAMPLE_SETS) {
    const { activity, labels } = await record(set.varies ? 'counter' : 'control');
    const noise = seeded(set.id);
    const traces = activity.map((counts) => probed(counts, set, noise));
    writeFile(fileOf(set.id), npyFile('|i1', [TRACES, SAMPLES], traces));
    // One seed gives every set the same classes.
    writeFile(fileOf('labels'), npyFile('|u1', [TRACES], [labels]));
  }
}

export async function buildSamples(): Promise<void> {
  const target = {
    name: 'samples',
    inputs: [
      'scripts/build/samples.ts',
      'web/core/trace-files/formats/numpy/write.ts',
      `build/netlists/${SAMPLE_DESIGN}.netlist`,
      POWER_WASM,
      ...filesUnder('web/core/power', /\.test\.ts$/),
    ],
    settings: [SAMPLE_CLOCK, SAMPLE_SETS, SETUP],
    outputs: ['labels', ...SAMPLE_SETS.map(({ id }) => id)].map(fileOf),
  };
  await whenStale(target, () => step('Simulating sample traces', makeSamples));
}
