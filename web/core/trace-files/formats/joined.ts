/** Several arrays as the rows of one. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { rowsOf } from '../blocks.ts';
import { ELEMENT_BYTES, lengthOf } from '../container.ts';
import type { Block, Dataset, ElementType, Range } from '../container.ts';
import { newScratch } from '../io/stridedRead.ts';

export const FLOATS = 'floating-point numbers';

/** Copies a block's codes into little-endian rows that are `rowStride` bytes apart. */
export function copyCodes(block: Block, target: Uint8Array, rowStride: number): void {
  const { bytes, rows, columns, columnStride, bigEndian } = block;
  const width = ELEMENT_BYTES[block.type];
  for (let row = 0; row < rows; row++) {
    const [from, to] = [row * block.rowStride, row * rowStride];
    if (columnStride === width && !bigEndian) {
      target.set(bytes.subarray(from, from + columns * width), to);
      continue;
    }
    for (let column = 0; column < columns; column++) {
      for (let byte = 0; byte < width; byte++) {
        const source = from + column * columnStride + (bigEndian ? width - 1 - byte : byte);
        target[to + column * width + byte] = bytes[source] ?? 0;
      }
    }
  }
}

export function emptyBlock(type: ElementType, down: Range, across: Range): Block {
  const [rows, columns, width] = [lengthOf(down), lengthOf(across), ELEMENT_BYTES[type]];
  const bytes = new Uint8Array(rows * columns * width);
  const strides = { rowStride: columns * width, columnStride: width };
  return { bytes, type, bigEndian: false, rows, columns, ...strides };
}

const kindOf = ({ unit, type }: Dataset): string =>
  unit ?? (type.startsWith('f') ? FLOATS : 'integers');

/** Why these arrays cannot be the rows of one, if they cannot. */
export function mismatchIn(parts: Dataset[]): string | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const ragged = parts.find(({ columns }) => columns !== first.columns);
  if (ragged) {
    return `is ragged: “${ragged.name}” has ${counted(ragged.columns, 'value')}, but “${first.name}” has ${formatNumber(first.columns)}`;
  }
  const other = parts.find((part) => kindOf(part) !== kindOf(first));
  if (!other || first.columns === 1) return undefined;
  return `mixes units: “${other.name}” is in ${kindOf(other)}, but “${first.name}” is in ${kindOf(first)}`;
}

/** The index of the last of the ascending `starts` that is at most `row`. */
function partAt(starts: number[], row: number): number {
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] ?? 0) <= row) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The parts' rows must be equally long. Stored codes are kept, unless their types or scales differ.
 */
export function joinedRows(name: string, parts: Dataset[], areScaled = false): Dataset {
  const [first] = parts;
  if (!first) throw new RangeError('There is nothing to join.');
  const keepsCodes = !areScaled && parts.every(({ type }) => type === first.type);
  const type = keepsCodes ? first.type : 'f64';
  let rows = 0;
  const starts = parts.map((part) => (rows += part.rows) - part.rows);
  // Shared, or each part would keep a buffer.
  const scratch = newScratch();

  async function read(down: Range, across: Range): Promise<Block> {
    const whole = emptyBlock(type, down, across);
    for (let index = partAt(starts, down.start), row = down.start; row < down.end; index++) {
      const [part, start = 0] = [parts[index], starts[index]];
      if (!part) throw new RangeError(`${name} has no row ${row}.`);
      const within = { start: row - start, end: Math.min(part.rows, down.end - start) };
      const block = await (part.readWith?.(scratch, within, across) ?? part.read(within, across));
      const target = whole.bytes.subarray((row - down.start) * whole.rowStride);
      if (keepsCodes) copyCodes(block, target, whole.rowStride);
      else {
        for (const [line, values] of rowsOf(block).entries()) {
          target.set(new Uint8Array(values.buffer), line * whole.rowStride);
        }
      }
      row += block.rows;
    }
    return whole;
  }

  const { columns } = first;
  const unit = first.unit ?? (keepsCodes ? undefined : kindOf(first));
  const sequential = parts.some((part) => part.sequential);
  async function verify(): Promise<void> {
    for (const part of parts) await part.verify?.();
  }
  const rowsAreTraces = columns > 1;
  return { name, rows, columns, type, unit, sequential, rowsAreTraces, read, verify };
}
