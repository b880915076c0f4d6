/** The one writer of NumPy's .npy format, version 1.0. */

const MAGIC = [0x93, ...new TextEncoder().encode('NUMPY'), 1, 0];
/** A multiple of 64, as the format asks, and enough for any shape. */
const HEADER_BYTES = 128;

/** The values follow it, row after row. `type` is NumPy's, such as `<i2`. */
export function npyHeader(type: string, shape: number[]): Uint8Array {
  const sizes = shape.join(', ') + (shape.length === 1 ? ',' : '');
  const text = `{'descr': '${type}', 'fortran_order': False, 'shape': (${sizes}), }`;
  const length = HEADER_BYTES - MAGIC.length - 2;
  return Uint8Array.of(
    ...MAGIC,
    length,
    0,
    ...new TextEncoder().encode(`${text.padEnd(length - 1)}\n`),
  );
}

export function npyFile(
  type: string,
  shape: number[],
  rows: readonly ArrayBufferView[],
): Uint8Array {
  const header = npyHeader(type, shape);
  const file = new Uint8Array(rows.reduce((sum, row) => sum + row.byteLength, header.length));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of [header, ...rows]) {
    file.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  return file;
}
