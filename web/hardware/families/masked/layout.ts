/** Where the parts of a masked schematic go: the block's path above, and one word's shares below. */

export const RANDOM_Y = 16;
export const PATH_Y = 114;
/** The masked region is an inverted T. The encoders and the decoder straddle its upright sides. */
export const BOUNDARY = { top: 52, left: 246, right: 1016, step: 174, bottom: 356 };
export const TITLE_Y = 218;
export const RECOMBINED_Y = 386;
export const WORD_WIDTH = 122;
export const CELL_HEIGHT = 34;
/** Where the random bits of a carry-in come down. */
export const CARRY_IN_X = 392;

export function laneY(share: number, shares: number): number {
  return 292 + (share - (shares - 1) / 2) * (shares === 3 ? 41 : 58);
}

/** The top and height of a box around the cells of every lane. */
export function laneSpan(shares: number, margin: number): { y: number; height: number } {
  const y = laneY(0, shares) - CELL_HEIGHT / 2 - margin;
  return { y, height: laneY(shares - 1, shares) + CELL_HEIGHT / 2 + margin - y };
}

/** A share's height within the bundle of wires on the block's path. */
export function bundleOffset(share: number, shares: number): number {
  return (share - (shares - 1) / 2) * 11;
}
