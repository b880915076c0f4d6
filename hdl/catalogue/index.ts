/** The one list of designs. The build, the site, the command and the tests all read it. */
import { AEAD } from './designs/aead.ts';
import type { AeadDesign } from './designs/aead.ts';
import { ITERATIVE_DESIGNS } from './designs/iterative.ts';
import type { IterativeDesign } from './designs/iterative.ts';
import { MASKED_DESIGNS } from './designs/masked.ts';
import type { MaskedDesign } from './designs/masked.ts';
import { PFAU_DESIGNS } from './designs/pfau.ts';
import type { PfauDesign } from './designs/pfau.ts';
import { PIPELINED_DESIGNS } from './designs/pipelined.ts';
import type { PipelinedDesign } from './designs/pipelined.ts';
import { PREFIX_DESIGN } from './designs/prefix.ts';
import type { PrefixDesign } from './designs/prefix.ts';
import { UNROLLED_DESIGNS } from './designs/unrolled.ts';
import type { UnrolledDesign } from './designs/unrolled.ts';

export type {
  AeadDesign,
  IterativeDesign,
  MaskedDesign,
  PipelinedDesign,
  PrefixDesign,
  UnrolledDesign,
};

export const DESIGNS: readonly Design[] = [
  ...ITERATIVE_DESIGNS,
  ...UNROLLED_DESIGNS,
  ...PIPELINED_DESIGNS,
  ...MASKED_DESIGNS,
  PREFIX_DESIGN,
  ...PFAU_DESIGNS,
  AEAD,
];

export type Design =
  | IterativeDesign
  | UnrolledDesign
  | PipelinedDesign
  | MaskedDesign
  | PrefixDesign
  | PfauDesign
  | AeadDesign;
export type Family = Design['family'];

export const FAMILY_TITLES: Record<Family, string> = {
  sequential: 'Sequential',
  combinatorial: 'Combinatorial',
  unrolled: 'Unrolled',
  pipelined: 'Pipelined',
  masked: 'Masked',
  pfau: 'Pfau et al.',
  aead: 'Serrano et al.',
};

/** Whether it is another paper's, and so neither the thesis's nor ours. */
export function isFromPaper(family: Family): boolean {
  return family === 'pfau' || family === 'aead';
}

export function findDesign(id: string): Design | undefined {
  return DESIGNS.find((design) => design.id === id);
}

export function requireDesign(id: string): Design {
  const design = findDesign(id);
  if (design) return design;
  throw new Error(
    `There is no design “${id}”. Choose from ${DESIGNS.map(({ id }) => id).join(', ')}.`,
  );
}
