/** The rows of a text file: its lines, less the blank ones and comments. */
import type { Bytes } from '../../bytes.ts';
import type { Range } from '../../container.ts';
import { readPage, scanPages } from './pages.ts';
import type { Encoding, Line, Page } from './pages.ts';

const HEAD_ROWS = 400;
const TAIL_ROWS = 8;
/** Very long rows are sampled more sparingly. */
const SAMPLE_CHARACTERS = 2 ** 21;
const FEWEST_ROWS = 4;

const BLANK = /^[\s,;|"]*$/;
/** A spreadsheet's `#N/A` or `#DIV/0!` is a cell, not a comment. */
const COMMENT = /^\s*(#(?![,;\t]\S|N\/A|[A-Z/0]+[!?])|%|\/\/|```)/;

const isRow = ({ text }: Line): boolean => !BLANK.test(text) && !COMMENT.test(text);

const OPEN_QUOTE = /(^|[,;\t]) ?"[^"]*$/;
const MOST_LINES_IN_CELL = 32;
const hasOddQuotes = (text: string): boolean =>
  text.includes('"') && text.split('"').length % 2 === 0;

/** A quoted cell, such as a note, may go on over several lines. */
function rowsAmong(lines: Line[]): Line[] {
  const rows: Line[] = [];
  let taken = 0;
  for (const [index, line] of lines.entries()) {
    if (index < taken || !isRow(line)) continue;
    let { text } = line;
    if (hasOddQuotes(text) && OPEN_QUOTE.test(text.replaceAll('""', ''))) {
      const rest = lines.slice(index + 1, index + MOST_LINES_IN_CELL).map((next) => next.text);
      const more = rest.slice(0, rest.findIndex(hasOddQuotes) + 1);
      text = [text, ...more].join(' ');
      taken = index + 1 + more.length;
    }
    rows.push({ number: line.number, text });
  }
  return rows;
}

export interface Rows {
  count: number;
  /** The first and the last rows, which overlap in a short file. */
  head: Line[];
  tail: Line[];
  /** The last comment above the first row, without its mark. NumPy writes a header so. */
  comment: string | undefined;
  read(range: Range): AsyncIterable<Line[]>;
}

const characters = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

export async function scanRows(bytes: Bytes, encoding: Encoding): Promise<Rows> {
  const pages: (Page & { rows: Range })[] = [];
  const head: Line[] = [];
  let headCharacters = 0;
  let tail: Line[] = [];
  let comment: string | undefined;
  let count = 0;
  let kept: { page: Page; rows: Line[] } | undefined;

  for await (const { page, lines } of scanPages(bytes, encoding)) {
    const rows = rowsAmong(lines);
    if (count === 0) {
      const above = lines.filter(({ number }) => number < (rows[0]?.number ?? Infinity));
      const last = above.findLast(({ text }) => COMMENT.test(text));
      comment = last?.text.replace(COMMENT, '') ?? comment;
    }
    for (const row of rows.slice(0, HEAD_ROWS - head.length)) {
      if (head.length >= FEWEST_ROWS && headCharacters > SAMPLE_CHARACTERS) break;
      head.push(row);
      headCharacters += row.text.length;
    }
    tail = [...tail, ...rows.slice(-TAIL_ROWS)].slice(-TAIL_ROWS);
    while (tail.length > 2 && characters(tail) > SAMPLE_CHARACTERS) tail.shift();
    pages.push({ ...page, rows: { start: count, end: count + rows.length } });
    count += rows.length;
  }

  async function* read({ start, end }: Range): AsyncGenerator<Line[]> {
    for (const page of pages) {
      if (page.rows.end <= start) continue;
      if (page.rows.start >= end) return;
      if (kept?.page !== page) {
        kept = { page, rows: rowsAmong(await readPage(bytes, encoding, page)) };
      }
      yield kept.rows.slice(Math.max(0, start - page.rows.start), end - page.rows.start);
    }
  }
  return { count, head, tail, comment, read };
}
