/** Moments of any design, from a simulation. */
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { readerOf } from '../families/readers.ts';
import type { Moment } from '../families/readers.ts';
import { clockWindow } from '../families/unrolled/snapshot.ts';

export type { Moment };
export type ControlPortMoment = Extract<Moment, { design: { protocol: { kind: 'controlPort' } } }>;

async function sampleMoments(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
  signals: string[],
): Promise<Moment[]> {
  const { design } = simulation;
  const frames = await simulation.frames(
    Math.max(first - 1, simulation.progress.firstCycle),
    last,
    signals,
  );
  return frames.flatMap((after, row) =>
    after.cycle < first
      ? []
      : [readerOf(design).read(design, { before: frames[row - 1] ?? after, after, firstCounter })],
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
  const { design } = simulation;
  const bulky = new Set(readerOf(design).blockSignals(design));
  const signals = signalsOf(design.roles).filter((signal) => !bulky.has(signal));
  return sampleMoments(simulation, firstCounter, first, last, signals);
}
