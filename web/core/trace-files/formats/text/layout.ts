/** Finds a table's body among titles, settings, headers and totals. */
import { counted } from '../../../text/numbers.ts';
import type { OpenContext, Range } from '../../container.ts';
import { findDialect } from './dialect.ts';
import type { Dialect } from './dialect.ts';
import { cellsIn, Excerpt, indices, usualWidth } from './excerpt.ts';
import {
  countingRows,
  findHeader,
  isNumericHeader,
  isSettingName,
  plainRow,
  repeatTest,
} from './headings.ts';
import type { Header } from './headings.ts';
import type { Lines } from './lines.ts';
import { isList } from './lists.ts';
import { isClassWord, isDataName, isKnownName, isLabelName, isSummaryName } from './names.ts';
import { isRamp, parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import type { Rows, FileStart } from './rows.ts';
import { isUnit } from './units.ts';

/** An oscilloscope's export has a time column and at most this many others. */
export const MAX_EXPORTED_CHANNELS = 8;
/** In batches shorter than this, headings may outnumber the data. */
const SHORT_BATCH = 16;
const COMPARED_CHARACTERS = 200;
/** A longer run of digits is taken for hex. */
const MAX_NUMBER_DIGITS = 15;

type Kind = 'number' | 'hex' | 'list' | 'word' | 'empty';

export interface TableLayout extends Dialect, Header {
  rows: Rows;
  /** The last rows. */
  tail: Lines;
  /** The rows that hold data. */
  body: Range;
  kinds: Kind[];
  /** The body's first rows. */
  first: Excerpt;
  /** Rows that give a value, such as the class, for each column. */
  fieldRows: { name: string; cells: string[] }[];
  /** What the first row of numbers was found to be, if the rows below it had to show that. */
  judged?: 'header' | 'data';
  warnings: string[];
}

const isHex = (cell: string): boolean => /^(0x)?([\da-f]{2} ?)+$/i.test(cell.slice(0, 512));

function kindOf(rows: Excerpt, column: number, mark: DecimalMark): Kind {
  const couldBeHex = (cell: string): boolean => cell.length > MAX_NUMBER_DIGITS && isHex(cell);
  if (rows.isPlain(column) && !couldBeHex(rows.cell(0, column))) return 'number';
  const cells = rows.column(column).filter((cell) => cell !== '');
  const length = cells[0]?.length;
  if (length === undefined) return 'empty';
  if (cells.filter(isList).length * 2 > cells.length) return 'list';
  const numbers = cells.filter((cell) => parseNumber(cell, mark) !== undefined).length;
  const hex = cells.every((cell) => cell.length === length && isHex(cell));
  if (hex && (numbers < cells.length || length > MAX_NUMBER_DIGITS)) return 'hex';
  return numbers * 2 > cells.length ? 'number' : 'word';
}

/** Whether `word` could be `label` mistyped, as `random.` and `fixd` could. */
function resembles(word: string, label: string): boolean {
  if (label.length < 3) return word.replace(/[^\p{L}\d]/gu, '') === label;
  const sharesEnd = word.startsWith(label.slice(0, 3)) || word.endsWith(label.slice(-3));
  return sharesEnd && Math.abs(word.length - label.length) <= 2;
}

/** Whether a cell is one of a column of words: labels recur, and titles do not. */
function fitsWords(cell: string, cells: string[]): boolean {
  const word = cell.toLowerCase();
  const column = cells.map((each) => each.toLowerCase());
  const others = [...new Set(column)].filter((each) => each !== word);
  const recurs = column.filter((each) => each === word).length > 1;
  const categorical = column.length >= 8 && (others.length + 1) * 2 <= column.length;
  // A class that is rare at first is still a class, but `fixed` above True and False is a heading.
  if (/^(fixed,random|false,true)$/.test([word, ...others].sort().join())) return true;
  if (isKnownName(word) && !isClassWord(word)) return false;
  // A heading such as `mode` resembles both `mode1` and `mode2`.
  if (categorical && others.filter((label) => resembles(word, label)).length === 1) return true;
  // Appending makes a heading recur too.
  if (others.filter(isClassWord).length === 2) return false;
  return categorical ? recurs && cell !== '' : recurs || !isKnownName(cell);
}

/**
 * A test for data rows. It goes by the numeric columns if there are several, and else by text too.
 */
function bodyTest(rows: Excerpt, kinds: Kind[], mark: DecimalMark): (row: string[]) => boolean {
  const numeric = kinds.filter((kind) => kind === 'number').length;
  const list = kinds.indexOf('list');
  const axis = rows.slice(rows.length >> 1).numbers(0);
  const isTimed =
    axis.length >= 4 &&
    isRamp(axis) &&
    (numeric <= MAX_EXPORTED_CHANNELS + 1 || !axis.every(Number.isInteger));
  // A name in the place of the time begins a row of settings, with a number for each channel.
  const isSetting = ([name = '']: string[]): boolean =>
    kinds[0] === 'number' && (isSettingName(name) || (isTimed && isRemark(name)));
  const [middle = NaN, step] = [
    axis[0],
    ((axis.at(-1) ?? NaN) - (axis[0] ?? NaN)) / (axis.length - 1),
  ];
  /** A row that starts with one of the earlier times is data, even if its value is damaged. */
  function isOnTime([cell = '']: string[]): boolean {
    const steps = (middle - (parseNumber(cell, mark) ?? NaN)) / step;
    const isWhole = Math.abs(steps - Math.round(steps)) < 0.25;
    return (
      isTimed && !Number.isInteger(step) && isWhole && steps > 0 && steps < rows.length / 2 + 1
    );
  }
  return (row) => {
    if (list >= 0) return row[list]?.startsWith('[') ?? false;
    if (isSetting(row)) return false;
    let balance = 0;
    if (numeric === 0 && row.length < kinds.findLastIndex((kind) => kind !== 'empty') + 1)
      return false;
    for (const [index, cell] of row.entries()) {
      const kind = kinds[index];
      if (cell === '' && (numeric > 0 || kind !== 'word')) continue;
      if (kind === 'hex') balance += isHex(cell) ? 1 : -1;
      else if (kind === 'number') {
        // `1?` is a mistyped label, where `y` is a heading.
        if (parseNumber(cell, mark) !== undefined || /^\d\W$/.test(cell)) balance++;
        else if (isKnownName(cell)) return false;
        else balance--;
      } else if (kind === 'word' && numeric < 2 && index < 16) {
        if (!fitsWords(cell, rows.column(index))) return false;
        if (numeric === 0) balance++;
      }
    }
    return balance > 0 || isOnTime(row);
  };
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

/** Older Tektronix models put settings in three columns to the left of time and value. */
function withSettingsBeside(row: string[]): Pick<TableLayout, 'kinds' | 'names'> | undefined {
  if (!/^record length$/i.test(row[0] ?? '') || !row[3] || !row[4]) return undefined;
  return {
    kinds: ['empty', 'empty', 'empty', 'number', 'number'],
    names: ['', '', '', 'Time', 'Value'],
  };
}

/** Rows that are likely to hold data: the later half, or the last of each short batch. */
function typicalOf(head: Lines): number[] {
  const startOf = (text: string): string => plainRow(text.slice(0, COMPARED_CHARACTERS));
  const start = startOf(head.textAt(0));
  const repeats = head
    .slice(1)
    .matching({ starts: [start], test: ({ text }) => startOf(text) === start });
  const isBatched =
    repeats.length * SHORT_BATCH > head.length && /\p{L}|^\W?0\W1\W2/u.test(head.textAt(0));
  // Counted from the second row, the place of a repeat is that of the row above it.
  return isBatched ? repeats : indices(head.length >> 1, head.length);
}

function takeFieldRow(fieldRows: TableLayout['fieldRows'], cells: string[]): boolean {
  if (!isNamedFieldRow(cells)) return false;
  fieldRows.push({ name: cells[0] ?? '', cells });
  return true;
}

/** Removes totals, remarks and rows of classes from the end of the body. */
function trimEnd(file: string, layout: TableLayout): void {
  const { tail, body, kinds, fieldRows, warnings } = layout;
  for (let at = tail.length - 1; at >= 0 && body.end > body.start + 1; at--) {
    const { number, text } = tail.at(at);
    if (/^[-+]?\d/.test(text)) break;
    const cells = cellsIn(text, layout);
    if (!takeFieldRow(fieldRows, cells)) {
      const remark = kinds.includes('number') && cells.every((cell) => !cell || isRemark(cell));
      if (!remark && !isSummaryName(cells.find((cell) => cell !== '') ?? '')) break;
      warnings.push(`${file}: line ${number} is a total or a remark, and is left out.`);
    }
    body.end--;
  }
  layout.first = layout.first.slice(0, body.end - body.start);
}

export async function findLayout(
  file: string,
  top: FileStart,
  context: OpenContext,
): Promise<TableLayout> {
  const typicalRows = typicalOf(top.head);
  const dialect = findDialect(file, top.head, typicalRows);
  const { mark } = dialect;
  const width = usualWidth(top.head, dialect, typicalRows);
  const tektronix = withSettingsBeside(cellsIn(top.head.textAt(0), dialect));
  const head = Excerpt.of(top.head, dialect, Math.max(width, tektronix?.kinds.length ?? 0));
  const fieldRows: TableLayout['fieldRows'] = [];

  const typical = head.pick(typicalRows);
  const kinds = indices(0, width).map((at) => kindOf(typical, at, mark));
  if (tektronix || head.length === 1) {
    const rows = await top.scan();
    const body = { start: 0, end: rows.count };
    const whole = { rows, tail: await rows.tail(), body, first: head, fieldRows, warnings: [] };
    return { ...dialect, ...whole, kinds, names: undefined, units: undefined, ...tektronix };
  }

  const reading = {
    mark,
    forLabels: context.purpose === 'labels',
    keepIndex: context.keepIndex ?? false,
  };
  const isBody = bodyTest(head, kinds, mark);
  const above = top.comment === undefined ? [] : [cellsIn(top.comment, dialect)];
  /** Below a heading such as `label`, an odd word is a mistyped label and not another title. */
  function isLabelled(cells: string[]): boolean {
    const names = above.at(-1) ?? [];
    if (!names.some(isLabelName) || cells.every(isUnit)) return false;
    if (cells.some((cell) => isKnownName(cell) && !isClassWord(cell.normalize('NFKC'))))
      return false;
    if (!kinds.includes('number')) return true;
    const fits = (cell: string, at: number): boolean =>
      isLabelName(names[at] ?? '') ||
      kinds[at] !== 'number' ||
      parseNumber(cell, mark) !== undefined;
    return (
      reading.forLabels &&
      names.length === width &&
      names.slice(1).every(Boolean) &&
      cells.length === width &&
      (cells.every(fits) || cells.some(isClassWord))
    );
  }
  let start = 0;
  let numericHeader = false;
  let judged: TableLayout['judged'];
  const preamble: { text: string; cells: string[] }[] = [];
  for (; start < head.length; start++) {
    const cells = head.row(start);
    if (isLabelled(cells)) break;
    if (!takeFieldRow(fieldRows, cells)) {
      if (isBody(cells)) {
        if (numericHeader) break;
        judged = isNumericHeader(head.slice(start), reading) ? 'header' : 'data';
        if (judged === 'data') break;
        numericHeader = true;
      } else numericHeader ||= cells.length >= width && isKnownName(cells[0] ?? '');
      above.push(cells);
      preamble.push({ text: top.head.textAt(start), cells });
    }
  }
  const header = findHeader(above, kinds.findLastIndex((kind) => kind !== 'empty') + 1, width);

  const titles = preamble.filter(
    ({ cells }) => cells[1] !== header.names?.[1] || cells.length !== header.names?.length,
  );
  const counting =
    reading.keepIndex || reading.forLabels ? [] : countingRows(width, dialect.separator);
  const textsOf = (lines: typeof preamble): string[] => lines.map(({ text }) => text);
  const headings = [...textsOf(preamble), ...counting];
  const firstRow = start < head.length ? top.head.at(start) : undefined;
  const repeat = repeatTest(headings, textsOf(titles), firstRow);
  const rows = await top.scan(repeat);
  const warnings: string[] = [];
  if (rows.repeats) {
    const { count, firstLine } = rows.repeats;
    warnings.push(
      `${file}: a heading or title comes again on line ${firstLine}. Such lines are left out: ${counted(count, 'line')} in all.`,
    );
  }
  const repeated = rows.repeats && new Set(top.head.matching(repeat));
  const first = repeated
    ? head.pick(indices(start, head.length).filter((at) => !repeated.has(at)))
    : head.slice(start);
  const body = { start, end: rows.count };
  const tail = await rows.tail();
  const layout = {
    ...dialect,
    ...header,
    rows,
    tail,
    body,
    kinds,
    first,
    fieldRows,
    judged,
    warnings,
  };
  trimEnd(file, layout);
  return layout;
}

const isRemark = (cell: string): boolean =>
  /^\p{L}{3}/u.test(cell) && parseNumber(cell, '.') === undefined;
