/** The rows of a text file: its lines, less the blank ones, comments and repeated headings. */
import type { Bytes } from '../../bytes.ts';
import type { Range } from '../../container.ts';
import type { Encoding } from '../../decodeText.ts';
import { readPage, scanPages } from './pages.ts';
import type { Line, Page } from './pages.ts';

const HEAD_ROWS = 400;
const TAIL_ROWS = 8;
/** Very long rows are sampled more sparingly. */
const SAMPLE_CHARACTERS = 2 ** 21;
const MIN_ROWS = 4;

const BLANK = /^[\s,;|"]*$/;
/** A spreadsheet's `#N/A` or `#DIV/0!` is a cell, and so is the heading `#`. */
const COMMENT = /^\s*(#(?![,;]\S|N\/A|[A-Z/0]+[!?])|%|\/\/|```)/;

const isRow = ({ text }: Line): boolean => !BLANK.test(text) && !COMMENT.test(text);

const OPEN_QUOTE = /(?:^|[,;\t]) ?"(\[?)[^"]*$/;
const MAX_LINES_IN_NOTE = 32;
const hasOddQuotes = (text: string): boolean =>
  text.includes('"') && text.split('"').length % 2 === 0;

/** The last line of the row that starts at `first`: a quoted note or list may go on over several. */
function endOfRow(lines: Line[], first: number): number {
  const text = lines[first]?.text ?? '';
  const open = hasOddQuotes(text) && OPEN_QUOTE.exec(text.replaceAll('""', ''));
  if (!open) return first;
  const limit = open[1] ? lines.length : Math.min(lines.length, first + MAX_LINES_IN_NOTE);
  for (let at = first + 1; at < limit; at++) if (hasOddQuotes(lines[at]?.text ?? '')) return at;
  return first;
}

function rowsAmong(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line || !isRow(line)) continue;
    const end = endOfRow(lines, at);
    if (end === at) rows.push(line);
    else {
      const texts = lines.slice(at, end + 1).map(({ text }) => text);
      rows.push({ number: line.number, text: texts.join(' ') });
      at = end;
    }
  }
  return rows;
}

export interface Rows {
  count: number;
  /** The last rows. */
  tail: Line[];
  /** The rows that were left out as repeated headings, if there are any. */
  repeats: { count: number; firstLine: number } | undefined;
  read(range: Range): AsyncIterable<Line[]>;
}

/** The start of a file, from which its layout is judged before the rest is read. */
export interface FileStart {
  head: Line[];
  /** The last comment above the first row, without its `#`. NumPy writes a header this way. */
  comment: string | undefined;
  /** Scans the rest of the file. Call it only once. */
  scan(isRepeat: (row: Line) => boolean): Promise<Rows>;
}

const characters = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

export async function readFileStart(bytes: Bytes, encoding: Encoding): Promise<FileStart> {
  const source = scanPages(bytes, encoding);
  const held: { page: Page; rows: Line[] }[] = [];
  const head: Line[] = [];
  let headCharacters = 0;
  let comment: string | undefined;
  const isFull = (): boolean =>
    head.length >= (headCharacters > SAMPLE_CHARACTERS ? MIN_ROWS : HEAD_ROWS);

  while (!isFull()) {
    const next = await source.next();
    if (next.done) break;
    const { page, lines } = next.value;
    const rows = rowsAmong(lines);
    held.push({ page, rows });
    if (head.length === 0) {
      const above = lines.slice(0, (rows[0]?.number ?? Infinity) - page.firstLine);
      comment =
        above.findLast(({ text }) => COMMENT.test(text))?.text.replace(COMMENT, '') ?? comment;
    }
    for (const row of rows) {
      if (isFull()) break;
      head.push(row);
      headCharacters += row.text.length;
    }
  }

  async function scan(isRepeat: (row: Line) => boolean): Promise<Rows> {
    const pages: (Page & { rows: Range; hasRepeats: boolean })[] = [];
    let tail: Line[] = [];
    let count = 0;
    let repeats: Rows['repeats'];
    let kept: { index: number; start: number; rows: Line[] } | undefined;
    function add(page: Page, all: Line[]): void {
      const repeat = all.find(isRepeat);
      const rows = repeat ? all.filter((row) => !isRepeat(row)) : all;
      if (repeat)
        (repeats ??= { count: 0, firstLine: repeat.number }).count += all.length - rows.length;
      tail = [...tail, ...rows.slice(-TAIL_ROWS)].slice(-TAIL_ROWS);
      while (tail.length > 2 && characters(tail) > SAMPLE_CHARACTERS) tail.shift();
      // A file of one page is then decoded only once.
      kept = pages.length === 0 ? { index: 0, start: 0, rows } : undefined;
      pages.push({
        ...page,
        rows: { start: count, end: count + rows.length },
        hasRepeats: !!repeat,
      });
      count += rows.length;
    }
    for (const { page, rows } of held.splice(0)) add(page, rows);
    for await (const { page, lines } of source) add(page, rowsAmong(lines));

    async function* read({ start, end }: Range): AsyncGenerator<Line[]> {
      for (let index = kept && kept.start <= start ? kept.index : 0; ; index++) {
        const page = pages[index];
        if (!page || page.rows.start >= end) return;
        if (page.rows.end <= start) continue;
        if (kept?.index !== index) {
          const all = rowsAmong(await readPage(bytes, encoding, page));
          const rows = page.hasRepeats ? all.filter((row) => !isRepeat(row)) : all;
          kept = { index, start: page.rows.start, rows };
        }
        yield kept.rows.slice(Math.max(0, start - page.rows.start), end - page.rows.start);
      }
    }
    return { count, tail, repeats, read };
  }
  return { head, comment, scan };
}
