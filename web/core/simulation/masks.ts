/** What a host writes to a masked design, and the status that it reads back. */
import type { Protection } from '../../../hdl/catalogue/design.ts';
import { DEFAULT_MASKS } from './stimulus.ts';
import type { Stimulus, Masks } from './stimulus.ts';
import type { Frame } from './samples.ts';

/** In the order of `mask_status_e`, in chacha_masked_pkg.sv. */
const STATUSES = ['unseeded', 'masked', 'masks off'] as const;

export type MaskStatus = (typeof STATUSES)[number];

/** A link or a command may ask for seed 0, which the hardware takes for no seed at all. */
export function masksToWrite({ masks = DEFAULT_MASKS }: Pick<Stimulus, 'masks'>): Masks {
  return { ...masks, seed: masks.seed || Number.MAX_SAFE_INTEGER };
}

export function maskStatus({ statusPort }: Protection, frame: Frame): MaskStatus {
  const code = frame.number(statusPort);
  const status = STATUSES[code];
  if (!status) throw new Error(`${statusPort} is ${code}, which is no status.`);
  return status;
}
