/** The cycles to which Round and Block jump. */
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { snapshotsBetween } from '../../hardware/snapshots/read.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';
import { readerOf } from '../../hardware/families/readers.ts';
import type { Direction } from '../../ui/Transport.tsx';

const SEARCH_CYCLES = 256;

export async function nearestRoundEnd(
  { simulation, stimulus, progress }: LiveSimulation,
  cycle: number,
  direction: Direction,
): Promise<number> {
  const endsRound = (snapshot: Snapshot): boolean => readerOf(snapshot.design).endsRound(snapshot);
  const limit = direction > 0 ? progress.reachedCycle : progress.firstCycle;
  for (let from = cycle; from !== limit;) {
    const to = from + direction * Math.min(SEARCH_CYCLES, Math.abs(limit - from));
    const snapshots = await snapshotsBetween(
      simulation,
      stimulus.counter,
      Math.min(from + direction, to),
      Math.max(from + direction, to),
    );
    const found = direction > 0 ? snapshots.find(endsRound) : snapshots.findLast(endsRound);
    if (found) return found.cycle;
    from = to;
  }
  return limit;
}

/** The nearest cycle in which a block starts to come out. */
export function nearestBlockStart(
  { output, progress }: LiveSimulation,
  cycle: number,
  direction: Direction,
): number {
  const starts = output.byteCycles.filter((_, byte) => byte % BLOCK_BYTES === 0);
  return direction > 0
    ? (starts.find((start) => start > cycle) ?? progress.reachedCycle)
    : (starts.findLast((start) => start < cycle) ?? Math.min(cycle, 0));
}
