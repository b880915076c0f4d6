import { fromHex, hexDigits, readText, TextProblem } from '../../text/hex.ts';
import type { Reading } from '../../text/hex.ts';
import { counted } from '../../text/numbers.ts';

/** A key as people paste it. Without `bytes`, any whole number of bytes will do. */
export function readKnownKey(text: string, bytes?: number): Reading<Uint8Array> {
  return readText('known key', () => {
    const digits = hexDigits(text, { bytes: bytes ?? 'whole' });
    if (bytes ? digits.length === 2 * bytes : digits.length % 2 === 0) return fromHex(digits);
    const needed = bytes ? 2 * bytes : 'an even number';
    throw new TextProblem(`has ${counted(digits.length, 'hex digit')}; it needs ${needed}`);
  });
}
