/** Each masked design of the catalogue, with the unprotected design that it masks. */
import { DESIGNS } from '../../../hdl/catalogue/index.ts';
import type { Design, MaskedDesign, PrefixDesign } from '../../../hdl/catalogue/index.ts';

export interface Pair {
  plain: Design;
  masked: MaskedDesign | PrefixDesign;
}

/** Transitions in one block: of the flip-flops, and of those and every gate, with glitches. */
export interface Activity {
  registers: number;
  gates: number;
}

/** A variant of the threshold design is built to leak, so its cost says nothing. */
export const PAIRS: readonly Pair[] = DESIGNS.flatMap((masked) => {
  if (masked.family !== 'masked' || (masked.scheme === 'threshold' && masked.variantOf)) return [];
  const plain = DESIGNS.find(
    (design) => design.family === 'combinatorial' && design.units === masked.units,
  );
  return plain ? [{ plain, masked }] : [];
});
