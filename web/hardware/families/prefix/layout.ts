/** Where the tree goes, between the operands' share lanes and those of the results. */
import { CARRIES } from './snapshot.ts';

export const OPERAND_X = [94, 230] as const;
/** The fresh bits come down the tree's left edge. */
export const FRESH_X = 421;
export const TREE_X = 432;
const BIT_PITCH = 15;
export const TREE_RIGHT = TREE_X + CARRIES * BIT_PITCH;
export const NODE = { width: 12, share: 5, bar: 3.5 };
export const NODE_HEIGHT = 3 * NODE.share;
/** How far above a level's nodes its wires run. */
export const BUS_RISE = 5.5;
export const CARRIES_Y = 373;
export const NOTE_Y = 397;
/** Between the two results, where their wire leaves for the state. */
export const MIX_X = 1088;

export function bitX(bit: number): number {
  return TREE_X + (bit + 0.5) * BIT_PITCH;
}

/** The top of a level's nodes. */
export function levelY(level: number): number {
  return 186 + 29.2 * level;
}
