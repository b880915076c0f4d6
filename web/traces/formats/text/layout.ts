/** Finds a table's body among titles, settings, headers and totals. */
import { findDialect, splitCells } from './dialect.ts';
import type { Dialect } from './dialect.ts';
import { isDataName, isKnownName, isLabelName, isSummaryName, isUnit } from './names.ts';
import { isCounter, isRamp, parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import type { Line } from './pages.ts';
import type { Rows } from './rows.ts';
import type { Range } from '../../container.ts';

export type Kind = 'number' | 'hex' | 'word' | 'empty';

export interface Layout extends Dialect {
  /** The rows that hold data. */
  body: Range;
  kinds: Kind[];
  names: string[] | undefined;
  units: string[] | undefined;
  /** The cells of the body's first rows. */
  first: string[][];
  /** Rows that give a value, such as the class, for each column. */
  fieldRows: { name: string; cells: string[] }[];
  warnings: string[];
}

export const columnOf = (rows: string[][], index: number): string[] =>
  rows.map((cells) => cells[index] ?? '');

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

const isHex = (cell: string): boolean => /^(0x)?([\da-f]{2} ?)+$/i.test(cell.slice(0, 512));

function kindOf(column: string[], mark: DecimalMark): Kind {
  const cells = column.filter((cell) => cell !== '');
  const length = cells[0]?.length;
  if (length === undefined) return 'empty';
  const numbers = cells.filter((cell) => parseNumber(cell, mark) !== undefined).length;
  const hex = cells.every((cell) => cell.length === length && isHex(cell));
  if (hex && (numbers < cells.length || length > 15)) return 'hex';
  return numbers * 2 > cells.length ? 'number' : 'word';
}

/** Numbers decide where there are several. Else a word must recur, as labels do and titles do not. */
function bodyTest(rows: string[][], kinds: Kind[], mark: DecimalMark): (row: string[]) => boolean {
  const numeric = kinds.filter((kind) => kind === 'number').length;
  const fitsWords = (cell: string, index: number): boolean => {
    const column = columnOf(rows, index).map((word) => word.toLowerCase());
    const recurs = column.filter((word) => word === cell.toLowerCase()).length > 1;
    const categorical = column.length >= 8 && new Set(column).size * 2 <= column.length;
    return categorical ? recurs && cell !== '' : recurs || !isKnownName(cell);
  };
  return (row) => {
    let balance = 0;
    if (numeric === 0 && row.length < kinds.findLastIndex((kind) => kind !== 'empty') + 1)
      return false;
    for (const [index, cell] of row.entries()) {
      const kind = kinds[index];
      if (cell === '' && (numeric > 0 || kind !== 'word')) continue;
      if (kind === 'hex') balance += isHex(cell) ? 1 : -1;
      else if (kind === 'number') {
        if (parseNumber(cell, mark) !== undefined) balance++;
        else if (isKnownName(cell)) return false;
        else balance--;
      } else if (kind === 'word' && numeric < 2 && index < 16) {
        if (!fitsWords(cell, index)) return false;
        if (numeric === 0) balance++;
      }
    }
    return balance > 0;
  };
}

/** pandas heads its columns 0, 1, 2…, and leaves the corner above its index empty. */
function isNumericHeader(
  [row = [], ...below]: string[][],
  mark: DecimalMark,
  keepIndex: boolean,
): boolean {
  const numbers = (cells: string[]): number[] =>
    cells.map((cell) => parseNumber(cell, mark) ?? NaN).filter((value) => !Number.isNaN(value));
  if (below.length === 0) return false;
  const own = numbers(row);
  const index = columnOf(below, 0);
  if (row[0] === '' && !index.includes('')) {
    if (isCounter(own) || (index.length > 2 && isRamp(numbers(index)))) return true;
  }
  if (isLabelName(row[0] ?? '') && !index.includes(row[0] ?? '')) return true;
  const ramp = own.length >= 3 && (isCounter(own) || (own.length >= 6 && isRamp(own)));
  return !keepIndex && ramp && !isRamp(numbers(below[0] ?? []));
}

function isNamedFieldRow([name = '', ...cells]: string[]): boolean {
  const values = cells.filter((cell) => cell !== '');
  return (
    (isLabelName(name) || isDataName(name)) &&
    !values.includes(name) &&
    values.length >= 4 &&
    new Set(values).size <= values.length * 0.8 &&
    (isDataName(name) || new Set(values).size <= 3)
  );
}

function findHeader(above: string[][], kinds: Kind[]): Pick<Layout, 'names' | 'units'> {
  const width = kinds.findLastIndex((kind) => kind !== 'empty') + 1;
  const distinct = (row: string[]): number => new Set(row.filter((cell) => cell !== '')).size;
  const candidates = above
    .slice(-3)
    // Rigol adds the headings of two settings.
    .map((row) => (/^start,increment/i.test(row.slice(width).join()) ? row.slice(0, width) : row))
    .filter((row) => row.length >= width - 1 && row.slice(kinds.length).every((cell) => !cell))
    // R writes no heading for its row names.
    .map((row) => (row.length < width ? ['', ...row] : row));
  const [last, previous] = [candidates.at(-1), candidates.at(-2)];
  if (last && previous) {
    // Below the names may come units, or the name of a pandas index.
    const sparse = width > 2 && distinct(previous) > distinct(last) * 2;
    if (last.every(isUnit) || sparse) return { names: previous, units: last };
  }
  const fits = last && last.filter((cell) => cell !== '').length * 2 >= width;
  return { names: fits ? last : undefined, units: undefined };
}

/** Older Tektronix models put settings in three columns to the left of time and value. */
function withSettingsBeside(head: string[][]): Pick<Layout, 'kinds' | 'names'> | undefined {
  const [row = []] = head;
  if (!/^record length$/i.test(row[0] ?? '') || !row[3] || !row[4]) return undefined;
  return {
    kinds: ['empty', 'empty', 'empty', 'number', 'number'],
    names: ['', '', '', 'Time', 'Value'],
  };
}

export function findLayout(name: string, rows: Rows, keepIndex = false): Layout {
  const dialect = findDialect(name, rows.head);
  const { mark } = dialect;
  const cellsOf = ({ text }: Pick<Line, 'text'>): string[] =>
    splitCells(text, dialect.separator).map((cell) => cell.trim());
  const head = rows.head.map(cellsOf);
  const last = rows.tail.map(cellsOf);
  const body = { start: 0, end: rows.count };
  const fieldRows: Layout['fieldRows'] = [];
  const warnings: string[] = [];
  const found = { ...dialect, body, fieldRows, warnings, units: undefined };

  const tektronix = withSettingsBeside(head);
  if (tektronix) return { ...found, ...tektronix, first: head };

  const typical = head.slice(head.length >> 1);
  const width = commonest(typical.map((cells) => cells.length));
  const kinds = Array.from({ length: width }, (_, at) => kindOf(columnOf(typical, at), mark));
  if (rows.count === 1) return { ...found, kinds, names: undefined, first: head };

  const isBody = bodyTest(head, kinds, mark);
  const takeFieldRow = (cells: string[]): boolean => {
    if (!isNamedFieldRow(cells)) return false;
    fieldRows.push({ name: cells[0] ?? '', cells });
    return true;
  };

  const above = rows.comment === undefined ? [] : [cellsOf({ text: rows.comment })];
  let numericHeader = false;
  for (const [index, cells] of head.entries()) {
    // Below a heading such as `label`, an odd word is a mistyped label and not another title.
    const headed = !kinds.includes('number') && above.at(-1)?.some(isLabelName);
    if (headed && !cells.every(isUnit) && !cells.some(isKnownName)) break;
    if (!takeFieldRow(cells)) {
      if (isBody(cells)) {
        if (numericHeader || !isNumericHeader(head.slice(index), mark, keepIndex)) break;
        numericHeader = true;
      } else numericHeader ||= cells.length >= width && isKnownName(cells[0] ?? '');
      above.push(cells);
    }
    body.start++;
  }

  for (const { number } of rows.tail.toReversed()) {
    const cells = last.at(-1);
    if (!cells || body.end <= body.start + 1) break;
    if (!takeFieldRow(cells)) {
      const remark = kinds.includes('number') && cells.every((cell) => !cell || isRemark(cell));
      if (!remark && !isSummaryName(cells.find((cell) => cell !== '') ?? '')) break;
      warnings.push(`${name}: line ${number} is a total or a remark, and is left out.`);
    }
    last.pop();
    body.end--;
  }

  const first = head.slice(body.start, body.end);
  return { ...found, kinds, ...findHeader(above, kinds), first };
}

const isRemark = (cell: string): boolean =>
  /^\p{L}{3}/u.test(cell) && parseNumber(cell, '.') === undefined;
