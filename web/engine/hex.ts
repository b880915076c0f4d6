/** Hex as people paste it. */
import { counted } from '../ui/numbers.ts';

const SEPARATORS = /[\s:,;_\-\u200b-\u200d\u2060]+/;
const LIST_SEPARATOR = /[:,]/;
const WRAPPER = /^[\s"'`[{(]+|[\s"'`\]});]+$/g;
const PREFIX = /(0x|\\x)/gi;

/** A problem with some text, worded to follow the name of its field. */
export class TextProblem extends Error {}

export type Reading<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** What `parse` gives, or its `TextProblem` as a sentence on the field `name`. */
export function readText<T>(name: string, parse: () => T): Reading<T> {
  try {
    return { value: parse() };
  } catch (error) {
    if (!(error instanceof TextProblem)) throw error;
    return { problem: `The ${name} ${error.message}.` };
  }
}

/** In decimal, with or without separators of thousands, or after `0x`. */
export function wholeUpTo(text: string, most: bigint): bigint {
  const typed = text
    .trim()
    .replace(/^\d{1,3}([,_ ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''));
  if (/^(\d+|0x[0-9a-f]+)$/i.test(typed) && BigInt(typed) <= most) return BigInt(typed);
  const found = typed === '' ? 'is empty' : `is “${typed.slice(0, 24)}”`;
  throw new TextProblem(
    `${found}; it needs a whole number from 0 to ${most.toLocaleString('en')}, in decimal or after 0x`,
  );
}

/**
 * The digits of `text`, in lower case. Spaces, line breaks, colons, commas, dashes, `0x` and `\x`
 * prefixes, and enclosing quotes or brackets are dropped.
 */
export function hexDigits(text: string): string {
  // It would pass for no bytes at all, where standard input was meant.
  if (text.trim() === '-') throw new TextProblem('is “-”; it needs digits 0–9 and a–f');
  const groups = text.replace(WRAPPER, '').replace(PREFIX, ' $1').split(SEPARATORS).filter(Boolean);
  // `{0x1, 0x2}` lists two bytes, not the one byte 0x12.
  const isByteList = groups.length > 1 && groups.every((group) => /^0x..?$/i.test(group));
  const digits = groups.map((group) => group.replace(PREFIX, '').padStart(isByteList ? 2 : 0, '0'));

  const joined = digits.join('');
  const stray = /[^0-9a-f]/iu.exec(joined);
  if (stray) {
    const place = stray.index === 0 ? 'at its start' : `after ${counted(stray.index, 'hex digit')}`;
    throw new TextProblem(`has “${stray[0]}” ${place}; it needs digits 0–9 and a–f`);
  }
  // Two short groups would otherwise cancel out, and shift every byte between them.
  const short = digits.find((group) => group.length % 2 === 1);
  if (short && joined.length % 2 === 0 && LIST_SEPARATOR.test(text)) {
    throw new TextProblem(
      `has the group “${short}”, which is not whole bytes; each byte needs two digits`,
    );
  }
  return joined.toLowerCase();
}

/** `digits` must be an even number of hex digits. */
export function fromHex(digits: string): Uint8Array {
  return Uint8Array.from({ length: digits.length / 2 }, (_, byte) =>
    parseInt(digits.slice(2 * byte, 2 * byte + 2), 16),
  );
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function wordHex(word: number): string {
  return word.toString(16).padStart(8, '0');
}
