/** The masked ChaCha20 designs' titles, shortened for pictures in which every design is masked. */
import { isDrawnAs } from '../../../core/design.ts';
import type { Design } from '../../../core/design.ts';

/** Such as “Low-cost, 4 units, hardened”. */
export function maskedName({ title }: Design): string {
  return title.replace(' masking', '');
}

/** Such as “Low-cost, hardened”. Four units are the usual number. */
export function maskingName(design: Design): string {
  const name = maskedName(design).replace(', 4 units', '');
  return isDrawnAs(design, 'prefix') ? 'Prefix adders' : name;
}
