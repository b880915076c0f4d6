/** The designs that the software is set against, and how long each takes over a block. */
import { DESIGNS, requireDesign } from '../../../core/catalogue.ts';
import { BLOCK_BYTES } from '../../../core/simulation/stimulus.ts';
import { findPublished } from '../../../core/figures/published/thesis.ts';

export const RIVALS = ['seq8-1qr', 'seq32-4qr', 'comb-1qr', 'comb-4qr', 'pipe-21'];

/** The last lane can be any other design that has a published throughput. */
export const OTHER_RIVALS = DESIGNS.map(({ id }) => id).filter(
  (id) => findPublished(id) && !RIVALS.includes(id),
);

export interface Rival {
  name: string;
  /** For a block, in steady state. An unrolled design's are of its fast clock. */
  cycles: number;
  mhz: number;
  mbps: number;
  /** Its rate in MHz is then the slow clock's. */
  hasTwoClocks?: boolean;
}

export function hardwareRival(id: string): Rival {
  const { mhz = NaN, mbps = NaN, family } = findPublished(id) ?? {};
  const cycles = BLOCK_BYTES * requireDesign(id).figures.cyclesPerByte;
  return { name: id, cycles, mhz, mbps, hasTwoClocks: family === 'Unrolled' };
}

/** Supposes one instruction a cycle. */
export function softwareRival(instructions: number, mhz: number): Rival {
  const mbps = (8 * BLOCK_BYTES * mhz) / instructions;
  return { name: 'Software', cycles: instructions, mhz, mbps };
}
