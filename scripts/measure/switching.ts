/** How much a design switches in one period of its schedule: the stand-in for power and energy. */
import type { Design } from '../../web/core/design.ts';
import type { Switching } from '../../web/core/figures/measured/types.ts';
import { nodeRecorder } from '../../web/core/power/node.ts';
import { FULL_SCALE } from '../../web/core/power/recorder.ts';
import { defaultSetup } from '../../web/core/power/setup.ts';
import type { Model, Setup } from '../../web/core/power/setup.ts';
import { BLOCK_BYTES } from '../../web/core/simulation/stimulus.ts';

/** About half are of the random class. Their mean is then good to a part in a thousand. */
const TRACES = 256;
/** So few clipped samples are the tail of one cycle's spread, and lose far less than that part. */
const MOST_CLIPPED = TRACES / 16;

/**
 * A period that ends as its last word comes out. An authenticated cipher takes the second of
 * three, which holds neither its initialisation nor its tag. A stream cipher's first is like any other.
 */
function steadyPeriod(design: Design): Setup {
  const { firstPeriod, secondPeriod, periodCycles } = design.figures.schedule;
  const { authenticates } = design.cipher;
  const setup = defaultSetup(design);
  const last = (authenticates ? secondPeriod : firstPeriod).at(-1) ?? 0;
  const text = new Uint8Array(3 * design.periodBlocks * BLOCK_BYTES);
  return {
    ...setup,
    noise: 0,
    ports: true,
    messages: 1,
    span: { kind: 'cycles', first: last - periodCycles + 1, last },
    ...(authenticates && { fixed: { ...setup.fixed, aad: new Uint8Array(), text } }),
  };
}

/** The mean over random data. */
export async function transitions(design: Design, model: Model): Promise<number> {
  const recorder = await nodeRecorder({ ...steadyPeriod(design), model });
  const isRandom = recorder.labels({ start: 0, end: TRACES });
  let [total, clipped] = [0, 0];
  for (const [start, label] of isRandom.entries()) {
    for (const counts of label ? recorder.samples({ start, end: start + 1 }) : []) {
      clipped += counts.filter((count) => count === FULL_SCALE).length;
      for (const count of counts) total += count;
    }
  }
  recorder.free();
  if (clipped > MOST_CLIPPED) throw new Error(`${design.id} switches more than a sample can hold.`);
  return Math.round(total / isRandom.reduce((sum, label) => sum + label));
}

export async function countSwitching(design: Design): Promise<Switching> {
  return {
    registers: await transitions(design, 'distance'),
    gates: await transitions(design, 'glitch'),
  };
}
