/** Sample captures for the leakage view: a real design's register toggles, as a noisy probe sees them. */
import { createHash } from 'node:crypto';
import { requireDesign } from '../../hdl/catalogue.ts';
import { RFC_BLOCK_EXAMPLE } from '../../web/engine/examples.ts';
import { fromHex } from '../../web/engine/hex.ts';
import type { Frame } from '../../web/engine/samples.ts';
import { encryptionActions, Simulation } from '../../web/engine/simulation.ts';
import { SAMPLE_CLOCK, SAMPLE_DESIGN, SAMPLE_SETS } from '../../web/leakage/sampleSets.ts';
import type { SampleSet } from '../../web/leakage/sampleSets.ts';
import { step, whenStale, writeFile } from '../support/steps.ts';
import { ENGINE_WASM } from './engine.ts';

const TRACES = 2000;
const CYCLES = 28;
const { firstCycle, samplesPerCycle } = SAMPLE_CLOCK;
const SAMPLES = CYCLES * samplesPerCycle;
/** In toggles: the clock tree's draw at every edge, and the noise's standard deviation. */
const CLOCK_LOAD = 60;
const NOISE = 14;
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

function toggles(before: Frame, after: Frame, registers: string[]): number {
  let total = 0;
  for (const register of registers) {
    const old = before.words(register);
    after.words(register).forEach((word, index) => {
      for (let bits = word ^ (old[index] ?? 0); bits !== 0; bits &= bits - 1) total++;
    });
  }
  return total;
}

/** For a counter, how many flip-flops change at each clock edge of one block. */
async function activityModel(): Promise<(counter: number) => Promise<number[]>> {
  // The engine may not exist until an earlier step has run.
  const engine = (await import('../../web/engine/node.ts')).nodeEngine();
  const { signals } = await engine.outline(SAMPLE_DESIGN);
  const registers = signals.filter(({ kind }) => kind === 'register').map(({ name }) => name);
  const [key, nonce] = [fromHex(RFC_BLOCK_EXAMPLE.key), fromHex(RFC_BLOCK_EXAMPLE.nonce)];
  return async (counter) => {
    const actions = encryptionActions({ key, nonce, counter, message: new Uint8Array(64) });
    const simulation = await Simulation.open(engine, requireDesign(SAMPLE_DESIGN), actions);
    await simulation.runAhead({ until: firstCycle + CYCLES });
    const frames = await simulation.frames(firstCycle - 1, firstCycle + CYCLES - 1, registers);
    await simulation.close();
    return frames.slice(1).map((frame, index) => toggles(frames[index] ?? frame, frame, registers));
  };
}

/** Each edge draws a pulse that rises in two samples and dies away within its cycle. */
function probed(activity: number[], { jitter }: SampleSet, random: () => number): Int8Array {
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

function npy(type: string, shape: string, rows: ArrayBufferView[]): Buffer {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape}), }`;
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(0x75)}\n`, 'latin1'),
    ...rows.map(({ buffer }) => new Uint8Array(buffer)),
  ]);
}

const fileOf = (name: string): string => `build/samples/simulated-${name}.npy`;

async function makeSamples(): Promise<void> {
  const activityOf = await activityModel();
  const random = seeded('inputs');
  const labels = Uint8Array.from({ length: TRACES }, () => Math.round(random()));
  const fixed = await activityOf(Number(RFC_BLOCK_EXAMPLE.counter));
  const varied: number[][] = [];
  for (const label of labels)
    varied.push(label === 0 ? fixed : await activityOf(Math.floor(random() * (2 ** 32 - 2))));

  writeFile(fileOf('labels'), npy('|u1', `${TRACES},`, [labels]));
  for (const set of SAMPLE_SETS) {
    const noise = seeded(set.id);
    const traces = varied.map((activity) => probed(set.varies ? activity : fixed, set, noise));
    writeFile(fileOf(set.id), npy('|i1', `${TRACES}, ${SAMPLES}`, traces));
  }
}

export async function buildSamples(): Promise<void> {
  const target = {
    name: 'samples',
    inputs: ['scripts/build/samples.ts', `build/netlists/${SAMPLE_DESIGN}.netlist`, ENGINE_WASM],
    settings: [SAMPLE_CLOCK, SAMPLE_SETS, RFC_BLOCK_EXAMPLE],
    outputs: ['labels', ...SAMPLE_SETS.map(({ id }) => id)].map(fileOf),
  };
  await whenStale(target, () => step('Simulating sample traces', makeSamples));
}
