/** Reads, cuts and copies blocks. Values are decoded here only for previews and labels. */
import { ELEMENT_BYTES } from './container.ts';
import type { Block, Range } from './container.ts';

const TILE_COLUMNS = 32;
/** A shorter row is copied faster by a loop than by a call. */
const LONG_ROW_BYTES = 96;

function halfFloat(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

export function viewOf(data: Uint8Array): DataView {
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}

/** A little-endian length or offset. */
export const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** Gives the stored code at a row and column, exactly. */
export function codesOf(block: Block): (row: number, column: number) => number | bigint {
  const view = viewOf(block.bytes);
  const little = !block.bigEndian;
  const codeAt = {
    i8: (at: number) => view.getInt8(at),
    u8: (at: number) => view.getUint8(at),
    i16: (at: number) => view.getInt16(at, little),
    u16: (at: number) => view.getUint16(at, little),
    i32: (at: number) => view.getInt32(at, little),
    u32: (at: number) => view.getUint32(at, little),
    i64: (at: number) => view.getBigInt64(at, little),
    u64: (at: number) => view.getBigUint64(at, little),
    f16: (at: number) => halfFloat(view.getUint16(at, little)),
    f32: (at: number) => view.getFloat32(at, little),
    f64: (at: number) => view.getFloat64(at, little),
  }[block.type];
  return (row, column) => codeAt(row * block.rowStride + column * block.columnStride);
}

/** Each row, in the instrument's units. */
export function rowsOf(block: Block): Float64Array[] {
  const codeAt = codesOf(block);
  const { gain, offset } = block.scale ?? { gain: 1, offset: 0 };
  return Array.from({ length: block.rows }, (_, row) =>
    new Float64Array(block.columns).map((_, column) => gain * Number(codeAt(row, column)) + offset),
  );
}

export function transposed(block: Block): Block {
  const { rows, columns, rowStride, columnStride } = block;
  return {
    ...block,
    rows: columns,
    columns: rows,
    rowStride: columnStride,
    columnStride: rowStride,
  };
}

/** A rectangle of a block. Nothing is copied. */
export function partOf(block: Block, down: Range, across: Range): Block {
  const { rowStride, columnStride, type } = block;
  const [rows, columns] = [down.end - down.start, across.end - across.start];
  const start = down.start * rowStride + across.start * columnStride;
  const end = start + (rows - 1) * rowStride + (columns - 1) * columnStride + ELEMENT_BYTES[type];
  return { ...block, rows, columns, bytes: block.bytes.subarray(start, end) };
}

function copyRuns(
  { bytes, rows, rowStride }: Block,
  length: number,
  target: Uint8Array,
  stride: number,
): void {
  const [from, to] = [viewOf(bytes), viewOf(target)];
  for (let row = 0; row < rows; row++) {
    const [source, at] = [row * rowStride, row * stride];
    if (length >= LONG_ROW_BYTES) {
      target.set(bytes.subarray(source, source + length), at);
      continue;
    }
    let done = 0;
    for (; done + 4 <= length; done += 4)
      to.setInt32(at + done, from.getInt32(source + done, true), true);
    for (; done < length; done++) to.setUint8(at + done, from.getUint8(source + done));
  }
}

/** Copies a block into rows of `stride` bytes, a few columns at a time to stay in the cache. */
export function copyByRows(block: Block, target: Uint8Array, stride: number): void {
  const { rows, columns, rowStride, columnStride: step } = block;
  const width = ELEMENT_BYTES[block.type];
  if (step === width) {
    copyRuns(block, columns * width, target, stride);
    return;
  }
  const [from, to] = [viewOf(block.bytes), viewOf(target)];
  for (let column = 0; column < columns; column += TILE_COLUMNS) {
    const length = Math.min(TILE_COLUMNS, columns - column) * width;
    for (let row = 0; row < rows; row++) {
      let source = row * rowStride + column * step;
      let at = row * stride + column * width;
      const end = at + length;
      if (width === 1) {
        for (; at < end; at += 1, source += step) to.setUint8(at, from.getUint8(source));
      } else if (width === 2) {
        for (; at < end; at += 2, source += step)
          to.setInt16(at, from.getInt16(source, true), true);
      } else {
        for (; at < end; at += width, source += step) {
          to.setInt32(at, from.getInt32(source, true), true);
          if (width === 8) to.setInt32(at + 4, from.getInt32(source + 4, true), true);
        }
      }
    }
  }
}
