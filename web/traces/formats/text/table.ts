/** Reads the body of a table, checking every row against the layout. */
import { counted, formatNumber } from '../../../ui/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { lengthOf } from '../../container.ts';
import type { Dataset, Field, Range } from '../../container.ts';
import { quoted } from '../../messages.ts';
import { Cells } from './cells.ts';
import { titleOf } from './columns.ts';
import type { Layout } from './layout.ts';
import { parseNumber } from './numbers.ts';
import type { DecimalMark } from './numbers.ts';
import type { Line } from './pages.ts';
import type { Rows } from './rows.ts';

/** A label as text that is equal when the values are. */
export function labelOf(cell: string, mark: DecimalMark | undefined): string {
  const word = cell.normalize('NFKC').trim().toLowerCase();
  if (/^(true|wahr|vrai)$/.test(word)) return '1';
  if (/^(false|falsch|faux)$/.test(word)) return '0';
  // A long run of digits is data, and would lose its end as a number.
  const number = mark && !/^(0x)?[\da-f]{16,}$/.test(word) ? parseNumber(word, mark) : undefined;
  return number === undefined || Number.isNaN(number) ? word : String(number);
}

export class Table {
  readonly rowCount: number;
  readonly #file: string;
  readonly #rows: Rows;
  readonly #layout: Layout;
  /** Without the empty columns that a trailing separator makes. */
  readonly #width: number;
  readonly #cells: Cells;

  constructor(file: string, rows: Rows, layout: Layout) {
    this.#file = file;
    this.#rows = rows;
    this.#layout = layout;
    this.rowCount = lengthOf(layout.body);
    const { kinds, names } = layout;
    this.#width = kinds.findLastIndex((kind, at) => kind !== 'empty' || names?.[at]) + 1;
    this.#cells = new Cells(layout, this.#width);
  }

  #lines({ start, end }: Range): AsyncIterable<Line[]> {
    const first = this.#layout.body.start;
    return this.#rows.read({ start: first + start, end: first + end });
  }

  #load({ number, text }: Line): void {
    const count = this.#cells.load(text);
    if (count === this.#width) return;
    const cut = count < this.#width && number === this.#rows.tail.at(-1)?.number;
    throw new TraceError(
      `${this.#file}: line ${number} has ${counted(count, 'value')}, ` +
        `but the other rows have ${formatNumber(this.#width)}. ` +
        (cut ? 'The file seems to be cut short.' : 'All rows must be equally long.'),
    );
  }

  #fault(line: Line, column: number, cause: string): TraceError {
    const title = titleOf(this.#layout, column);
    const place = this.#layout.names?.[column] ? `column ${quoted(title)}` : title;
    return new TraceError(`${this.#file}: line ${line.number}, ${place}, ${cause}.`);
  }

  #number(line: Line, column: number): number {
    const value = this.#cells.number(column);
    if (value !== undefined) return value;
    throw this.#fault(
      line,
      column,
      `holds ${quoted(this.#cells.text(column).trim())}, which is not a number`,
    );
  }

  /** Finds a cut or ragged end without waiting for the run to reach it. */
  checkEnd(): void {
    const dropped = this.#rows.count - this.#layout.body.end;
    const line = this.#rows.tail.at(-1 - dropped);
    if (line) this.#load(line);
  }

  /** With `time`, that column must not turn back, as it does where captures follow one another. */
  dataset(
    name: string,
    samples: number[],
    options: { time?: number; gain?: number } = {},
  ): Dataset {
    const { time, gain = 1 } = options;
    const load: Dataset['read'] = async (rows, columns) => {
      const wanted = samples.slice(columns.start, columns.end);
      const values = new Float64Array(lengthOf(rows) * wanted.length);
      let at = 0;
      let previous = -Infinity;
      for await (const lines of this.#lines(rows)) {
        for (const line of lines) {
          this.#load(line);
          for (const column of wanted) values[at++] = gain * this.#number(line, column);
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
      return {
        bytes: new Uint8Array(values.buffer),
        type: 'f64',
        bigEndian: false,
        rows: lengthOf(rows),
        columns: wanted.length,
        rowStride: wanted.length * 8,
        columnStride: 8,
      };
    };
    return {
      name,
      rows: this.rowCount,
      columns: samples.length,
      type: 'f64',
      sequential: false,
      rowsAreTraces: false,
      read: load,
    };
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
          const label = labelOf(
            this.#cells.text(column),
            kinds[column] === 'hex' ? undefined : mark,
          );
          if (label === '') throw this.#fault(line, column, 'is empty');
          return label;
        });
        return labels.join();
      });
    }
  }
}
