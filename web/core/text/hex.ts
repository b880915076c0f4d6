/** Hex as people paste it. */
import { counted } from './numbers.ts';
import { dumpOf } from './hexDump.ts';
import { integerOf, literalOf, splitDeclaration } from './literals.ts';
import type { Literal } from './literals.ts';
import { TextProblem } from './textProblem.ts';

export { TextProblem };

const SEPARATORS = /[\s:,;_\-\u200b-\u200d\u2060]+/;
const LIST_SEPARATOR = /[:,]/;
const WRAPPER = /^[\s"'`[{(]+|(?<![\s"'`\]});])[\s"'`\]});]+$/g;
const PREFIX = /(0x|\\x)/gi;
/** A message quotes at most this many digits. */
const MOST_DIGITS_SHOWN = 128;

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

/** In decimal, with or without separators of thousands, after `0x`, or as a literal such as `32'd1`. */
export function wholeUpTo(text: string, most: bigint): bigint {
  const typed = text
    .trim()
    .replace(/^\d{1,3}([,_ ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''));
  if (/^(\d+|0x[0-9a-f]+)$/i.test(typed) && BigInt(typed) <= most) return BigInt(typed);
  const { value = -1n } = integerOf(typed) ?? {};
  if (value >= 0n && value <= most) return value;
  const found = typed === '' ? 'is empty' : `is “${typed.slice(0, 24)}”`;
  throw new TextProblem(
    `${found}; it needs a whole number from 0 to ${most.toLocaleString('en')}, in decimal or after 0x`,
  );
}

/**
 * The digits of `text`, in lower case. Spaces, line breaks, colons, commas, dashes, `0x` and `\x`
 * prefixes, and enclosing quotes or brackets are dropped.
 */
function plainDigits(text: string): string {
  // A lone dash means standard input, and must not be read as zero bytes.
  if (text.trim() === '-') throw new TextProblem('is “-”; it needs digits 0–9 and a–f');
  const groups = text.replace(WRAPPER, '').replace(PREFIX, ' $1').split(SEPARATORS).filter(Boolean);
  // `{0x1, 0x2}` lists two bytes, not the one byte 0x12.
  const isByteList = groups.length > 1 && groups.every((group) => /^0x..?$/i.test(group));
  const digits = groups.map((group) => group.replace(PREFIX, '').padStart(isByteList ? 2 : 0, '0'));

  const joined = digits.join('');
  const stray = /[^0-9a-f]/iu.exec(joined);
  if (stray?.[0] === '\0') {
    throw new TextProblem(
      'has zero bytes between its digits, as UTF-16 without a byte-order mark has; save it as UTF-8',
    );
  }
  if (stray) {
    const place = stray.index === 0 ? 'at its start' : `after ${counted(stray.index, 'hex digit')}`;
    throw new TextProblem(`has “${stray[0]}” ${place}; it needs digits 0–9 and a–f`);
  }
  // Two groups of odd length would give an even total, but shift every byte between them.
  const short = digits.find((group) => group.length % 2 === 1);
  if (short && joined.length % 2 === 0 && LIST_SEPARATOR.test(text)) {
    throw new TextProblem(
      `has the group “${short}”, which is not whole bytes; each byte needs two digits`,
    );
  }
  return joined.toLowerCase();
}

function attempt<T>(read: () => T): T | TextProblem {
  try {
    return read();
  } catch (error) {
    if (error instanceof TextProblem) return error;
    throw error;
  }
}

const shown = (digits: string): string => (digits.length <= MOST_DIGITS_SHOWN ? `: ${digits}` : '');

/** Receives a warning about ambiguous text, worded to follow the name of the field. */
export type Warn = (doubt: string) => void;

/** Ignores the warning. For a link, whose values are always plain hex. */
export const asPlainHex: Warn = () => undefined;

export interface HexNeeds {
  /** The bytes that the field has, or `whole` for any number of them. A number has neither. */
  bytes?: number | 'whole';
  /** With this, text that can be read in two ways is taken as plain hex. Without, it is refused. */
  warn?: Warn;
}

function wordsDoubt({ kind, digits, reversed = '' }: Literal, isTaken: boolean): string {
  const lowFirst = `ChaCha20 stores each word’s lowest byte first. If that is meant, give those bytes${shown(reversed)}`;
  return isTaken
    ? `looks like ${kind}, which are read as bytes in the order written. ${lowFirst}`
    : `looks like ${kind}, whose byte order is not known. ${lowFirst}. For the order written, give plain hex${shown(digits)}`;
}

/**
 * The digits of `text`, in lower case: plain hex, a literal or declaration from source code, or a hex
 * dump. The caller checks their number.
 */
export function hexDigits(text: string, { bytes, warn }: HexNeeds = {}): string {
  if (/^[\da-f]*$/i.test(text)) return text.toLowerCase();
  const length = bytes === 'whole' ? undefined : bytes;
  const fits = (digits: unknown): digits is string =>
    typeof digits === 'string' &&
    (length ? digits.length === 2 * length : !bytes || digits.length % 2 === 0);

  const dump = attempt(() => dumpOf(text));
  const isDump = dump !== undefined && !(dump instanceof TextProblem);
  if (isDump && dump.isCertain) return dump.digits;
  const plain = attempt(() => plainDigits(text));
  const other = isDump
    ? { digits: dump.digits, kind: 'a hex dump with an offset' }
    : (attempt(() => literalOf(text, length)) ?? dump);
  const literal: Literal | undefined = other instanceof TextProblem ? undefined : other;
  const isWords = literal?.reversed !== undefined && literal.reversed !== literal.digits;

  if (fits(plain)) {
    let doubt: string | undefined;
    if (!bytes) return plain;
    if (dump instanceof TextProblem && text.includes('\n'))
      doubt = `${dump.message}${warn ? '. It is read as plain hex' : ''}`;
    else if (!literal || !fits(literal.digits)) return plain;
    else if (isWords) doubt = wordsDoubt(literal, warn !== undefined);
    else if (literal.digits !== plain) {
      doubt = warn
        ? `looks like ${literal.kind}, but is read as hex. If ${literal.kind === 'decimal bytes' ? 'decimal' : 'that'} is meant, give its bytes as plain hex${shown(literal.digits)}`
        : `looks like ${literal.kind}, but could be hex. Give it as plain hex. The first reading is${shown(literal.digits).slice(1) || ' too long to show'}`;
    }
    if (doubt && !warn) throw new TextProblem(doubt);
    if (doubt) warn?.(doubt);
    return plain;
  }
  if (literal && isWords) throw new TextProblem(wordsDoubt(literal, false));
  if (literal && (fits(literal.digits) || plain instanceof TextProblem || /^\s*[[{]/.test(text)))
    return literal.digits;
  if (other instanceof TextProblem && (plain instanceof TextProblem || /[\n,]/.test(text)))
    throw other;
  if (!(plain instanceof TextProblem)) return plain;
  // Plain hex may have a name or comments, as in `Key = 00:01:02`.
  const { value } = splitDeclaration(text);
  if (value === text.trim() || !/\w/.test(value)) throw plain;
  // In a field of one line, a comment takes the rest of a list with it.
  if (/^[[{(][^\]})]*$/.test(value))
    throw new TextProblem('has a bracket that is not closed, perhaps because of a comment');
  if (value.includes('=')) throw new TextProblem('has several assignments; it needs one value');
  return plainDigits(value);
}

/** A number in hex, padded to `most` digits. */
export function hexNumber(text: string, most: number): string {
  const digits = hexDigits(text);
  if (digits.length >= 1 && digits.length <= most) return digits.padStart(most, '0');
  throw new TextProblem(`has ${counted(digits.length, 'hex digit')}; it needs 1 to ${most}`);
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

/** For keys and ids. `crypto.randomUUID` is missing where a site is served over plain HTTP. */
export function randomHex(byteCount: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(byteCount)));
}

export function byteHex(byte: number): string {
  return toHex(Uint8Array.of(byte));
}

export function wordHex(word: number): string {
  return word.toString(16).padStart(8, '0');
}
