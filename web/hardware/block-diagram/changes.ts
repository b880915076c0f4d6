/** Which bits of a diagram one clock edge changed. */
import { sum } from 'd3-array';
import type { SignalBits } from '../../../build/engine/engine.js';
import type { Frame } from '../../core/simulation/samples.ts';
import { countOnes } from '../../core/bits.ts';
import type { Graph } from './graph.ts';

/** How many of these bits differ from the cycle before. */
export type Changes = (signals: readonly SignalBits[]) => number;

/** The signals that `changesIn` needs. */
export function drawnSignals({ blocks, links }: Graph): string[] {
  const drawn = [...blocks.flatMap(({ members }) => members), ...links];
  return [...new Set(drawn.flatMap(({ signals }) => signals.map(({ signal }) => signal)))];
}

/** From the frames before and after an edge. A run's first cycle has one frame, and no changes. */
export function changesIn([before, after]: Frame[]): Changes {
  if (!before || !after) return () => 0;
  // The heading, the blocks and their members all ask about the same bits.
  const counts = new Map<SignalBits, number>();
  function count(drawn: SignalBits): number {
    const [old, now] = [before?.words(drawn.signal), after?.words(drawn.signal)];
    const changed = countOnes(
      drawn.bits.map((mask, word) => mask & ((old?.[word] ?? 0) ^ (now?.[word] ?? 0))),
    );
    counts.set(drawn, changed);
    return changed;
  }
  return (signals) => sum(signals, (drawn) => counts.get(drawn) ?? count(drawn));
}
