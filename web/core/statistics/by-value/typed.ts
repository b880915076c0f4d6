/** A key, a nonce, a counter or a value to compare with, as people type them. */
import { hexDigits, readText, TextProblem, toHex } from '../../text/hex.ts';
import type { Reading } from '../../text/hex.ts';
import { counted } from '../../text/numbers.ts';
import { OPERAND_BYTES } from './question.ts';

export function operandHex(name: 'key' | 'nonce', text: string): Reading<string> {
  const bytes = OPERAND_BYTES[name];
  return readText(name, () => {
    const digits = hexDigits(text, { bytes });
    if (digits.length === 2 * bytes) return digits;
    throw new TextProblem(`has ${counted(digits.length, 'hex digit')}; it needs ${2 * bytes}`);
  });
}

/** Lowest byte first. */
export const counterHex = (counter: number): string =>
  toHex(Uint8Array.of(counter, counter >>> 8, counter >>> 16, counter >>> 24));

export function valueHex(text: string): Reading<string> {
  return readText('value to compare with', () => {
    const digits = hexDigits(text);
    if (digits.length === 1) return `0${digits}`;
    if (digits.length > 0 && digits.length % 2 === 0) return digits;
    throw new TextProblem(`has ${counted(digits.length, 'hex digit')}; it needs two for each byte`);
  });
}
