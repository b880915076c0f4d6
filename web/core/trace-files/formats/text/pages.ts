/** A text file as pages of whole lines, so that any line can be found again in bounded memory. */
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { decodeText } from '../../decodeText.ts';
import type { Encoding } from '../../decodeText.ts';

const PAGE_BYTES = 2 ** 18;
const MAX_LINE_BYTES = 2 ** 26;
const LINE_FEED = 10;
const RETURN = 13;
const QUOTE = 0x22;
const BRACKET = 0x5b;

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

function linesOf(data: Uint8Array, encoding: Encoding, firstLine: number): Line[] {
  const decoded = decodeText(data, encoding);
  // Files that were joined each bring their byte-order mark.
  const text = decoded.includes('\ufeff') ? decoded.replace(/^\ufeff+/gm, '') : decoded;
  const texts = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
  // DOS programs end a file with Ctrl-Z.
  if (texts.at(-1) === '' || texts.at(-1) === '\x1a') texts.pop();
  return texts.map((line, index) => ({ number: firstLine + index, text: line }));
}

/** The length of the whole rows in `data`. */
function wholeRows(data: Uint8Array, encoding: Encoding): number {
  const unit = encoding === 'utf-8' ? 1 : 2;
  const low = encoding === 'utf-16be' ? 1 : 0;
  const holds = (at: number, code: number): boolean =>
    data[at + low] === code && (unit === 1 || data[at + 1 - low] === 0);
  function lineStart(before: number): number {
    for (let at = before - unit; at >= 0; at -= unit) {
      // A final carriage return may be half of a CRLF, so it is left for the next page.
      if (holds(at, LINE_FEED) || (holds(at, RETURN) && at + unit < data.length)) return at + unit;
    }
    return 0;
  }
  let size = lineStart(data.length);
  // NumPy wraps a long list over many lines, which must stay on one page.
  while (size > 0) {
    const quote = data.lastIndexOf(QUOTE, size - 1) - low;
    if (quote < 0 || !holds(quote, QUOTE) || !holds(quote + unit, BRACKET)) break;
    size = lineStart(quote);
  }
  return size;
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
    const size = offset + data.length === bytes.size ? data.length : wholeRows(data, encoding);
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
