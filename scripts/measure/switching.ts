/** How much a design switches in steady state: the stand-in for power and energy. */
import { sum } from 'd3-array';
import type { Design } from '../../web/core/design.ts';
import type { Switching } from '../../web/core/figures/measured/types.ts';
import { MAX_FIELD_BYTES } from '../../web/core/power/inputs.ts';
import { nodeRecorder } from '../../web/core/power/node.ts';
import { FULL_SCALE } from '../../web/core/power/recorder.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import type { Model, Setup } from '../../web/core/power/setup.ts';
import { range } from '../../web/core/range.ts';
import { messageCycles } from '../../web/core/schedule.ts';
import { BLOCK_BYTES } from '../../web/core/simulation/stimulus.ts';
import { lengthOf } from '../../web/core/trace-files/container.ts';
import type { Range } from '../../web/core/trace-files/container.ts';

/** About half are of the random class. Their mean is then good to a part in a thousand. */
const TRACES = 256;
/** So few clipped samples are the tail of one cycle's spread, and lose far less than that part. */
const MOST_CLIPPED = TRACES / 16;

/**
 * The bytes of text that are counted. A stream cipher's first block is like any other. An
 * authenticated cipher's lie inside a longer message, away from its initialisation and its tag, and
 * their 48 bytes are whole blocks of 1, 2, 4, 6, 8 or 16.
 */
function steadyBytes({ cipher }: Design): Range {
  return cipher.authenticates ? { start: 32, end: 80 } : { start: 0, end: BLOCK_BYTES };
}

/** The cycles that end as the last of those bytes comes out. */
function steadySetup(design: Design): Setup {
  const { schedule, cyclesPerByte } = design.figures;
  const bytes = steadyBytes(design);
  const last = messageCycles(schedule, bytes.end).total - schedule.setUpCycles;
  const first = last - Math.round(cyclesPerByte * lengthOf(bytes)) + 1;
  const setup = defaultSetup(design);
  const message = { aad: new Uint8Array(), text: new Uint8Array(MAX_FIELD_BYTES) };
  return {
    ...setup,
    noise: 0,
    ports: true,
    messages: 1,
    span: { kind: 'cycles', first, last },
    ...(design.cipher.authenticates && { fixed: { ...setup.fixed, ...message } }),
  };
}

/** The mean over random data. */
async function transitions(design: Design, model: Model): Promise<number> {
  const recorder = await nodeRecorder({ ...steadySetup(design), model });
  const { description } = recorder;
  const traces = [...recorder.labels({ start: 0, end: TRACES }).entries()]
    .filter(([, isRandom]) => isRandom)
    .flatMap(([start]) => [...recorder.samples({ start, end: start + 1 })].map((row) => [...row]));
  recorder.free();
  if (new Set(description.watched.phase).size > 1)
    throw new Error(`${design.id} changes phase in the cycles that are counted.`);
  const means = range(description.sampleCount).map((sample) => {
    const counts = traces.map((trace) => trace[sample] ?? 0);
    if (counts.filter((count) => count === FULL_SCALE).length > MOST_CLIPPED)
      throw new Error(`${design.id} switches more than a sample can hold. Give it a glitchOffset.`);
    return description.countOffset + sum(counts) / counts.length;
  });
  return Math.round(sum(means));
}

export async function countSwitching(design: Design): Promise<Switching> {
  return {
    bytes: lengthOf(steadyBytes(design)),
    registers: await transitions(design, 'distance'),
    gates: await transitions(design, 'glitch'),
  };
}
