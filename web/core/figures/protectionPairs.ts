/** Each masked design of the catalogue, with the unprotected design that it masks. */
import { DESIGNS } from '../catalogue.ts';
import type { Design, MaskedDesign, PrefixDesign } from '../design.ts';
import { isDrawnAs } from '../design.ts';

export interface Pair {
  plain: Design;
  masked: MaskedDesign | PrefixDesign;
}

/** Transitions in one block: of the flip-flops, and of those and every gate, with glitches. */
export interface Activity {
  registers: number;
  gates: number;
}

/** Leaves out the designs that are built to leak, since their cost is of no interest. */
export const PAIRS: readonly Pair[] = DESIGNS.flatMap((masked) => {
  if (!isDrawnAs(masked, 'masked', 'prefix') || masked.protection.builtToLeak) return [];
  const plain = DESIGNS.find(
    ({ drawing }) =>
      drawing?.kind === 'iterative' &&
      !drawing.sequential &&
      drawing.units === masked.drawing.units,
  );
  return plain ? [{ plain, masked }] : [];
});
