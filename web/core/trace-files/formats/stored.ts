/** Datasets and fields over arrays that a file stores uncompressed, at a fixed stride. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { codesOf, transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Block, Dataset, ElementType, Field, Range, Scratch } from '../container.ts';
import { newScratch, readLines } from '../io/stridedRead.ts';

const BATCH_ROWS = 4096;
const BATCH_VALUES = 1 << 20;

export interface StoredArray {
  name: string;
  /** The byte offset of the first element. */
  offset: number;
  rows: number;
  columns: number;
  type: ElementType;
  bigEndian: boolean;
  columnMajor?: boolean;
  /** Bytes from one row (or column, if column-major) to the next, if they are not adjacent. */
  stride?: number;
  scale?: Block['scale'];
  rowsAreTraces?: boolean;
}

interface Storage extends StoredArray {
  bytes: Bytes;
  stride: number;
}

/** By the function that reads, since a dataset that is derived from another replaces that. */
const STORAGE = new WeakMap<object, Storage>();

/** Where a dataset's values are, if it gives them just as they are stored. */
export function storageOf(dataset: { readWith?: object }): Storage | undefined {
  return dataset.readWith && STORAGE.get(dataset.readWith);
}

/** Throws if the array does not fit in `bytes`. */
export function storedDataset(
  bytes: Bytes,
  array: StoredArray,
): Dataset & Required<Pick<Dataset, 'readWith'>> {
  const { name, offset, rows, columns, type, bigEndian, scale, columnMajor = false } = array;
  const width = ELEMENT_BYTES[type];
  const [lineCount, lineLength] = columnMajor ? [columns, rows] : [rows, columns];
  const stride = array.stride ?? lineLength * width;
  const end = offset + (lineCount - 1) * stride + lineLength * width;
  if (lineCount > 0 && end > bytes.size) {
    const whole = Math.floor((bytes.size - offset - lineLength * width) / stride) + 1;
    const line = columnMajor ? 'column' : array.rowsAreTraces ? 'trace' : 'row';
    const held =
      lineCount === 1
        ? counted(lineLength, 'value')
        : `${counted(lineCount, line)} of ${counted(lineLength, 'value')}, but holds ${formatNumber(Math.max(0, whole))} whole`;
    throw new TraceError(
      `${bytes.name} is cut short: it declares ${held} (${counted(end, 'byte')} expected, ${formatNumber(bytes.size)} present).`,
    );
  }

  async function readWith(scratch: Scratch, down: Range, across: Range): Promise<Block> {
    const [lines, within] = columnMajor ? [across, down] : [down, across];
    const read = await readLines(bytes, scratch, {
      offset: offset + lines.start * stride + within.start * width,
      count: lines.end - lines.start,
      length: (within.end - within.start) * width,
      stride,
    });
    const block: Block = {
      bytes: read.data,
      type,
      bigEndian,
      rows: lines.end - lines.start,
      columns: within.end - within.start,
      rowStride: read.stride,
      columnStride: width,
      scale,
    };
    return columnMajor ? transposed(block) : block;
  }

  STORAGE.set(readWith, { ...array, bytes, stride });
  const own = newScratch();
  return {
    name,
    rows,
    columns,
    type,
    columnMajor,
    sequential: bytes.sequential,
    rowsAreTraces: array.rowsAreTraces ?? false,
    readWith,
    read: (down, across) => readWith(own, down, across),
  };
}

function textOfRows(block: Block): string[] {
  const codeAt = codesOf(block);
  const row = new Array<number | bigint>(block.columns);
  return Array.from({ length: block.rows }, (_, index) => {
    for (let column = 0; column < block.columns; column++) row[column] = codeAt(index, column);
    return row.join(',');
  });
}

/** False if a value of the block's first column is not a whole number from 0 to 255. */
function copyAsBytes(block: Block, target: Uint8Array): boolean {
  if (block.type === 'u8' && block.rowStride === 1) {
    target.set(block.bytes.subarray(0, block.rows));
    return true;
  }
  const codeAt = codesOf(block);
  for (let row = 0; row < block.rows; row++) {
    const value = Number(codeAt(row, 0));
    target[row] = value;
    if (target[row] !== value) return false;
  }
  return true;
}

/** One value for each row, or for each column. A vector gives its elements either way round. */
export function datasetField(dataset: Dataset, byColumn = dataset.rows === 1): Field {
  const { name, rows, columns } = dataset;
  const [count, width] = byColumn ? [columns, rows] : [rows, columns];
  const whole = { start: 0, end: width };
  const batch = Math.max(1, Math.floor(BATCH_VALUES / Math.max(width, 16)));

  async function* blocks(wanted: number): AsyncGenerator<Block> {
    // The first batch is short, since many callers need only the first values.
    for (let start = 0, size = Math.min(batch, BATCH_ROWS); start < wanted; size = batch) {
      const part = { start, end: Math.min(wanted, start + size) };
      yield byColumn
        ? transposed(await dataset.read(whole, part))
        : await dataset.read(part, whole);
      start = part.end;
    }
  }

  return {
    name,
    count,
    array: { dataset, byColumn },
    async *values() {
      for await (const block of blocks(count)) yield textOfRows(block);
    },
    async readBytes(target) {
      if (width !== 1 || target.length > count) return false;
      let done = 0;
      for await (const block of blocks(target.length)) {
        if (!copyAsBytes(block, target.subarray(done))) return false;
        done += block.rows;
      }
      return true;
    },
  };
}
