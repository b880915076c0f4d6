/** The one list of designs. The build turns each into a `Design`: see web/core/catalogue.ts. */
import type { DesignSpec } from './design.ts';
import { AEAD } from './designs/aead.ts';
import { CAESAR_DESIGNS } from './designs/caesar/index.ts';
import { ITERATIVE_DESIGNS } from './designs/iterative.ts';
import { MASKED_DESIGNS } from './designs/masked.ts';
import { PFAU_DESIGNS } from './designs/pfau.ts';
import { PIPELINED_DESIGNS } from './designs/pipelined.ts';
import { PREFIX_DESIGN } from './designs/prefix.ts';
import { UNROLLED_DESIGNS } from './designs/unrolled.ts';

export const SPECS: readonly DesignSpec[] = [
  ...ITERATIVE_DESIGNS,
  ...UNROLLED_DESIGNS,
  ...PIPELINED_DESIGNS,
  ...MASKED_DESIGNS,
  PREFIX_DESIGN,
  ...PFAU_DESIGNS,
  AEAD,
  ...CAESAR_DESIGNS,
];

/** The one with an id that a user gave, or an error that lists the choices. */
export function requireById<Found extends DesignSpec>(
  designs: readonly Found[],
  id: string,
): Found {
  const design = designs.find((candidate) => candidate.id === id);
  if (design) return design;
  throw new Error(
    `There is no design “${id}”. Choose from ${designs.map(({ id }) => id).join(', ')}.`,
  );
}
