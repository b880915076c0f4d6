/** The software and the designs that it is compared with, and each one's time for a block. */
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { DESIGNS, findDesign, requireDesign } from '../../../core/catalogue.ts';
import { titleWithId } from '../../../core/designNames.ts';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { findPublished } from '../../../core/figures/published/thesis.ts';

export const COMPARED_DESIGNS = ['seq8-1qr', 'seq32-4qr', 'comb-1qr', 'comb-4qr', 'pipe-21'];

/** The last lane can be any other design that has a published throughput. */
export const OTHER_DESIGNS = DESIGNS.map(({ id }) => id).filter(
  (id) => findPublished(id) && !COMPARED_DESIGNS.includes(id),
);

/** Why a link cannot put this design in the last lane. Undefined if the id names no design. */
export function whyNotCompared(id: string): string | undefined {
  const design = findDesign(id);
  if (!design) return undefined;
  let reason = 'is not among the designs whose speed the thesis gives';
  if (hasOtherCipher(design)) reason = 'is not ChaCha, which is what this software computes';
  else if (COMPARED_DESIGNS.includes(id)) reason = 'has a lane of its own already';
  return `${titleWithId(design)} ${reason}. The last lane has its usual design instead.`;
}

export interface Implementation {
  id: string;
  name: string;
  /** For a block, in steady state. An unrolled design's are of its fast clock. */
  cycles: number;
  mhz: number;
  mbps: number;
  /** Its rate in MHz is then the slow clock's. */
  hasTwoClocks?: boolean;
}

export function hardwareImplementation(id: string): Implementation {
  const { mhz = NaN, mbps = NaN, family } = findPublished(id) ?? {};
  const cycles = BLOCK_BYTES * requireDesign(id).figures.cyclesPerByte;
  return {
    id,
    name: requireDesign(id).title,
    cycles,
    mhz,
    mbps,
    hasTwoClocks: family === 'Unrolled',
  };
}

/** Supposes one instruction a cycle. */
export function softwareImplementation(instructions: number, mhz: number): Implementation {
  const mbps = (8 * BLOCK_BYTES * mhz) / instructions;
  return { id: 'software', name: 'Software', cycles: instructions, mhz, mbps };
}
