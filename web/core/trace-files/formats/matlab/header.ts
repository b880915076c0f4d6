/** Tells MATLAB's three file formats apart. */
import { viewOf } from '../../blocks.ts';
import { v4HeaderAt } from './v4.ts';

export const HEADER_BYTES = 128;

export const isBigEndian = (head: Uint8Array): boolean => head[126] === 'M'.charCodeAt(0);

/** What MATLAB calls `-v6` and `-v7` is version 5. */
export function matlabVersion(head: Uint8Array): 4 | 5 | 7.3 | undefined {
  const mark = String.fromCharCode(...head.subarray(126, HEADER_BYTES));
  if (mark === 'IM' || mark === 'MI') {
    const version = viewOf(head).getUint16(124, !isBigEndian(head));
    if (version === 0x100) return 5;
    if (version === 0x200) return 7.3;
  }
  return v4HeaderAt(head) ? 4 : undefined;
}
