/** Which bits of a diagram one clock edge changed. */
import { sum } from 'd3-array';
import type { SignalBits } from '../../../build/engine/engine.js';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { countOnes } from '../../core/bits.ts';
import type { Graph } from './graph.ts';

/** How many of these bits differ from the cycle before. */
export type Changes = (signals: readonly SignalBits[]) => number;

export async function changesAt(
  simulation: Simulation,
  { blocks, links }: Graph,
  cycle: number,
): Promise<Changes> {
  const drawn = [...blocks.flatMap(({ members }) => members), ...links];
  const names = new Set(drawn.flatMap(({ signals }) => signals.map(({ signal }) => signal)));
  const first = Math.max(cycle - 1, simulation.progress.firstCycle);
  const [before, after] = await simulation.frames(first, cycle, [...names]);
  return (signals) =>
    sum(signals, ({ signal, bits }) => {
      if (!before || !after) return 0;
      const [old, now] = [before.words(signal), after.words(signal)];
      return countOnes(bits.map((mask, word) => mask & ((old[word] ?? 0) ^ (now[word] ?? 0))));
    });
}
