/** A text file as pages of whole lines, so that any line can be found again in bounded memory. */
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Scratch } from '../../container.ts';
import { decodeText } from '../../decodeText.ts';
import type { Encoding } from '../../decodeText.ts';
import { reserve } from '../../io/stridedRead.ts';
import { Lines } from './lines.ts';
import { lastQuote } from './wasm.ts';

const PAGE_BYTES = 2 ** 18;
const MAX_LINE_BYTES = 2 ** 26;
const LINE_FEED = 10;
const RETURN = 13;
const QUOTE = 0x22;
const BRACKET = 0x5b;

export interface Page {
  offset: number;
  size: number;
  firstLine: number;
}

function linesOf(data: Uint8Array, encoding: Encoding, firstLine: number): Lines {
  const utf8 = encoding === 'utf-8' ? data : new TextEncoder().encode(decodeText(data, encoding));
  return Lines.of(utf8, firstLine);
}

/** The length of the whole rows in `data`. */
function wholeRows(data: Uint8Array, encoding: Encoding): number {
  const unit = encoding === 'utf-8' ? 1 : 2;
  const low = encoding === 'utf-16be' ? 1 : 0;
  const holds = (at: number, code: number): boolean =>
    data[at + low] === code && (unit === 1 || data[at + 1 - low] === 0);
  function lineStart(before: number): number {
    for (let at = before - unit; at >= 0; at -= unit) {
      if ((data[at + low] ?? 0) > RETURN) continue;
      // A final carriage return may be half of a CRLF, so it is left for the next page.
      if (holds(at, LINE_FEED) || (holds(at, RETURN) && at + unit < data.length)) return at + unit;
    }
    return 0;
  }
  let size = lineStart(data.length);
  // NumPy wraps a long list over many lines, which must stay on one page.
  while (size > 0) {
    const quote = (lastQuote(data.subarray(0, size)) ?? -1) - low;
    if (quote < 0 || !holds(quote, QUOTE) || !holds(quote + unit, BRACKET)) break;
    size = lineStart(quote);
  }
  return size;
}

/** Reads straight through the file. */
export class PageScanner {
  readonly #bytes: Bytes;
  readonly #encoding: Encoding;
  /** What has been read of the next page. */
  #held: Uint8Array | undefined;
  #offset = 0;
  #line = 1;

  constructor(bytes: Bytes, encoding: Encoding) {
    this.#bytes = bytes;
    this.#encoding = encoding;
  }

  get isDone(): boolean {
    return this.#offset >= this.#bytes.size;
  }

  async #wholeRows(scratch: Scratch): Promise<Uint8Array> {
    const bytes = this.#bytes;
    const left = bytes.size - this.#offset;
    for (;;) {
      const held = this.#held?.length ?? 0;
      if (held >= MAX_LINE_BYTES) {
        throw new TraceError(
          `${bytes.name}: line ${this.#line} is longer than the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`,
        );
      }
      const data = reserve(scratch, Math.min(MAX_LINE_BYTES, Math.max(PAGE_BYTES, 2 * held), left));
      data.set(this.#held ?? []);
      await bytes.readInto(data.subarray(held), this.#offset + held);
      const size = data.length === left ? left : wholeRows(data, this.#encoding);
      this.#held = data.subarray(size);
      if (size > 0) return data.subarray(0, size);
    }
  }

  /** The next page, which may lie in `scratch`. */
  async next(scratch: Scratch): Promise<{ page: Page; lines: Lines }> {
    const { whole, size } = this.#bytes;
    const data = whole && size <= PAGE_BYTES ? whole : await this.#wholeRows(scratch);
    const page = { offset: this.#offset, size: data.length, firstLine: this.#line };
    const lines = linesOf(data, this.#encoding, this.#line);
    this.#offset += data.length;
    this.#line += lines.length;
    return { page, lines };
  }
}

export async function readPage(
  bytes: Bytes,
  encoding: Encoding,
  page: Page,
  scratch: Scratch,
): Promise<Lines> {
  const data = reserve(scratch, Math.max(page.size, Math.min(PAGE_BYTES, bytes.size))).subarray(
    0,
    page.size,
  );
  await bytes.readInto(data, page.offset);
  return linesOf(data, encoding, page.firstLine);
}
