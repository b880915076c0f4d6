/** Reads the body of a table, checking every row against the layout. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { lengthOf } from '../../container.ts';
import type { Block, Dataset, Field, Range, Scratch } from '../../container.ts';
import { quoted } from '../../messages.ts';
import { newScratch, reserve } from '../../io/stridedRead.ts';
import { Cells, Selection } from './cells.ts';
import { titleOf } from './columns.ts';
import type { TableLayout } from './layout.ts';
import type { Lines } from './lines.ts';
import { isList, itemsOf } from './lists.ts';
import { parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import { scaleOf } from './units.ts';

const LABELS_AT_ONCE = 2 ** 14;
const UNDECODED = 'A character could not be decoded: save the file as UTF-8';
const ABBREVIATED =
  'NumPy has abbreviated the list, and the samples in its middle are lost. Save the traces again with numpy.save';

/** Normalises a label, so that equal values give equal text. */
export function labelOf(cell: string, mark: DecimalMark | undefined): string {
  const word = cell.normalize('NFKC').trim().toLowerCase();
  if (/^(true|wahr|vrai)$/.test(word)) return '1';
  if (/^(false|falsch|faux)$/.test(word)) return '0';
  // A long run of digits is data, and would lose its end as a number.
  const number = mark && !/^(0x)?[\da-f]{16,}$/.test(word) ? parseNumber(word, mark) : undefined;
  return number === undefined || Number.isNaN(number) ? word : String(number);
}

export function doublesBlock(values: Float64Array, rows: number, columns: number): Block {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return {
    bytes,
    type: 'f64',
    bigEndian: false,
    rows,
    columns,
    rowStride: columns * 8,
    columnStride: 8,
  };
}

/** A rectangle of doubles, which `fill` writes row by row. */
export async function blockOf(
  rows: Range,
  columns: Range,
  fill: (values: Float64Array) => Promise<void>,
  scratch: Scratch = newScratch(),
): Promise<Block> {
  const count = lengthOf(rows) * lengthOf(columns);
  const values = new Float64Array(reserve(scratch, count * 8).buffer, 0, count);
  await fill(values);
  return doublesBlock(values, lengthOf(rows), lengthOf(columns));
}

function isAll(counts: Uint32Array, width: number): boolean {
  for (let at = 0; at < counts.length; at++) if (counts[at] !== width) return false;
  return true;
}

function hasNaN(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) if (Number.isNaN(values[at])) return true;
  return false;
}

/** Copies the `slots` of each row of `numbers` to `target`, times their gains. */
function gather(
  numbers: Float64Array,
  stride: number,
  slots: Uint32Array,
  gains: Float64Array,
  target: Float64Array,
): void {
  let at = 0;
  for (let row = 0; row < numbers.length; row += stride) {
    for (let column = 0; column < slots.length; column++) {
      target[at++] = (gains[column] ?? 1) * (numbers[row + (slots[column] ?? 0)] ?? NaN);
    }
  }
}

function notANumber(cell: string): string {
  const text = cell.trim();
  if (text === '...') return `holds “...”. ${ABBREVIATED}`;
  const cause = `holds ${quoted(text)}, which is not a number`;
  return text.includes('\ufffd') ? `${cause}. ${UNDECODED}` : cause;
}

/** The row that a table is visiting. */
export interface Row {
  text(column: number): string;
  number(column: number): number;
  fault(column: number, cause: string): TraceError;
}

type Shape = Pick<Dataset, 'rows' | 'columns' | 'rowsAreTraces' | 'read'>;

export class Table {
  readonly rowCount: number;
  readonly file: string;
  readonly #layout: TableLayout;
  /** Without the empty columns that a trailing separator makes. */
  readonly #width: number;

  constructor(file: string, layout: TableLayout) {
    this.file = file;
    this.#layout = layout;
    this.rowCount = lengthOf(layout.body);
    const { kinds, names } = layout;
    this.#width = kinds.findLastIndex((kind, at) => kind !== 'empty' || names?.[at]) + 1;
  }

