/** The cells of one row at a time. Plain rows, which make up large files, are read in place. */
import { splitCells } from './dialect.ts';
import type { Dialect } from './dialect.ts';
import { parseNumber } from './numbers.ts';

const [MINUS, ZERO] = [0x2d, 0x30];
/** So many digits are exact in a double, and one division then rounds correctly. */
const EXACT_DIGITS = 15;

export class Cells {
  readonly #dialect: Dialect;
  readonly #width: number;
  readonly #starts: Uint32Array;
  #line = '';
  /**
   * Set only for a row that is not plain: one with quotes, lists or the wrong width, or split by
   * spaces.
   */
  #split: string[] | undefined;

  constructor(dialect: Dialect, width: number) {
    this.#dialect = dialect;
    this.#width = width;
    this.#starts = new Uint32Array(width + 1);
  }

  #findStarts(line: string): boolean {
    const { separator } = this.#dialect;
    if (separator === ' ' || line.includes('"') || line.includes('[')) return false;
    const starts = this.#starts;
    let count = 1;
    for (let at = line.indexOf(separator); at >= 0; at = line.indexOf(separator, at + 1)) {
      starts[count++] = at + 1;
    }
    starts[count] = line.length + 1;
    return count === this.#width;
  }

  /** Moves to a row and gives its number of cells, without any empty ones beyond the width. */
  load(line: string): number {
    this.#line = line;
    this.#split = undefined;
    if (this.#findStarts(line)) return this.#width;
    const cells = (this.#split = splitCells(line, this.#dialect.separator));
    while (cells.length > this.#width && cells.at(-1)?.trim() === '') cells.pop();
    return cells.length;
  }

  text(column: number): string {
    if (this.#split) return this.#split[column] ?? '';
    return this.#line.slice(this.#starts[column], (this.#starts[column + 1] ?? 0) - 1);
  }

  number(column: number): number | undefined {
    const short = this.#split ? undefined : this.#shortDecimal(column);
    return short ?? parseNumber(this.text(column), this.#dialect.mark);
  }

  #shortDecimal(column: number): number | undefined {
    const line = this.#line;
    const mark = this.#dialect.mark.charCodeAt(0);
    let at = this.#starts[column] ?? 0;
    const end = (this.#starts[column + 1] ?? 0) - 1;
    const negative = line.charCodeAt(at) === MINUS;
    if (negative) at++;
    if (at >= end || end - at > EXACT_DIGITS) return undefined;
    let digits = 0;
    // 0 until the decimal mark is passed.
    let divisor = 0;
    for (; at < end; at++) {
      const code = line.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + code - ZERO;
        divisor *= 10;
      } else if (code === mark && divisor === 0 && at + 1 < end) divisor = 1;
      else return undefined;
    }
    return (negative ? -digits : digits) / (divisor || 1);
  }
}
