/** Some of a table's first rows, from which its layout is judged. Cells are trimmed. */
import { Cells, Selection } from './cells.ts';
import { splitCells } from './dialect.ts';
import type { Dialect } from './dialect.ts';
import type { Lines } from './lines.ts';
import { parseNumber } from './numbers.ts';

const ANY_WIDTH = 2 ** 30;

export const cellsIn = (text: string, { separator }: Dialect): string[] =>
  splitCells(text, separator).map((cell) => cell.trim());

export function indices(start: number, end: number): number[] {
  const all = [];
  for (let at = start; at < end; at++) all.push(at);
  return all;
}

/** The commonest number of cells in the `typical` rows. */
export function usualWidth(rows: Lines, dialect: Dialect, typical: number[]): number {
  const cells = new Cells(rows, dialect, ANY_WIDTH, Selection.none);
  const widths = typical.map((row) => cells.count(row));
  if (widths.every((width) => width === widths[0])) return widths[0] ?? 0;
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export class Excerpt {
  readonly length: number;
  readonly #cells: Cells;
  readonly #dialect: Dialect;
  readonly #rows: number[];

  private constructor(cells: Cells, dialect: Dialect, rows: number[]) {
    this.#cells = cells;
    this.#dialect = dialect;
    this.#rows = rows;
    this.length = rows.length;
  }

  /** Only the first `width` columns can be asked for, though a row may have more. */
  static of(rows: Lines, dialect: Dialect, width: number): Excerpt {
    const cells = new Cells(rows, dialect, ANY_WIDTH, Selection.all(width));
    return new Excerpt(cells, dialect, indices(0, rows.length));
  }

  pick(rows: number[]): Excerpt {
    const own = rows.map((at) => this.#rows[at] ?? 0);
    return new Excerpt(this.#cells, this.#dialect, own);
  }

  slice(start: number, end?: number): Excerpt {
    return new Excerpt(this.#cells, this.#dialect, this.#rows.slice(start, end));
  }

  /** Empty if there is no such row. */
  row(at: number): string[] {
    const row = this.#rows[at];
    return row === undefined ? [] : cellsIn(this.#cells.rows.textAt(row), this.#dialect);
  }

  lineOf(at: number): number {
    return this.#cells.rows.numberAt(this.#rows[at] ?? 0);
  }

  rows(): string[][] {
    return this.#rows.map((_, at) => this.row(at));
  }

  cell(at: number, column: number): string {
    const row = this.#rows[at];
    return row === undefined ? '' : this.#cells.text(row, column).trim();
  }

  column(column: number): string[] {
    return this.#rows.map((_, at) => this.cell(at, column));
  }

  /** Whether every cell of a column is a plain decimal. */
  isPlain(column: number): boolean {
    for (const row of this.#rows)
      if (Number.isNaN(this.#cells.plainNumber(row, column))) return false;
    return true;
  }

  /** NaN for each cell that is missing or is not a number. */
  numbers(column: number): number[] {
    const numbers = [];
    for (let at = 0; at < this.length; at++) {
      const plain = this.#cells.plainNumber(this.#rows[at] ?? 0, column);
      numbers.push(
        Number.isNaN(plain)
          ? (parseNumber(this.cell(at, column), this.#dialect.mark) ?? NaN)
          : plain,
      );
    }
    return numbers;
  }
}
