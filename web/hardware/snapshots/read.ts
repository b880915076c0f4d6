/** Snapshots of any design, from a simulation. */
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { readerOf } from '../families/readers.ts';
import type { Snapshot } from '../families/readers.ts';
import { clockWindow } from '../families/unrolled/snapshot.ts';

export type { Snapshot };
export type ControlPortSnapshot = Extract<
  Snapshot,
  { design: { protocol: { kind: 'controlPort' } } }
>;

async function sampleSnapshots(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
  signals: string[],
): Promise<Snapshot[]> {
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
export async function snapshotAt(
  simulation: Simulation,
  firstCounter: number,
  cycle: number,
  extra: string[] = [],
): Promise<Snapshot> {
  const [snapshot] = await sampleSnapshots(simulation, firstCounter, cycle, cycle, [
    ...signalsOf(simulation.design.roles),
    ...extra,
  ]);
  if (!snapshot) throw new Error(`There is no cycle ${cycle}.`);
  if (snapshot.kind !== 'unrolled') return snapshot;

  const { slowClock } = snapshot.design.roles;
  const first = Math.max(cycle + 1 - clockWindow(snapshot.design), simulation.progress.firstCycle);
  const frames = await simulation.frames(first, cycle, [slowClock]);
  return { ...snapshot, slowClock: frames.map((frame) => frame.isHigh(slowClock)) };
}

/** Cycles `first` to `last`, without the contents of the blocks. */
export function snapshotsBetween(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
): Promise<Snapshot[]> {
  const { design } = simulation;
  const bulky = new Set(readerOf(design).blockSignals(design));
  const signals = signalsOf(design.roles).filter((signal) => !bulky.has(signal));
  return sampleSnapshots(simulation, firstCounter, first, last, signals);
}
