import type { SharedSnapshot } from './sharedSnapshot.ts';

/** The shares of one word of the state after the edge. */
export function stateShares({ after, design }: SharedSnapshot, word: number): number[] {
  return Array.from(after.words(design.drawing.roles.state.words)).filter(
    (_, at) => at % 16 === word,
  );
}

/** No wire of the design carries this. It is shown outside the masked boundary. */
export function recombine(shares: ArrayLike<number>): number {
  return Array.from(shares).reduce((value, share) => (value ^ share) >>> 0, 0);
}
