/** The shape of the Sklansky tree, and what its registers hold. */
import type { Frame } from '../../../core/simulation/samples.ts';
import { range } from '../../../core/range.ts';
import { CARRIES } from './snapshot.ts';

export interface TreeNode {
  bit: number;
  /** The top bit of the group that it joins. Level 0 joins none. */
  partner: number | undefined;
  /** One of its gates takes two fresh bits. */
  refreshed: boolean;
}

/** In the order of the bits of that level's register. */
export function nodesAt(level: number): TreeNode[] {
  if (level === 0)
    return range(CARRIES).map((bit) => ({ bit, partner: undefined, refreshed: true }));
  const half = 2 ** (level - 1);
  return range(CARRIES)
    .filter((bit) => bit & half)
    .map((bit) => ({ bit, partner: bit - (bit % half) - 1, refreshed: bit >= 2 * half }));
}

/** For each bit of a signal in three shares, its shares. */
export function sharedBits(frame: Frame, signal: string): number[][] {
  const words = frame.words(signal);
  const width = frame.width(signal) / 3;
  const bitAt = (place: number): number => ((words[place >> 5] ?? 0) >>> (place & 31)) & 1;
  return range(width).map((bit) => [bitAt(bit), bitAt(width + bit), bitAt(2 * width + bit)]);
}

/** From each level's `sharedBits`, the shares of each bit's latest generate. Once its group reaches bit 0, that is its carry out. */
export function generates(levels: number[][][]): number[][] {
  const latest: number[][] = [];
  levels.forEach((held, level) => {
    nodesAt(level).forEach(({ bit }, node) => (latest[bit] = held[node] ?? []));
  });
  return latest;
}
