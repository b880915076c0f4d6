/** Turns the values of a field into bytes, whether a file holds them as numbers or as hex. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { ElementType, Field } from '../container.ts';
import { quoted } from '../messages.ts';
import type { Decoding } from './inputs.ts';

export const MAX_INPUT_BYTES = 4096;
/** The table reader, too, takes a run of this many digits for hex. */
const LONGEST_NUMBER = 15;

const itemsOf = (value: string): string[] => value.trim().split(/\s*[,:]\s*|\s+/);

/** What one column of items has held so far. */
interface Seen {
  largest: number;
  shortest: number;
  longest: number;
}

function bytesOfNumbers(seen: Seen[], type: ElementType | undefined): number {
  const largest = seen.reduce((most, each) => Math.max(most, each.largest), 0);
  // A lone 32-bit word is a counter, even while it is small. A row of small numbers is bytes.
  if (largest < 2 ** 8 && !(type === 'u32' && seen.length === 1)) return 1;
  if (type && /^[iu](16|32)$|^u64$/.test(type)) return ELEMENT_BYTES[type];
  return largest < 2 ** 32 ? 4 : 8;
}

/** Reads all `count` values once, so that a bad one is reported before any trace is read. */
export async function findDecoding(field: Field, count: number, label: string): Promise<Decoding> {
  const type = field.array?.dataset.type;
  const fault = (trace: number, cause: string): TraceError =>
    new TraceError(`In ${label}, the value for trace ${formatNumber(trace)} ${cause}.`);
  let seen: Seen[] = [];
  let [trace, hasLetters, isAllPrefixed] = [0, false, true];

  function look(value: string): void {
    const items = itemsOf(value);
    if (trace === 0) seen = items.map(() => ({ largest: 0, shortest: Infinity, longest: 0 }));
    if (items.length !== seen.length)
      throw fault(trace, `has ${counted(items.length, 'item')}, but the first has ${seen.length}`);
    for (const [at, column] of seen.entries()) {
      const item = items[at] ?? '';
      const [, prefix, digits] = (type ? /^()(\d+)$/ : /^(0x)?([\da-f]+)$/i).exec(item) ?? [];
      if (!digits)
        throw fault(trace, `holds ${quoted(item)}, which is not a byte, a whole number or hex`);
      isAllPrefixed &&= !!prefix;
      hasLetters ||= !type && !prefix && (/\D/.test(digits) || digits.length > LONGEST_NUMBER);
      column.largest = Math.max(column.largest, Number(item) || 0);
      column.shortest = Math.min(column.shortest, digits.length);
      column.longest = Math.max(column.longest, digits.length);
    }
  }

  const isBytes = type === 'u8' || type === 'i8';
  for await (const batch of field.values()) {
    if (isBytes) return { kind: 'numbers', widths: itemsOf(batch[0] ?? '').map(() => 1) };
    for (const value of batch.slice(0, count - trace)) {
      look(value);
      trace++;
    }
    if (trace === count) break;
  }
  if (!hasLetters && !isAllPrefixed) {
    const width = bytesOfNumbers(seen, type);
    return { kind: 'numbers', widths: seen.map(() => width) };
  }
  // A byte may have lost its leading zero. In longer hex, that would shift every byte.
  const odd = seen.find(
    ({ shortest, longest }) => longest > 2 && (shortest !== longest || longest % 2 === 1),
  );
  if (odd) {
    const lengths = [...new Set([odd.shortest, odd.longest])].join(' to ');
    throw new TraceError(
      `The values in ${label} have ${lengths} hex digits. Each needs the same even number, with its leading zeros.`,
    );
  }
  return { kind: 'hex', widths: seen.map(({ longest }) => Math.ceil(longest / 2)) };
}

export const widthOf = ({ widths }: Decoding): number => widths.reduce((a, b) => a + b, 0);

export function decodingText(decoding: Decoding): string {
  const [width = 1] = decoding.widths;
  const bytes = counted(widthOf(decoding), 'byte');
  if (decoding.kind === 'hex') return `${bytes} in hex`;
  if (width === 1) return bytes;
  return `${counted(decoding.widths.length, `${8 * width}-bit number`)}, lowest byte first`;
}

export function decodeInto(target: Uint8Array, value: string, { kind, widths }: Decoding): void {
  const items = itemsOf(value);
  let at = 0;
  for (const [index, width] of widths.entries()) {
    const item = items[index] ?? '';
    if (kind === 'hex') {
      const digits = item.replace(/^0x/i, '').padStart(2, '0');
      for (let byte = 0; byte < width; byte++)
        target[at++] = parseInt(digits.slice(2 * byte, 2 * byte + 2), 16);
    } else if (width === 1) target[at++] = Number(item);
    else {
      for (let byte = 0, rest = BigInt(item); byte < width; byte++, rest >>= 8n)
        target[at++] = Number(rest & 0xffn);
    }
  }
}
