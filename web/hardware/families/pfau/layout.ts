/** What the three drawings share: the initial matrix on the left, and the finaliser on the right. */
import type { Point } from '../../../ui/glyphs.tsx';

/** The height at which a matrix enters the rounds, and at which it reaches the finaliser. */
export const MAIN_Y = 100;
export const NEXT_BLOCK: Point = [148, MAIN_Y];
export const ROUNDS_LEFT = 186;
export const ROUNDS_RIGHT = 1000;

export const FINAL_ADDER: Point = [1046, MAIN_Y];
export const FINAL_XOR: Point = [1046, 196];
export const OUTPUT: Point = [1046, 290];
