/**
 * Spreads out a design with many adders, to leave room for its wires. nextpnr packs cells as
 * tightly as it can, whatever `--placer-heap-beta` says, and its router then runs out of wires for
 * a round's rotations.
 */
import type { Ecp5Area } from '../../web/core/figures/measured/types.ts';
import { range } from '../../web/core/range.ts';

const MIN_CARRIES = 3000;
/** The rows without spacers hold 42,312 LUTs, and a placer needs some slack. */
const MAX_LUTS = 30_000;

/** The ECP5-85F's tiles of logic. Every twelfth row holds block RAMs or multipliers instead. */
const ROWS = range(94).filter((row) => row >= 2 && row % 12 !== 10);
const COLUMNS = range(125).filter((column) => column >= 2);
const LUTS_OF_A_TILE = ['A', 'B', 'C', 'D'].flatMap((slice) => [
  `SLICE${slice}.K0`,
  `SLICE${slice}.K1`,
]);

export function isCrowded({ luts, carries }: Ecp5Area): boolean {
  return carries >= MIN_CARRIES && luts <= MAX_LUTS;
}

/** Unconnected LUTs, fixed so that they fill every other row. Carry chains run along the rest. */
export function spacerCells(): Record<string, unknown> {
  const sites = ROWS.filter((_, place) => place % 2 === 1).flatMap((row) =>
    COLUMNS.flatMap((column) => LUTS_OF_A_TILE.map((lut) => `X${column}/Y${row}/${lut}`)),
  );
  return Object.fromEntries(
    sites.map((BEL) => [
      `spacer/${BEL}`,
      { type: 'TRELLIS_COMB', attributes: { BEL }, connections: {} },
    ]),
  );
}
