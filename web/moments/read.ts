/** Moments of any design, from a simulation. */
import type { Design } from '../../hdl/catalogue.ts';
import { signalsOf } from '../../hdl/roles.ts';
import type { Simulation } from '../engine/simulation.ts';
import { readIterative } from './iterative.ts';
import type { IterativeMoment } from './iterative.ts';
import { readMasked } from './masked.ts';
import type { MaskedMoment } from './masked.ts';
import type { Edge } from './moment.ts';
import { readPipelined } from './pipelined.ts';
import type { PipelinedMoment } from './pipelined.ts';
import { clockWindow, readUnrolled } from './unrolled.ts';
import type { UnrolledMoment } from './unrolled.ts';

export type Moment = IterativeMoment | UnrolledMoment | PipelinedMoment | MaskedMoment;

function readMoment(design: Design, edge: Edge): Moment {
  switch (design.family) {
    case 'pipelined':
      return readPipelined(design, edge);
    case 'unrolled':
      return readUnrolled(design, edge);
    case 'masked':
      return readMasked(design, edge);
    default:
      return readIterative(design, edge);
  }
}

/** The roles that hold whole blocks. A moment can be read without them, though not drawn. */
function blockSignals(design: Design): Set<string> {
  if (design.family === 'masked') {
    const { state, data, port } = design.roles;
    return new Set([state.words, port.key, port.nonce, port.keystream, ...signalsOf(data)]);
  }
  const states = design.family === 'pipelined' ? design.roles.stages : [design.roles.state];
  const buffer = design.family === 'pipelined' ? [] : [design.roles.buffer];
  return new Set([...states.flatMap(({ words, register }) => [words, register]), ...buffer]);
}

async function sampleMoments(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
  signals: string[],
): Promise<Moment[]> {
  const frames = await simulation.frames(
    Math.max(first - 1, simulation.progress.firstCycle),
    last,
    signals,
  );
  return frames.flatMap((after, row) =>
    after.cycle < first
      ? []
      : [readMoment(simulation.design, { before: frames[row - 1] ?? after, after, firstCounter })],
  );
}

/** One cycle, with all that a schematic draws and any `extra` signals. */
export async function momentAt(
  simulation: Simulation,
  firstCounter: number,
  cycle: number,
  extra: string[] = [],
): Promise<Moment> {
  const [moment] = await sampleMoments(simulation, firstCounter, cycle, cycle, [
    ...signalsOf(simulation.design.roles),
    ...extra,
  ]);
  if (!moment) throw new Error(`There is no cycle ${cycle}.`);
  if (moment.kind !== 'unrolled') return moment;

  const { slowClock } = moment.design.roles;
  const first = Math.max(cycle + 1 - clockWindow(moment.design), simulation.progress.firstCycle);
  const frames = await simulation.frames(first, cycle, [slowClock]);
  return { ...moment, slowClock: frames.map((frame) => frame.isHigh(slowClock)) };
}

/** Cycles `first` to `last`, without the contents of the blocks. */
export function momentsBetween(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
): Promise<Moment[]> {
  const bulky = blockSignals(simulation.design);
  const signals = signalsOf(simulation.design.roles).filter((signal) => !bulky.has(signal));
  return sampleMoments(simulation, firstCounter, first, last, signals);
}
