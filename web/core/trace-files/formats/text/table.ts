/** Reads the body of a table, checking every row against the layout. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { lengthOf } from '../../container.ts';
import type { Block, Dataset, Field, Range } from '../../container.ts';
import { quoted } from '../../messages.ts';
import { Cells } from './cells.ts';
import { titleOf } from './columns.ts';
import type { TableLayout } from './layout.ts';
import { isList, itemsOf } from './lists.ts';
import { parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import type { Line } from './pages.ts';
import { scaleOf } from './units.ts';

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

/** A rectangle of doubles, which `fill` writes row by row. */
export async function blockOf(
  rows: Range,
  columns: Range,
  fill: (values: Float64Array) => Promise<void>,
): Promise<Block> {
  const size = { rows: lengthOf(rows), columns: lengthOf(columns) };
  const values = new Float64Array(size.rows * size.columns);
  await fill(values);
  const bytes = new Uint8Array(values.buffer);
  return {
    bytes,
    type: 'f64',
    bigEndian: false,
    ...size,
    rowStride: size.columns * 8,
    columnStride: 8,
  };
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
  readonly #cells: Cells;

  constructor(file: string, layout: TableLayout) {
    this.file = file;
    this.#layout = layout;
    this.rowCount = lengthOf(layout.body);
    const { kinds, names } = layout;
    this.#width = kinds.findLastIndex((kind, at) => kind !== 'empty' || names?.[at]) + 1;
    this.#cells = new Cells(layout, this.#width);
  }

  #lines({ start, end }: Range): AsyncIterable<Line[]> {
    const first = this.#layout.body.start;
    return this.#layout.rows.read({ start: first + start, end: first + end });
  }

  #load({ number, text }: Line): void {
    const count = this.#cells.load(text);
    if (count === this.#width) return;
    const cut = count < this.#width && number === this.#layout.rows.tail.at(-1)?.number;
    throw new TraceError(
      `${this.file}: line ${number} has ${counted(count, 'value')}, ` +
        `but the other rows have ${formatNumber(this.#width)}. ` +
        (cut ? 'The file seems to be cut short.' : 'All rows must be equally long.'),
    );
  }

  #fault(line: Line, column: number, cause: string): TraceError {
    const title = titleOf(this.#layout, column);
    const place = this.#layout.names?.[column] ? `column ${quoted(title)}` : title;
    return new TraceError(`${this.file}: line ${line.number}, ${place}, ${cause}.`);
  }

  #number(line: Line, column: number): number {
    const value = this.#cells.number(column);
    if (value !== undefined) return value;
    throw this.#fault(line, column, notANumber(this.#cells.text(column)));
  }

  /** Reports a truncated or ragged last row now, instead of at the end of the run. */
  checkEnd(): void {
    const dropped = this.#layout.rows.count - this.#layout.body.end;
    const line = this.#layout.rows.tail.at(-1 - dropped);
    if (line) this.#load(line);
  }

  async visit(range: Range, take: (row: Row) => void): Promise<void> {
    let current: Line = { number: 0, text: '' };
    const row: Row = {
      text: (column) => this.#cells.text(column),
      number: (column) => this.#number(current, column),
      fault: (column, cause) => this.#fault(current, column, cause),
    };
    for await (const lines of this.#lines(range)) {
      for (current of lines) {
        this.#load(current);
        take(row);
      }
    }
  }

  /** A dataset of these columns in volts, amperes or watts, where their headings give a unit. */
  scaled(name: string, columns: number[], shapeWith: (gains: number[]) => Shape): Dataset {
    const { names, units } = this.#layout;
    const scales = columns.map((column) => scaleOf(names?.[column] ?? '', units?.[column]));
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
   * another.
   */
  dataset(name: string, samples: number[], time?: number): Dataset {
    return this.scaled(name, samples, (gains) => ({
      rows: this.rowCount,
      columns: samples.length,
      rowsAreTraces: false,
      read: (rows, columns) =>
        blockOf(rows, columns, async (values) => {
          let at = 0;
          let previous = -Infinity;
          for await (const lines of this.#lines(rows)) {
            for (const line of lines) {
              this.#load(line);
              for (let sample = columns.start; sample < columns.end; sample++) {
                values[at++] = (gains[sample] ?? 1) * this.#number(line, samples[sample] ?? 0);
              }
              if (time === undefined) continue;
              const now = this.#number(line, time);
              if (now < previous) {
                throw this.#fault(
                  line,
                  time,
                  `goes back from ${previous} to ${now}. Save one trace to a file, or one to a row`,
                );
              }
              previous = now;
            }
          }
        }),
    }));
  }

  /** For a column in which each cell is a whole trace. */
  listDataset(name: string, column: number): Dataset {
    const { length } = itemsOf(this.#layout.first[0]?.[column] ?? '');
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
          return this.visit(rows, (row) => {
            for (const value of numbersIn(row).slice(columns.start, columns.end))
              values[at++] = gain * value;
          });
        }),
    }));
  }

  field(name: string, columns: number[]): Field {
    return { name, count: this.rowCount, values: () => this.#labels(columns) };
  }

  async *#labels(columns: number[]): AsyncGenerator<string[]> {
    const { kinds, mark } = this.#layout;
    for await (const lines of this.#lines({ start: 0, end: this.rowCount })) {
      yield lines.map((line) => {
        this.#load(line);
        const labels = columns.map((column) => {
          const cell = this.#cells.text(column);
          if (kinds[column] === 'list')
            return itemsOf(cell)
              .map((item) => labelOf(item, '.'))
              .join();
          const label = labelOf(cell, kinds[column] === 'hex' ? undefined : mark);
          // Different words in another script would all decode to the same replacement characters.
          if (label.includes('\ufffd') && !/[a-z\d]{2}/.test(label)) {
            throw this.#fault(line, column, `holds ${quoted(label)}. ${UNDECODED}`);
          }
          if (label === '') throw this.#fault(line, column, 'is empty');
          return label;
        });
        return labels.join();
      });
    }
  }
}
