/** Data enters from the bus along the top, crosses ChaCha20, turns back through the filter, and crosses Poly1305. */

export const LEFT = 140;
export const RIGHT = 1238;
export const BUS_BOTTOM = 34;

export const CIPHER_Y = 126;
/** The x of the wire down from the bus, and of the wire back up to it. */
export const IN_X = 990;
export const OUT_X = 1190;

export const FILTER_Y = 232;
export const KEY_RAIL_Y = 256;
export const POLY_TOP = 264;
/** Blocks come down this line into Poly1305's adder. */
export const BLOCK_X = 168;
export const POLY_Y = 328;
export const TAG_X = 1226;
