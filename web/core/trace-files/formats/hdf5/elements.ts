/** HDF5's types, and the reading of rectangles of them. */
import type { Metadata } from 'h5wasm';
import { viewOf } from '../../blocks.ts';
import { ELEMENT_BYTES, lengthOf } from '../../container.ts';
import type { ElementType, Range } from '../../container.ts';
import { axesOf } from '../variables.ts';
import type { Entry } from './entry.ts';
import { withMemory } from './library.ts';
import type { H5File, Library, Session } from './library.ts';

export const CLASS = { integer: 0, float: 1, string: 3, bits: 4, opaque: 5, reference: 7, enum: 8 };

export function elementTypeOf({ type, size, signed }: Metadata): ElementType | undefined {
  const whole = [CLASS.integer, CLASS.bits, CLASS.enum].includes(type);
  if (!whole && type !== CLASS.float) return undefined;
  const name = `${whole ? (signed && type !== CLASS.bits ? 'i' : 'u') : 'f'}${size * 8}`;
  return name in ELEMENT_BYTES ? (name as ElementType) : undefined;
}

function numbersIn(type: Metadata): Metadata[] {
  const inner = type.compound_type?.members ?? type.array_type ?? type.vlen_type;
  if (inner) return [inner].flat().flatMap(numbersIn);
  return type.type === CLASS.string ? [] : [type];
}

/**
 * h5wasm swaps the bytes of a record that is all big-endian, but not of one with mixed byte orders.
 */
export function arrivesBigEndian(member: Metadata, record: Metadata): boolean {
  return !member.littleEndian && numbersIn(record).some(({ littleEndian }) => littleEndian);
}

/** Passes `take` the records in `ranges`, which has one range for each axis of `axesOf`. */
export function readRecords<Result>(
  file: H5File,
  { path, name, shape, metadata, filters }: Entry,
  ranges: Range[],
  take: (records: Uint8Array, h5: Library) => Result,
): Promise<Result> {
  const axes = axesOf(shape);
  const slab = shape.map((_, axis) => ranges[axes.indexOf(axis)] ?? { start: 0, end: 1 });
  const size = slab.reduce((product, range) => product * lengthOf(range), metadata.size);
  // A scalar has no dimensions to select from.
  const counts = shape.length === 0 ? null : slab.map((range) => BigInt(lengthOf(range)));
  const starts = counts && slab.map(({ start }) => BigInt(start));
  const steps = counts && slab.map(() => 1n);
  const read = ({ h5, id }: Session): Result =>
    withMemory(h5, size, (address) => {
      // The library leaves parts that were never written untouched, if there is no fill value.
      h5.HEAPU8.fill(0, address, address + size);
      h5.get_dataset_data(id, path, counts, starts, steps, BigInt(address));
      const result = take(h5.HEAPU8.subarray(address, address + size), h5);
      if (hasPointers(metadata))
        h5.reclaim_vlen_memory_count(id, path, '', BigInt(address), counts ?? [1n]);
      return result;
    });
  return file.use(`“${name}”`, read, filters);
}

function hasPointers(type: Metadata): boolean {
  const inner = type.compound_type?.members ?? type.array_type ?? [];
  return type.vlen || type.vlen_type !== undefined || [inner].flat().some(hasPointers);
}

export function textAt(records: Uint8Array, at: number, type: Metadata, h5: Library): string {
  if (type.vlen) return h5.UTF8ToString(viewOf(records).getUint32(at, true)).trim();
  const bytes = records.subarray(at, at + type.size);
  const length = bytes.findLastIndex((byte) => byte !== 0) + 1;
  try {
    return STRICT_UTF8.decode(bytes.subarray(0, length)).trim();
  } catch {
    // Raw plaintexts are stored as strings too, and must stay distinct.
    return bytes.join();
  }
}

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true });

/** The elements of a variable-length array. */
export function arrayAt(records: Uint8Array, at: number, width: number, h5: Library): Uint8Array {
  const view = viewOf(records);
  const address = view.getUint32(at + 4, true);
  return h5.HEAPU8.subarray(address, address + view.getUint32(at, true) * width);
}
