/** Calls the Rust that finds lines, cells and plain numbers. `startDecoding` must have finished. */
import { TextReader } from '../../../../../build/decoding/decoding.js';
import { decodingMemory } from '../../io/decoding.ts';
import type { DecimalMark } from './numbers.ts';

export { lastQuote } from '../../../../../build/decoding/decoding.js';

/** The words that describe a line. `wasm/crates/decoding/src/text/lines.rs` explains them. */
export const [START, END, NUMBER, KEY, LINE_WORDS] = [0, 1, 2, 3, 4] as const;

let reader: TextReader | undefined;

const codeOf = (separator: string): number => Math.min(separator.charCodeAt(0), 0xff);

export function findLines(page: Uint8Array): Uint32Array {
  reader ??= new TextReader();
  const count = reader.findLines(page);
  return new Uint32Array(decodingMemory(), reader.lines(), count * LINE_WORDS).slice();
}

export interface CellQuery {
  page: Uint8Array;
  rows: Uint32Array;
  separator: string;
  /** Blank cells at the end of a row are not counted beyond this many. */
  width: number;
  /** In ascending order. */
  columns: Uint32Array;
}

/** Views of the module's memory, which are valid only until it is next called. */
export interface Found<Values> {
  /** The cells in each row, or 0 for a row that must be split as text. */
  counts: Uint32Array;
  /** Of the chosen cells, row by row. */
  values: Values;
}

function readCells(query: CellQuery, mark?: DecimalMark): [counts: Uint32Array, address: number] {
  const { page, rows, separator, width, columns } = query;
  reader ??= new TextReader();
  const text = page.subarray(rows[START] ?? 0, rows[rows.length - LINE_WORDS + END] ?? 0);
  const address = reader.readCells(
    text,
    rows,
    width,
    columns,
    codeOf(separator),
    mark?.charCodeAt(0),
  );
  return [new Uint32Array(decodingMemory(), reader.counts(), rows.length / LINE_WORDS), address];
}

/** Each cell's number, or NaN if it is anything but a plain decimal. */
export function readNumbers(query: CellQuery, mark: DecimalMark): Found<Float64Array> {
  const [counts, address] = readCells(query, mark);
  const length = counts.length * query.columns.length;
  return { counts, values: new Float64Array(decodingMemory(), address, length) };
}

/** Each cell's start and end in the page. */
export function findCells(query: CellQuery): Found<Uint32Array> {
  const [counts, address] = readCells(query);
  const length = 2 * counts.length * query.columns.length;
  return { counts, values: new Uint32Array(decodingMemory(), address, length) };
}

/** The numbers, column by column, of text that has this shape and holds nothing else. A view, as in `Found`. */
export function readGrid(
  text: Uint8Array,
  { separator, mark }: { separator: string; mark: DecimalMark },
  { rows, columns, emptyColumns }: Record<'rows' | 'columns' | 'emptyColumns', number>,
): Float64Array | undefined {
  reader ??= new TextReader();
  const address = reader.readGrid(
    text,
    rows,
    columns,
    emptyColumns,
    codeOf(separator),
    codeOf(mark),
  );
  return address === 0 ? undefined : new Float64Array(decodingMemory(), address, rows * columns);
}
