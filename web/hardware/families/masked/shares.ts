import type { SharedSnapshot } from './sharedSnapshot.ts';

/** The shares of one word of the state after the edge. */
export function stateShares({ after, design }: SharedSnapshot, word: number): number[] {
  return Array.from(after.words(design.drawing.roles.state.words)).filter(
    (_, at) => at % 16 === word,
  );
}

/**
 * The XOR of the shares. No wire of the design carries it, so it is drawn outside the masked
 * region.
 */
export function recombine(shares: ArrayLike<number>): number {
  return Array.from(shares).reduce((value, share) => (value ^ share) >>> 0, 0);
}
