/** Finds which rows above a table's body name its columns, and where they are repeated. */
import type { Excerpt } from './excerpt.ts';
import type { Line, RowTest } from './lines.ts';
import {
  isChannelName,
  isClassWord,
  isIndexName,
  isKnownName,
  isLabelName,
  isTimeName,
} from './names.ts';
import { isCounter, isRamp, parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import { isUnit } from './units.ts';

/** A row that counts 0, 1, 2… through this many columns is a heading, wherever it is. */
const MIN_COUNTING_COLUMNS = 8;
const START_CHARACTERS = 4;

export interface Header {
  names: string[] | undefined;
  units: string[] | undefined;
}

export interface HeaderOptions {
  mark: DecimalMark;
  forLabels: boolean;
  keepIndex: boolean;
}

const columnOf = (rows: string[][], index: number): string[] =>
  rows.map((cells) => cells[index] ?? '');

/** Whether `heading`, such as pandas' `0` above a series, is unlike all the `cells` below it. */
function differsFromColumn(heading: string, cells: string[], forLabels: boolean): boolean {
  const others = cells.filter((cell) => cell !== heading);
  const distinct = new Set(others).size;
  const hasIntegers = others.some((cell) => /^-?\d+$/.test(cell));
  if (forLabels && distinct === 2)
    return !hasIntegers || (others.length === cells.length && cells.length >= 16);
  return !hasIntegers && others.length >= 8 && distinct > others.length * 0.9;
}

const numbersIn = (cells: string[], mark: DecimalMark): number[] =>
  cells.map((cell) => parseNumber(cell, mark) ?? NaN).filter((value) => !Number.isNaN(value));

const startsWithLabel = ([corner = '']: string[]): boolean =>
  isLabelName(corner) && !isClassWord(corner);
const startsCount = (row: string[]): boolean => /^0(,1)?$/.test(row.slice(0, 3).join());
const rises = (row: number[]): boolean =>
  row.length >= 3 && (isCounter(row) || (row.length >= 6 && isRamp(row)));

/** Whether it takes the rows below to tell this row from a heading. */
export function mayBeNumericHeader(row: string[], mark: DecimalMark): boolean {
  return row[0] === '' || startsCount(row) || startsWithLabel(row) || rises(numbersIn(row, mark));
}

/** pandas heads its columns 0, 1, 2…, and leaves the corner above its index empty. */
export function isNumericHeader(rows: Excerpt, options: HeaderOptions): boolean {
  const row = rows.row(0);
  if (rows.length < 2 || !mayBeNumericHeader(row, options.mark)) return false;
  const numbers = (cells: string[]): number[] => numbersIn(cells, options.mark);
  const own = numbers(row);
  const [corner = ''] = row;
  const rest = rows.slice(1).rows();
  // Appending repeats the heading.
  const below = rest.filter((cells) => cells.some((cell, at) => cell !== row[at]));
  const index = columnOf(below, 0);
  if (corner === '' && below.length > 0 && !index.includes('')) {
    if (isCounter(own) || (index.length > 2 && isRamp(numbers(index)))) return true;
  }
  if (startsWithLabel(row) && !index.includes(corner)) return true;
  if (options.keepIndex || below.length === 0) return false;
  if (startsCount(row)) {
    return row.some((cell, at) =>
      differsFromColumn(cell, columnOf(rest, at), options.forLabels && row.length === 1),
    );
  }
  return rises(own) && !isRamp(numbers(below[0] ?? []));
}

const isCaption = (cell: string): boolean => isUnit(cell) || /^volt\w* ?[([]/i.test(cell);
export const isSettingName = (cell: string): boolean => /\p{L}.*[=:]$/u.test(cell);

/** Rows of units or of settings, a value for each channel, may lie below the channels' names. */
function aboveSettings(rows: string[][], width: number): Header | undefined {
  const valuesOf = (row: string[]): string[] => row.slice(1, width);
  const givesUnits = (row: string[]): boolean =>
    valuesOf(row).every(isCaption) && valuesOf(row).some(Boolean);
  const describes = (row: string[]): boolean => {
    const [name = ''] = row;
    if (givesUnits(row) || isSettingName(name)) return true;
    const values = valuesOf(row);
    const isSetting =
      new Set(values).size < values.length || values.every((cell) => /^[-+\d]/.test(cell));
    return isSetting && /\p{L}/u.test(name) && !isKnownName(name);
  };
  if (width < 2 || !describes(rows.at(-1) ?? [])) return undefined;
  const isAxisName = (name = ''): boolean => isTimeName(name) || isIndexName(name);
  const at = rows.findLastIndex(
    (row) =>
      valuesOf(row).every(isChannelName) ||
      (isAxisName(row[0]) &&
        !givesUnits(row) &&
        valuesOf(row).every((cell) => /^\p{L}/u.test(cell))),
  );
  const names = rows[at];
  if (!names) return undefined;
  const below = rows.slice(at + 1);
  const axis = [names, ...below].find((row) => isAxisName(row[0])) ?? names;
  return { names: names.with(0, axis[0] ?? ''), units: below.findLast(givesUnits) };
}

/** `width` counts the columns up to the last that holds values, and `cellCount` all of them. */
export function findHeader(above: string[][], width: number, cellCount: number): Header {
  const distinct = (row: string[]): number => new Set(row.filter((cell) => cell !== '')).size;
  const fitting = (rows: string[][]): string[][] =>
    rows
      // Rigol adds the headings of two settings.
      .map((row) => (/^start,increment/i.test(row.slice(width).join()) ? row.slice(0, width) : row))
      .filter((row) => row.length >= width - 1 && row.slice(cellCount).every((cell) => !cell))
      // R writes no heading for its row names.
      .map((row) => (row.length < width ? ['', ...row] : row));
  const channels = aboveSettings(fitting(above), width);
  if (channels) return channels;
  const [last, previous] = fitting(above.slice(-3)).reverse();
  if (last && previous) {
    // Below the names may come units, or the name of a pandas index.
    const sparse = width > 2 && distinct(previous) > distinct(last) * 2;
    if (last.every(isUnit) || sparse) return { names: previous, units: last };
  }
  const fits = last && last.filter((cell) => cell !== '').length * 2 >= width;
  return { names: fits ? last : undefined, units: undefined };
}

/** The headings that pandas would give a table of `width` columns, with and without an index. */
export function countingRows(width: number, separator: string): string[] {
  if (width < MIN_COUNTING_COLUMNS) return [];
  const counter = Array.from({ length: width }, (_, at) => at);
  return [counter, ['', ...counter.slice(0, -1)]].map((cells) => cells.join(separator));
}

/** A row without the spaces, quotes and capitals that may change when another program saves it. */
export const plainRow = (text: string): string => text.replace(/[\s"]+/g, '').toLowerCase();
export const withoutNumbers = (text: string): string =>
  text.replace(/-?\d+(\.\d+)?(e[-+]?\d+)?/g, '0');

/**
 * Appending to a file, or joining files, repeats what stands above the body. A heading must come
 * again whole. A title may differ in its numbers, such as its date.
 */
export function repeatTest(
  headings: string[],
  titles: string[],
  firstRow: Line | undefined,
): RowTest {
  if (!firstRow) return { starts: [], test: () => false };
  const firstLine = firstRow.number;
  const exact = new Set(headings.map(plainRow));
  const loose = new Set(
    titles.filter((text) => /\p{L}{2}/u.test(text)).map((text) => withoutNumbers(plainRow(text))),
  );
  exact.delete(plainRow(firstRow.text));
  if (loose.size > 0) loose.delete(withoutNumbers(plainRow(firstRow.text)));
  // For speed, nearly every row is ruled out by its first few characters.
  const starts = [...exact, ...Array.from(loose, (text) => /^0?[^0]*/.exec(text)?.[0] ?? '')].map(
    (text) => text.slice(0, START_CHARACTERS),
  );
  function test({ number, text }: Line): boolean {
    if (number < firstLine) return false;
    const own = plainRow(text.slice(0, 16 * START_CHARACTERS));
    if (!starts.some((start) => own.startsWith(start))) return false;
    return exact.has(plainRow(text)) || loose.has(withoutNumbers(plainRow(text)));
  }
  return { starts, test };
}
