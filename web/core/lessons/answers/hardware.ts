/** Answers about the designs: what they compute, how long they take, and what was published. */
import { requireDesign } from '../../catalogue.ts';
import { isDrawnAs } from '../../design.ts';
import { findPublished, PUBLISHED } from '../../figures/published/thesis.ts';
import { messageCycles } from '../../schedule.ts';
import { fittedTo } from '../../simulation/examples.ts';
import type { Frame } from '../../simulation/samples.ts';
import { Simulation, stimulusActions } from '../../simulation/simulation.ts';
import { toHex } from '../../text/hex.ts';
import type { HardwareQuery } from '../queries.ts';
import { required, simulated, yesOrNo } from './context.ts';
import type { Answerers, Context } from './context.ts';

/** A path's carry chains do not depend on the wires' delays, if those are plausible. */
const ROUTING = { wireNs: 1, doublingNs: 0 };

async function simulating<T>(
  id: string,
  until: number,
  { simulator, stimulus }: Context,
  read: (simulation: Simulation) => Promise<T>,
): Promise<T> {
  const design = requireDesign(id);
  const actions = stimulusActions(design, fittedTo(design.cipher, stimulus));
  const simulation = await Simulation.open(await simulator(), design, actions);
  try {
    await simulation.runAhead({ until });
    return await read(simulation);
  } finally {
    await simulation.close();
  }
}

function frameOf(id: string, cycle: number, signals: string[], context: Context): Promise<Frame> {
  return simulating(id, cycle, context, (run) => run.frame(cycle, signals));
}

/** The cycles after set-up, as the Architectures view counts them. */
function cyclesFor(id: string, bytes: number): number {
  const { total, setUp } = messageCycles(requireDesign(id).figures.schedule, bytes);
  return total - setUp;
}

async function firstWord(id: string, context: Context): Promise<string> {
  const { ciphertext } = await simulating(id, cyclesFor(id, 4), context, (run) => run.output());
  return toHex(ciphertext.slice(0, 4).reverse());
}

function figureOf(id: string, figure: 'slices' | 'mhz' | 'mbps'): number {
  return required(findPublished(id), `The thesis has no design “${id}”.`)[figure];
}

export const HARDWARE: Answerers<HardwareQuery> = {
  firstWord: async ({ design }, context) => simulated(await firstWord(design, context)),
  sameFirstWord: async ({ design, as }, context) =>
    yesOrNo((await firstWord(design, context)) === (await firstWord(as, context))),
  cycles: ({ design, bytes }) => simulated(cyclesFor(design, bytes)),
  signal: async ({ design, cycle, signal }, context) =>
    simulated((await frameOf(design, cycle, [signal], context)).number(signal)),
  async stage({ design: id, cycle, block }, context) {
    const design = requireDesign(id);
    const stages = isDrawnAs(design, 'pipelined') ? design.drawing.roles.stages : [];
    const signals = stages.flatMap(({ valid, counter }) => [valid, counter]);
    const frame = await frameOf(id, cycle, signals, context);
    const wanted = (context.stimulus.counter + block - 1) >>> 0;
    const stage = stages.findIndex(
      ({ valid, counter }) => frame.isHigh(valid) && frame.number(counter) === wanted,
    );
    if (stage < 0) throw new Error(`No stage of ${id} holds block ${block} in cycle ${cycle}.`);
    return simulated(stage + 1);
  },
  speedUp({ design, over }) {
    const cycles = (id: string): number => requireDesign(id).figures.cyclesPerByte;
    return simulated(cycles(over) / cycles(design));
  },
  fastest({ designs, bytes }) {
    const microseconds = (id: string): number =>
      cyclesFor(id, bytes) / (figureOf(id, 'mhz') * requireDesign(id).protocol.clockRatio);
    const value = designs.reduce((best, id) => (microseconds(id) < microseconds(best) ? id : best));
    return { value, provenance: 'estimated' };
  },
  async carryChains({ design: id }, { simulator }) {
    const design = requireDesign(id);
    const { path } = await (await simulator()).timing(design, design.clocks[0], ROUTING, []);
    return { value: path.filter(({ kind }) => kind === 'carry').length, provenance: 'estimated' };
  },
  published: ({ design, over, figure }) => ({
    value: figureOf(design, figure) / (over ? figureOf(over, figure) : 1),
    provenance: 'published',
  }),
  best(limits) {
    const allowed = PUBLISHED.filter(
      ({ slices, mbps }) => slices <= limits.slices && mbps >= limits.mbps,
    );
    const value = allowed.sort((a, b) => b.mbps - a.mbps)[0]?.id ?? 'none';
    return { value, provenance: 'published' };
  },
};
