/** A text file as pages of whole lines, so that any line can be found again in bounded memory. */
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';

const PAGE_BYTES = 2 ** 18;
const MAX_LINE_BYTES = 2 ** 26;
/** The share of control characters that text may have. Random bytes have 0.1. */
const STRAY_CONTROLS = 0.005;
const LINE_FEED = 10;
const RETURN = 13;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

export interface Page {
  offset: number;
  size: number;
  firstLine: number;
}

/** Undefined if `head` is not the start of a text file. */
export function encodingOf(head: Uint8Array): Encoding | undefined {
  const marked = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' } as const;
  const mark = ((head[0] ?? 0) << 8) | (head[1] ?? 0);
  const mostlyZero = (parity: number): boolean =>
    head.filter((byte, at) => at % 2 === parity && byte === 0).length > head.length * 0.45;
  let encoding: Encoding = 'utf-8';
  if (mark === 0xfffe || mark === 0xfeff) encoding = marked[mark];
  else if (mostlyZero(1)) encoding = 'utf-16le';
  else if (mostlyZero(0)) encoding = 'utf-16be';
  const text = new TextDecoder(encoding).decode(head);
  // Sixteen-bit samples can pass for UTF-16, but seldom for lines of digits.
  const unmarked = encoding !== 'utf-8' && mark !== 0xfffe && mark !== 0xfeff;
  if (unmarked && !/^[^]*\d\r?\n|^[01]+$|^[a-z]+\r?\n/i.test(text)) return undefined;
  // eslint-disable-next-line no-control-regex -- control characters are what marks binary data
  const controls = text.match(/[\0-\x08\x0e-\x19\x1b-\x1f]/g)?.length ?? 0;
  return controls < text.length * STRAY_CONTROLS ? encoding : undefined;
}

function decode(data: Uint8Array, encoding: Encoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(data);
  } catch {
    return new TextDecoder(encoding === 'utf-8' ? 'windows-1252' : encoding).decode(data);
  }
}

function linesOf(data: Uint8Array, encoding: Encoding, firstLine: number): Line[] {
  const text = decode(data, encoding);
  const texts = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
  // DOS programs end a file with Ctrl-Z.
  if (texts.at(-1) === '' || texts.at(-1) === '\x1a') texts.pop();
  return texts.map((line, index) => ({ number: firstLine + index, text: line }));
}

/** The length of the whole lines in `data`. A final return may be half of a line end, so it waits. */
function wholeLines(data: Uint8Array, encoding: Encoding): number {
  const unit = encoding === 'utf-8' ? 1 : 2;
  const low = encoding === 'utf-16be' ? 1 : 0;
  for (let at = data.length - unit; at >= 0; at -= unit) {
    const code = data[at + low];
    const ends = code === LINE_FEED || (code === RETURN && at + unit < data.length);
    if (ends && (unit === 1 || data[at + 1 - low] === 0)) return at + unit;
  }
  return 0;
}

/** Reads straight through the file. */
export async function* scanPages(
  bytes: Bytes,
  encoding: Encoding,
): AsyncGenerator<{ page: Page; lines: Line[] }> {
  let held = new Uint8Array(0);
  let offset = 0;
  let firstLine = 1;
  while (offset < bytes.size) {
    if (held.length >= MAX_LINE_BYTES) {
      throw new TraceError(
        `${bytes.name}: line ${firstLine} is longer than the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`,
      );
    }
    const wanted = Math.min(MAX_LINE_BYTES, held.length + Math.max(PAGE_BYTES, held.length));
    const data = new Uint8Array(Math.min(wanted, bytes.size - offset));
    data.set(held);
    await bytes.readInto(data.subarray(held.length), offset + held.length);
    const size = offset + data.length === bytes.size ? data.length : wholeLines(data, encoding);
    held = data.subarray(size);
    if (size === 0) continue;
    const lines = linesOf(data.subarray(0, size), encoding, firstLine);
    yield { page: { offset, size, firstLine }, lines };
    offset += size;
    firstLine += lines.length;
  }
}

export async function readPage(bytes: Bytes, encoding: Encoding, page: Page): Promise<Line[]> {
  return linesOf(await readAt(bytes, page.offset, page.size), encoding, page.firstLine);
}
