/** Snapshots of any design that has a drawing, from a simulation. */
import { signalsOf } from '../../../hdl/catalogue/roles/thesis.ts';
import { isDrawn } from '../../core/design.ts';
import type { Drawn } from '../../core/design.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import type { Frame } from '../../core/simulation/samples.ts';
import type { CycleReader } from '../useCycle.ts';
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

/** Reads all that a schematic draws, and any `extra` signals. */
export function snapshotReader(
  simulation: Simulation,
  firstCounter: number,
  extra: string[] = [],
): CycleReader<Snapshot> {
  const design = drawnDesign(simulation);
  const signals = [...drawnSignals(design), ...extra];
  function picture(frames: Frame[]): Snapshot {
    const after = frames.at(-1);
    if (!after) throw new Error('There is no such cycle.');
    const before = frames.at(-2) ?? after;
    const snapshot = readerOf(design).read(design, { before, after, firstCounter });
    if (snapshot.kind !== 'unrolled') return snapshot;
    const { slowClock } = snapshot.design.drawing.roles;
    return { ...snapshot, slowClock: frames.map((frame) => frame.isHigh(slowClock)) };
  }
  return {
    history: design.drawing.kind === 'unrolled' ? clockWindow(design) - 1 : 1,
    read: async (cycles) => ({ frames: await simulation.frames(...cycles, signals), picture }),
  };
}

/** One cycle, with all that a schematic draws and any `extra` signals. */
export async function snapshotAt(
  simulation: Simulation,
  firstCounter: number,
  cycle: number,
  extra: string[] = [],
): Promise<Snapshot> {
  const { history, read } = snapshotReader(simulation, firstCounter, extra);
  const first = Math.max(cycle - history, simulation.progress.firstCycle);
  const { frames, picture } = await read([first, cycle]);
  return picture(frames);
}

const lightSignals = new WeakMap<Drawn, string[]>();

/** Kept, because a race asks for them in every frame. */
function signalsWithoutBlocks(design: Drawn): string[] {
  let signals = lightSignals.get(design);
  if (!signals) {
    const bulky = new Set(readerOf(design).blockSignals(design));
    signals = drawnSignals(design).filter((signal) => !bulky.has(signal));
    lightSignals.set(design, signals);
  }
  return signals;
}

/** Cycles `first` to `last`, without the contents of the blocks. */
export async function snapshotsBetween(
  simulation: Simulation,
  firstCounter: number,
  first: number,
  last: number,
): Promise<Snapshot[]> {
  const design = drawnDesign(simulation);
  const reader = readerOf(design);
  const frames = await simulation.frames(
    Math.max(first - 1, simulation.progress.firstCycle),
    last,
    signalsWithoutBlocks(design),
  );
  return frames.flatMap((after, row) =>
    after.cycle < first
      ? []
      : [reader.read(design, { before: frames[row - 1] ?? after, after, firstCounter })],
  );
}
