/** The state is on the left, with a lane for each word. What leaves a lane returns along the top. */

export const STATE_X = 122;
export const WORD_WIDTH = 372;
export const WORD_HEIGHT = 30;
export const LANES_X = STATE_X + WORD_WIDTH;
export const RETURN_X = 1230;
export const RETURN_Y = 6;
export const TITLE_Y = 25;

export function laneY(word: number): number {
  return 56 + 41 * word;
}

/** The wires that take two of the words down to the AND. */
export const OPERAND_X = [650, 678] as const;
/** The wire that brings each product back up, and the height at which it leaves the AND. */
export const PRODUCT_X = 892;
export const PRODUCT_Y = 264;
