/** A Zarr array as a dataset or a field. */
import { UnicodeStringArray } from 'zarrita';
import { TraceError } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { Block, Dataset, ElementType, Field, Range } from '../../container.ts';
import { datasetField } from '../stored.ts';
import { bytesAsText } from '../textField.ts';
import { banded } from '../bands.ts';
import { WIDEST_FIELD } from '../contents.ts';
import { copyCodes, emptyBlock } from '../joined.ts';
import { asRow, axesOf, planeOf, refused, tooManyDimensions } from '../variables.ts';
import type { Variable } from '../variables.ts';
import { productOf } from './chunks.ts';
import type { Chunk, Chunks } from './chunks.ts';
import type { ZarrArray } from './metadata.ts';

const BAND_BYTES = 64 * 2 ** 20;

export interface NamedArray {
  /** The store's path. */
  store: string;
  name: string;
  array: ZarrArray;
  chunks: Chunks;
}

/**
 * Splits `range` at chunks of `length`, and gives each chunk's number with its part of the range.
 */
function* chunkRanges({ start, end }: Range, length: number): Generator<[number, Range]> {
  for (let chunkNumber = Math.floor(start / length); chunkNumber * length < end; chunkNumber++) {
    const first = chunkNumber * length;
    yield [chunkNumber, { start: Math.max(start, first), end: Math.min(end, first + length) }];
  }
}

function chunkAt({ array, chunks }: NamedArray, row: number, column: number): Promise<Chunk> {
  const axes = axesOf(array.shape);
  const place = array.shape.map(() => 0);
  for (const [at, axis] of axes.toReversed().entries()) place[axis] = at === 0 ? column : row;
  return chunks.at(place);
}

function matrixOf(named: NamedArray, type: ElementType, mayBeAbsent: boolean): Dataset {
  const { store, name, array, chunks } = named;
  const axes = axesOf(array.shape);
  const [rows, columns] = planeOf(array.shape, axes);
  const [chunkRows, chunkColumns] = planeOf(chunks.shape, axes);
  const width = ELEMENT_BYTES[type];

  async function read(down: Range, across: Range): Promise<Block> {
    const whole = emptyBlock(type, down, across);
    for (const [row, high] of chunkRanges(down, chunkRows)) {
      for (const [column, wide] of chunkRanges(across, chunkColumns)) {
        const { data, stride, isStored, key } = await chunkAt(named, row, column);
        if (!isStored && !mayBeAbsent) {
          throw new TraceError(
            `${store}: the chunk ${key} of “${name}” is missing or was never written. Give the whole store. If the chunk is meant to be blank, save the array with write_empty_chunks=True.`,
          );
        }
        const { buffer, byteOffset, byteLength } = data as Uint8Array;
        const [rowStep, columnStep] = planeOf(stride, axes);
        const [rowStride, columnStride] = [rowStep * width, columnStep * width];
        const first =
          (high.start % chunkRows) * rowStride + (wide.start % chunkColumns) * columnStride;
        const bytes = new Uint8Array(buffer, byteOffset + first, byteLength - first);
        const size = { rows: high.end - high.start, columns: wide.end - wide.start };
        const at =
          (high.start - down.start) * whole.rowStride + (wide.start - across.start) * width;
        const part = { ...whole, bytes, ...size, rowStride, columnStride };
        copyCodes(part, whole.bytes.subarray(at), whole.rowStride);
      }
    }
    return whole;
  }

  const dataset = { name, rows, columns, type, sequential: false, rowsAreTraces: false, read };
  // A series may have a vector for each trace, and caching a band for each would waste memory.
  if (rows === 1 || mayBeAbsent) return dataset;
  return banded(dataset, { rows: chunkRows, columns: chunkColumns, bytes: BAND_BYTES });
}

/** A JSON value as a field gives it. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join();
  if (typeof value === 'string') return value.trim();
  return typeof value === 'number' || typeof value === 'boolean' ? String(Number(value)) : '';
}

function textAt({ data }: Chunk, index: number): string {
  if (Array.isArray(data)) return textOf(data[index]);
  if (data instanceof UnicodeStringArray) return data.get(index).replaceAll('\0', '').trim();
  const { buffer, byteOffset, byteLength, length } = data as Uint8Array;
  const width = byteLength / length;
  return bytesAsText(new Uint8Array(buffer, byteOffset + index * width, width));
}

function zarrTextField(named: NamedArray): Field {
  const { name, array, chunks } = named;
  const count = productOf(array.shape);
  const axis = Math.max(
    0,
    array.shape.findIndex((length) => length > 1),
  );
  const length = chunks.shape[axis] ?? 1;
  return {
    name,
    count,
    async *values() {
      for (const [chunkNumber, { start, end }] of chunkRanges({ start: 0, end: count }, length)) {
        const chunk = await chunks.at(array.shape.map((_, at) => (at === axis ? chunkNumber : 0)));
        const step = chunk.stride[axis] ?? 1;
        yield Array.from({ length: end - start }, (_, at) => textAt(chunk, at * step));
      }
    },
  };
}

/** Why an array is not read, if it is not. */
export function refusalOf(
  store: string,
  name: string,
  { shape, type, unreadFilter }: ZarrArray,
): Variable | undefined {
  if (unreadFilter) {
    return refused(
      store,
      name,
      shape,
      `is filtered by ${unreadFilter} in a type that is not read. Save it without the filter`,
    );
  }
  const long = shape.filter((length) => length > 1);
  if (long.length > (type === 'text' ? 1 : 2)) {
    return refused(
      store,
      name,
      shape,
      type === 'text' ? 'is a table of words' : tooManyDimensions(shape),
    );
  }
  const cause =
    'holds neither real numbers of up to 64 bits nor words. Save each member as an array of its own';
  return type ? undefined : refused(store, name, shape, cause);
}

/** Zarr omits chunks that hold only the fill value. That is usual for labels, but not for traces. */
export function variableOf(named: NamedArray): Variable {
  const { type, shape } = named.array;
  if (!type) return {};
  const isScalar = productOf(shape) === 1;
  if (type === 'text')
    return isScalar ? { scalar: zarrTextField(named) } : { field: zarrTextField(named) };
  const filled = asRow(matrixOf(named, type, true));
  if (isScalar) return { scalar: datasetField(filled) };
  const isField = filled.rows === 1 || filled.columns <= WIDEST_FIELD;
  return {
    dataset: asRow(matrixOf(named, type, false)),
    field: isField ? datasetField(filled) : undefined,
  };
}