  #read({ start, end }: Range, selection: Selection, take: (cells: Cells) => void): Promise<void> {
    const first = this.#layout.body.start;
    return this.#layout.rows.read({ start: first + start, end: first + end }, (rows) =>
      take(this.#cellsOf(rows, selection)),
    );
  }

  #cellsOf(rows: Lines, selection: Selection): Cells {
    return new Cells(rows, this.#layout, this.#width, selection);
  }

  #checkWidth(cells: Cells, row: number): void {
    const count = cells.count(row);
    if (count === this.#width) return;
    const number = cells.rows.numberAt(row);
    const { tail } = this.#layout;
    const cut = count < this.#width && number === tail.numberAt(tail.length - 1);
    throw new TraceError(
      `${this.file}: line ${number} has ${counted(count, 'value')}, ` +
        `but the other rows have ${formatNumber(this.#width)}. ` +
        (cut ? 'The file seems to be cut short.' : 'All rows must be equally long.'),
    );
  }

  #fault(cells: Cells, row: number, column: number, cause: string): TraceError {
    const title = titleOf(this.#layout, column);
    const place = this.#layout.names?.[column] ? `column ${quoted(title)}` : title;
    return new TraceError(`${this.file}: line ${cells.rows.numberAt(row)}, ${place}, ${cause}.`);
  }

  #number(cells: Cells, row: number, column: number): number {
    const value = cells.number(row, column);
    if (value !== undefined) return value;
    throw this.#fault(cells, row, column, notANumber(cells.text(row, column)));
  }

  /** Reports a truncated or ragged last row now, instead of at the end of the run. */
  checkEnd(): void {
    const { rows, tail, body } = this.#layout;
    const last = tail.length - 1 - (rows.count - body.end);
    if (last >= 0) this.#checkWidth(this.#cellsOf(tail.slice(last, last + 1), Selection.none), 0);
  }

  /** `take` may ask for the `columns`, which by default are all. */
  visit(range: Range, take: (row: Row) => void, columns?: number[]): Promise<void> {
    const selection = columns ? new Selection(columns) : Selection.all(this.#layout.kinds.length);
    return this.#read(range, selection, (cells) => {
      let at = 0;
      const row: Row = {
        text: (column) => cells.text(at, column),
        number: (column) => this.#number(cells, at, column),
        fault: (column, cause) => this.#fault(cells, at, column, cause),
      };
      for (; at < cells.rows.length; at++) {
        this.#checkWidth(cells, at);
        take(row);
      }
    });
  }

  /** The selected numbers, row by row. They are valid only until more of any text is read. */
  #numbersIn(cells: Cells, { columns }: Selection): Float64Array {
    const { counts, values } = cells.plainNumbers();
    if (isAll(counts, this.#width) && !hasNaN(values)) return values;
    // Looking at the text of a cell reuses the module's memory.
    const numbers = values.slice();
    for (let row = 0, at = 0; row < cells.rows.length; row++) {
      this.#checkWidth(cells, row);
      for (const column of columns) {
        if (Number.isNaN(numbers[at])) numbers[at] = this.#number(cells, row, column);
        at++;
      }
    }
    return numbers;
  }

  /** A dataset of these columns in volts, amperes or watts, where their headings give a unit. Without
   * headings there are no gains. */
  scaled(name: string, columns: number[], shapeWith: (gains: number[]) => Shape): Dataset {
    const { names, units } = this.#layout;
    const scales =
      names || units
        ? columns.map((column) => scaleOf(names?.[column] ?? '', units?.[column]))
        : [];
    const shape = shapeWith(scales.map(({ gain = 1 }) => gain));
    const unit = scales.every((scale) => scale.unit === scales[0]?.unit)
      ? scales[0]?.unit
      : undefined;
    const dataset: Dataset = { name, type: 'f64', sequential: false, unit, ...shape };
    const unknown = columns[scales.findIndex(({ gain }) => gain === undefined)];
    if (unknown === undefined) return dataset;
    const caption = quoted(`${names?.[unknown] ?? ''} ${units?.[unknown] ?? ''}`.trim());
    const refusal = new TraceError(
      `${this.file}: the unit of ${caption} is unknown. ${UNDECODED}, or write u for µ.`,
    );
    return { ...dataset, read: () => Promise.reject(refusal) };
  }

  /**
   * If `time` is given, that column must not decrease, as it does where captures follow one
   * another. `samples` are in ascending order.
   */
  dataset(name: string, samples: number[], time?: number): Dataset {
    let scratch: Scratch | undefined;
    return this.scaled(name, samples, (gains) => ({
      rows: this.rowCount,
      columns: samples.length,
      rowsAreTraces: false,
      read: (rows, columns) =>
        blockOf(
          rows,
          columns,
          (values) => {
            const chosen = samples.slice(columns.start, columns.end);
            const selection = new Selection(time === undefined ? chosen : [time, ...chosen]);
            const stride = selection.columns.length;
            const slots = new Uint32Array(chosen.map((column) => selection.slotOf(column)));
            const ownGains = new Float64Array(chosen.length).fill(1);
            ownGains.set(gains.slice(columns.start, columns.end));
            const isAsRead = time === undefined && ownGains.every((gain) => gain === 1);
            let at = 0;
            let previous = -Infinity;
            return this.#read(rows, selection, (cells) => {
              const lines = cells.rows;
              const numbers = this.#numbersIn(cells, selection);
              if (isAsRead) values.set(numbers, at);
              else gather(numbers, stride, slots, ownGains, values.subarray(at));
              at += lines.length * chosen.length;
              if (time === undefined) return;
              for (let row = 0, slot = selection.slotOf(time); row < lines.length; row++) {
                const now = numbers[row * stride + slot] ?? NaN;
                if (now < previous) {
                  const cause = `goes back from ${previous} to ${now}. Save one trace to a file, or one to a row`;
                  throw this.#fault(cells, row, time, cause);
                }
                previous = now;
              }
            });
          },
          (scratch ??= newScratch()),
        ),
    }));
  }

  /** For a column in which each cell is a whole trace. */
  listDataset(name: string, column: number): Dataset {
    const { length } = itemsOf(this.#layout.first.cell(0, column));
    function numbersIn(row: Row): number[] {
      const cell = row.text(column);
      if (!isList(cell))
        throw row.fault(column, `holds ${quoted(cell)}, which is not a whole list`);
      const numbers = itemsOf(cell).map((item) => {
        const value = parseNumber(item, '.');
        if (value === undefined) throw row.fault(column, notANumber(item));
        return value;
      });
      if (numbers.length === length) return numbers;
      throw row.fault(
        column,
        `is a list of ${counted(numbers.length, 'value')}, but the first has ${formatNumber(length)}`,
      );
    }
    return this.scaled(name, [column], ([gain = 1]) => ({
      rows: this.rowCount,
      columns: length,
      rowsAreTraces: true,
      read: (rows, columns) =>
        blockOf(rows, columns, (values) => {
          let at = 0;
          return this.visit(
            rows,
            (row) => {
              for (const value of numbersIn(row).slice(columns.start, columns.end))
                values[at++] = gain * value;
            },
            [column],
          );
        }),
    }));
  }

  field(name: string, columns: number[]): Field {
    return { name, count: this.rowCount, values: () => this.#labels(columns) };
  }

  async *#labels(columns: number[]): AsyncGenerator<string[]> {
    const selection = new Selection(columns);
    const step = Math.ceil(LABELS_AT_ONCE / columns.length);
    for (let start = 0; start < this.rowCount; start += step) {
      const batch: string[] = [];
      await this.#read(
        { start, end: Math.min(this.rowCount, start + step) },
        selection,
        (cells) => {
          for (let row = 0; row < cells.rows.length; row++) {
            this.#checkWidth(cells, row);
            batch.push(columns.map((column) => this.#label(cells, row, column)).join());
          }
        },
      );
      yield batch;
    }
  }

  #label(cells: Cells, row: number, column: number): string {
    const { kinds, mark } = this.#layout;
    const cell = cells.text(row, column);
    if (kinds[column] === 'list')
      return itemsOf(cell)
        .map((item) => labelOf(item, '.'))
        .join();
    const label = labelOf(cell, kinds[column] === 'hex' ? undefined : mark);
    // Different words in another script would all decode to the same replacement characters.
    if (label.includes('\ufffd') && !/[a-z\d]{2}/.test(label)) {
      throw this.#fault(cells, row, column, `holds ${quoted(label)}. ${UNDECODED}`);
    }
    if (label === '') throw this.#fault(cells, row, column, 'is empty');
    return label;
  }
}
