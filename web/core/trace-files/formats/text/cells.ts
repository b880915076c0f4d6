/**
 * The cells of some rows. Rust finds them and reads the plain decimals among them. Any other row or
 * number is read here from its text.
 */
import { splitCells } from './dialect.ts';
import type { Dialect } from './dialect.ts';
import type { Lines } from './lines.ts';
import { parseNumber } from './numbers.ts';
import { findCells, readNumbers } from './wasm.ts';
import type { CellQuery, Found } from './wasm.ts';

let lastOfAll: Selection | undefined;

/** Chosen columns, each of which has a slot among the values that are read from a row. */
export class Selection {
  /** In ascending order. */
  readonly columns: Uint32Array;
  readonly #slots: Uint32Array;

  constructor(columns: number[]) {
    const isChosen = new Uint8Array(
      columns.reduce((most, column) => Math.max(most, column), 0) + 1,
    );
    for (const column of columns) isChosen[column] = 1;
    const ordered: number[] = [];
    this.#slots = new Uint32Array(isChosen.length);
    for (let column = 0; column < isChosen.length; column++) {
      if (isChosen[column]) this.#slots[column] = ordered.push(column) - 1;
    }
    this.columns = new Uint32Array(ordered);
  }

  static readonly none = new Selection([]);

  static all(width: number): Selection {
    if (lastOfAll?.columns.length !== width) {
      lastOfAll = new Selection(Array.from({ length: width }, (_, column) => column));
    }
    return lastOfAll;
  }

  slotOf(column: number): number {
    return this.#slots[column] ?? 0;
  }
}

export class Cells {
  readonly rows: Lines;
  readonly #dialect: Dialect;
  readonly #selection: Selection;
  readonly #query: CellQuery;
  #numbers: Found<Float64Array> | undefined;
  #bounds: Found<Uint32Array> | undefined;
  /** The last row that was split as text. */
  #split: { row: number; cells: string[] } | undefined;

  constructor(rows: Lines, dialect: Dialect, width: number, selection: Selection) {
    this.rows = rows;
    this.#dialect = dialect;
    this.#selection = selection;
    const { separator } = dialect;
    const { columns } = selection;
    this.#query = { page: rows.page.bytes, rows: rows.words, separator, width, columns };
  }

  /** Valid only until any cells or lines are next read. */
  plainNumbers(): Found<Float64Array> {
    return readNumbers(this.#query, this.#dialect.mark);
  }

  #found(): Found<Uint32Array> {
    if (this.#bounds) return this.#bounds;
    const { counts, values } = findCells(this.#query);
    return (this.#bounds = { counts: counts.slice(), values: values.slice() });
  }

  #splitAsText(row: number): string[] {
    if (this.#split?.row !== row) {
      this.#split = { row, cells: splitCells(this.rows.textAt(row), this.#dialect.separator) };
    }
    return this.#split.cells;
  }

  #indexOf(row: number, column: number): number {
    return row * this.#selection.columns.length + this.#selection.slotOf(column);
  }

  /** The cells in a row, without any empty ones beyond the width. */
  count(row: number): number {
    const { width } = this.#query;
    const found = (this.#numbers ?? this.#found()).counts[row] ?? 0;
    if (found > 0 && found <= width) return found;
    const cells = this.#splitAsText(row);
    let count = cells.length;
    while (count > width && cells[count - 1]?.trim() === '') count--;
    return count;
  }

  /** `column` must be among the selected ones, here and below. */
  text(row: number, column: number): string {
    const { counts, values } = this.#found();
    if (counts[row] === 0) return this.#splitAsText(row)[column] ?? '';
    const at = 2 * this.#indexOf(row, column);
    const text = this.rows.page.slice(values[at] ?? 0, values[at + 1] ?? 0);
    return text.includes('"') ? (splitCells(text, this.#dialect.separator)[0] ?? '') : text;
  }

  /** NaN for anything but a plain decimal. */
  plainNumber(row: number, column: number): number {
    if (!this.#numbers) {
      const { counts, values } = this.plainNumbers();
      this.#numbers = { counts: counts.slice(), values: values.slice() };
    }
    return this.#numbers.values[this.#indexOf(row, column)] ?? NaN;
  }

  /** As `parseNumber` gives it. */
  number(row: number, column: number): number | undefined {
    const plain = this.plainNumber(row, column);
    return Number.isNaN(plain) ? parseNumber(this.text(row, column), this.#dialect.mark) : plain;
  }
}
