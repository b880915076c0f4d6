/** The rows of a text file: its lines, less the blank ones, comments and repeated headings. */
import type { Bytes } from '../../bytes.ts';
import type { Range, Scratch } from '../../container.ts';
import type { Encoding } from '../../decodeText.ts';
import { Lines } from './lines.ts';
import type { RowTest } from './lines.ts';
import { PageScanner, readPage } from './pages.ts';
import type { Page } from './pages.ts';

const HEAD_ROWS = 400;
const TAIL_ROWS = 8;
/** Very long rows are sampled more sparingly. */
const SAMPLE_BYTES = 2 ** 21;
const MIN_ROWS = 4;
const MIN_TAIL_ROWS = 2;
const NO_BYTES = new ArrayBuffer(0);

const BLANK = /^[\s,;|"]*$/;
/** A spreadsheet's `#N/A` or `#DIV/0!` is a cell, and so is the heading `#`. */
const COMMENT = /^\s*(#(?![,;]\S|N\/A|[A-Z/0]+[!?])|%|\/\/|```)/;

const isRow = (text: string): boolean => !BLANK.test(text) && !COMMENT.test(text);

const OPEN_QUOTE = /(?:^|[,;\t]) ?"(\[?)[^"]*$/;
const MAX_LINES_IN_NOTE = 32;
const hasOddQuotes = (text: string): boolean =>
  text.includes('"') && text.split('"').length % 2 === 0;

/** The last line of the row that starts at `first`: a quoted note or list may go on over several. */
function endOfRow(lines: Lines, first: number): number {
  const text = lines.textAt(first);
  const open = hasOddQuotes(text) && OPEN_QUOTE.exec(text.replaceAll('""', ''));
  if (!open) return first;
  const limit = open[1] ? lines.length : Math.min(lines.length, first + MAX_LINES_IN_NOTE);
  for (let at = first + 1; at < limit; at++) if (hasOddQuotes(lines.textAt(at))) return at;
  return first;
}

function rowsAmong(lines: Lines): Lines {
  const dropped: number[] = [];
  const joins: [number, number][] = [];
  let end = -1;
  for (const at of lines.suspects()) {
    if (at <= end) continue;
    if (!isRow(lines.textAt(at))) {
      dropped.push(at);
      continue;
    }
    end = endOfRow(lines, at);
    if (end > at) joins.push([at, end]);
    for (let next = at + 1; next <= end; next++) dropped.push(next);
  }
  return lines.without(dropped, joins);
}

interface Scanned {
  page: Page;
  rows: Range;
  /** The places of repeated headings among its rows. */
  repeats: number[];
}

/** All the rows of a file, any of which can be read again. */
export class Rows {
  count = 0;
  /** The rows that were left out as repeated headings, if there are any. */
  repeats: { count: number; firstLine: number } | undefined;
  readonly #bytes: Bytes;
  readonly #encoding: Encoding;
  readonly #repeat: RowTest | undefined;
  readonly #pages: Scanned[] = [];
  /** The page that was last read, so that a file of one page is read only once. */
  #kept: { index: number; start: number; rows: Lines } | undefined;

  constructor(bytes: Bytes, encoding: Encoding, repeat: RowTest | undefined) {
    this.#bytes = bytes;
    this.#encoding = encoding;
    this.#repeat = repeat;
  }

  /** Records the next page. Its rows may be kept only if nothing will overwrite their bytes. */
  add(page: Page, all: Lines, mayKeep: boolean): void {
    const repeats = this.#repeat ? all.matching(this.#repeat) : [];
    if (repeats[0] !== undefined) {
      this.repeats ??= { count: 0, firstLine: all.numberAt(repeats[0]) };
      this.repeats.count += repeats.length;
    }
    const start = this.count;
    this.count += all.length - repeats.length;
    if (mayKeep) this.#kept = { index: this.#pages.length, start, rows: all.without(repeats) };
    this.#pages.push({ page, rows: { start, end: this.count }, repeats });
  }

  /** Gives `take` the rows a page at a time. With `scratch`, a page may overwrite the one before. */
  async #read(
    { start, end }: Range,
    take: (rows: Lines) => void,
    scratch?: Scratch,
  ): Promise<void> {
    for (let index = this.#kept && this.#kept.start <= start ? this.#kept.index : 0; ; index++) {
      const { page, rows: own, repeats = [] } = this.#pages[index] ?? {};
      if (!page || !own || own.start >= end) return;
      if (own.end <= start) continue;
      let rows = this.#kept?.index === index ? this.#kept.rows : undefined;
      if (!rows) {
        // The next read often starts in the last page, so that gets memory of its own.
        const isLast = own.end >= end;
        const into = (!isLast && scratch) || { buffer: NO_BYTES };
        rows = rowsAmong(await readPage(this.#bytes, this.#encoding, page, into)).without(repeats);
        if (isLast) this.#kept = { index, start: own.start, rows };
      }
      take(rows.slice(Math.max(0, start - own.start), end - own.start));
    }
  }

  /** Gives `take` the rows a page at a time. They are valid only until it returns. */
  read(range: Range, take: (rows: Lines) => void): Promise<void> {
    return this.#read(range, take, { buffer: NO_BYTES });
  }

  /** The last rows. */
  async tail(): Promise<Lines> {
    const { count } = this;
    const length = this.#bytes.size / count > SAMPLE_BYTES / TAIL_ROWS ? MIN_TAIL_ROWS : TAIL_ROWS;
    const parts: Lines[] = [];
    await this.#read({ start: Math.max(0, count - length), end: count }, (rows) =>
      parts.push(rows),
    );
    return Lines.joined(parts);
  }
}

/** The start of a file, from which its layout is judged before the rest is read. */
export interface FileStart {
  head: Lines;
  /** The last comment above the first row, without its `#`. NumPy writes a header this way. */
  comment: string | undefined;
  /** Scans the rest of the file. Call it only once. */
  scan(repeat?: RowTest): Promise<Rows>;
}

export async function readFileStart(bytes: Bytes, encoding: Encoding): Promise<FileStart> {
  const source = new PageScanner(bytes, encoding);
  const held: { page: Page; rows: Lines }[] = [];
  const head: Lines[] = [];
  let headRows = 0;
  let headBytes = 0;
  let comment: string | undefined;
  const isFull = (): boolean => headRows >= (headBytes > SAMPLE_BYTES ? MIN_ROWS : HEAD_ROWS);

  while (!isFull() && !source.isDone) {
    const { page, lines } = await source.next({ buffer: NO_BYTES });
    const rows = rowsAmong(lines);
    held.push({ page, rows });
    if (headRows === 0) {
      const above = rows.length > 0 ? lines.slice(0, rows.numberAt(0) - page.firstLine) : lines;
      const last = above.toArray().findLast(({ text }) => COMMENT.test(text));
      comment = last?.text.replace(COMMENT, '') ?? comment;
    }
    let taken = 0;
    for (; taken < rows.length && !isFull(); headRows++) headBytes += rows.sizeAt(taken++);
    if (taken > 0) head.push(rows.slice(0, taken));
  }

  async function scan(repeat?: RowTest): Promise<Rows> {
    const all = new Rows(bytes, encoding, repeat);
    for (const { page, rows } of held.splice(0)) all.add(page, rows, true);
    const scratch = { buffer: NO_BYTES };
    while (!source.isDone) {
      const { page, lines } = await source.next(scratch);
      all.add(page, rowsAmong(lines), source.isDone);
    }
    return all;
  }
  return { head: Lines.joined(head), comment, scan };
}
