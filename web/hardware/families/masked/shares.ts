import type { SharedSnapshot } from './sharedSnapshot.ts';
import { range } from '../../../core/range.ts';

/** The shares of one word of the state after the edge. */
export function stateShares({ after, design }: SharedSnapshot, word: number): number[] {
  const words = after.words(design.drawing.roles.state.words);
  return range(words.length / 16).map((share) => words[16 * share + word] ?? 0);
}

/**
 * The XOR of the shares. No wire of the design carries it, so it is drawn outside the masked
 * region.
 */
export function recombine(shares: readonly number[]): number {
  return shares.reduce((value, share) => (value ^ share) >>> 0, 0);
}
