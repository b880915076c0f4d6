/** Reads the values of a block, for previews and labels. The statistics take blocks undecoded. */
import type { Block } from './container.ts';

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
