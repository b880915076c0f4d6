/** Snapshots of any design that has a drawing, from a simulation. */
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import { isDrawn } from '../../core/design.ts';
import type { Drawn } from '../../core/design.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { readerOf } from '../families/readers.ts';
import type { Snapshot } from '../families/readers.ts';
import { clockWindow } from '../families/unrolled/snapshot.ts';

export type { Snapshot };
export type ControlPortSnapshot = Exclude<Snapshot, { kind: 'pfau' | 'aead' | 'ascon' }>;

function drawnDesign({ design }: Simulation): Drawn {
  if (!isDrawn(design))
    throw new Error(`${design.id} has no drawing, so its cycles have no snapshots.`);
  return design;
}

function drawnSignals({ drawing, protection }: Drawn): string[] {
  return signalsOf([drawing.roles, protection?.statusPort]);
}

async function sampleSnapshots(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
  signals: string[],
): Promise<Snapshot[]> {
  const design = drawnDesign(simulation);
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
    ...drawnSignals(drawnDesign(simulation)),
    ...extra,
  ]);
  if (!snapshot) throw new Error(`There is no cycle ${cycle}.`);
  if (snapshot.kind !== 'unrolled') return snapshot;

  const { slowClock } = snapshot.design.drawing.roles;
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
  const design = drawnDesign(simulation);
  const bulky = new Set(readerOf(design).blockSignals(design));
  const signals = drawnSignals(design).filter((signal) => !bulky.has(signal));
  return sampleSnapshots(simulation, firstCounter, first, last, signals);
}
