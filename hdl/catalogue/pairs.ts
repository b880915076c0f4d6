/** Each protected design, with the unprotected design that its cost is counted against. */
import type { DesignSpec } from './design.ts';

export interface PairOf<Spec> {
  plain: Spec;
  masked: Spec;
}

/** A masked ChaCha20 has no twin of its own, and takes the combinatorial design with as many units. */
function isUnprotected(plain: DesignSpec, { protection, drawing }: DesignSpec): boolean {
  if (protection?.unprotected) return plain.id === protection.unprotected;
  return (
    (drawing?.kind === 'masked' || drawing?.kind === 'prefix') &&
    plain.drawing?.kind === 'iterative' &&
    !plain.drawing.sequential &&
    plain.drawing.units === drawing.units
  );
}

/** Leaves out the designs that are built to leak, since their cost is of no interest. */
export function pairsAmong<Spec extends DesignSpec>(specs: readonly Spec[]): PairOf<Spec>[] {
  return specs.flatMap((masked) => {
    if (!masked.protection || masked.protection.builtToLeak) return [];
    const plain = specs.find((each) => isUnprotected(each, masked));
    return plain ? [{ plain, masked }] : [];
  });
}

/** The designs on either side of a pair. */
export function pairedIds(specs: readonly DesignSpec[]): string[] {
  return [...new Set(pairsAmong(specs).flatMap(({ plain, masked }) => [plain.id, masked.id]))];
}
