/** The catalogue's pairs of an unprotected and a protected design, and the paper's row for each. */
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { pairsAmong } from '../../../hdl/catalogue/pairs.ts';
import type { PairOf } from '../../../hdl/catalogue/pairs.ts';
import { DESIGNS } from '../catalogue.ts';
import type { Design } from '../design.ts';
import { CIPHERS } from './published/diehl.ts';
import type { CipherFigures, PublishedCipher } from './published/diehl.ts';

export type Pair = PairOf<Design>;

/** Our designs of one of the paper's ciphers. */
export interface Rebuilt extends Pair {
  published: PublishedCipher;
  /** Of the protected design: those that are built to leak, and any repair. */
  variants: Design[];
}

const PAIRS = pairsAmong(DESIGNS);

export const CHACHA_PAIRS: readonly Pair[] = PAIRS.filter(({ plain }) => !hasOtherCipher(plain));

/** In the paper's order. */
export const REBUILT: readonly Rebuilt[] = CIPHERS.flatMap((published) =>
  PAIRS.filter(
    ({ plain, masked }) => plain.cipher.name === published.cipherName && !masked.origin.variantOf,
  ).map((pair) => ({
    ...pair,
    published,
    variants: DESIGNS.filter(({ origin }) => origin.variantOf === pair.masked.id),
  })),
);

export function isRepair({ protection }: Design): boolean {
  return !protection?.builtToLeak;
}

/** The cipher that a design of the catalogue belongs to. */
export function rebuiltOf(design: Design): Rebuilt | undefined {
  return REBUILT.find(({ plain }) => plain.cipher.name === design.cipher.name);
}

/** Diehl et al.'s figures for a design. They print none for a variant. */
export function findOnSpartan6(id: string): CipherFigures | undefined {
  const pair = REBUILT.find(({ plain, masked }) => id === plain.id || id === masked.id);
  return pair?.published[id === pair.plain.id ? 'plain' : 'masked'];
}
