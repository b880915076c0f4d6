/** An HDF5 dataset of plain numbers. */
import { ELEMENT_BYTES, lengthOf } from '../../container.ts';
import type { Dataset, ElementType, Range } from '../../container.ts';
import { storedDataset } from '../stored.ts';
import { banded } from '../bands.ts';
import { axesOf, planeOf } from '../variables.ts';
import { chunkedDataset } from './chunked.ts';
import type { Entry } from './entry.ts';
import { readRecords } from './elements.ts';
import type { H5File } from './library.ts';

const BAND_BYTES = 64 * 2 ** 20;
const DIRECT_FROM_BYTES = 2 ** 20;

/**
 * The file offset of an unchunked array, so that it can be streamed without the library. h5wasm
 * does not report it, so this watches where it reads the first and last elements.
 */
async function offsetOf(file: H5File, entry: Entry): Promise<number | undefined> {
  const { shape, metadata } = entry;
  const placeOf = (indices: number[]): Promise<number> => {
    const ranges = indices.map((start) => ({ start, end: start + 1 }));
    return readRecords(file, entry, ranges, () => file.lastOffset);
  };
  const lengths = axesOf(shape).map((axis) => shape[axis] ?? 1);
  const first = await placeOf(lengths.map(() => 0));
  const last = await placeOf(lengths.map((length) => length - 1));
  return last - first === (metadata.total_size - 1) * metadata.size ? first : undefined;
}

export async function matrixOf(file: H5File, entry: Entry, type: ElementType): Promise<Dataset> {
  const { name, shape, metadata, filters } = entry;
  const axes = axesOf(shape);
  const [rows, columns] = planeOf(shape, axes);
  const width = ELEMENT_BYTES[type];
  const isDirect = !file.bytes.sequential && rows * columns * width >= DIRECT_FROM_BYTES;
  if (isDirect && !metadata.chunks) {
    const offset = await offsetOf(file, entry);
    const array = { name, rows, columns, type, bigEndian: !metadata.littleEndian };
    if (offset !== undefined) return storedDataset(file.bytes, { ...array, offset });
  }

  const read: Dataset['read'] = (down: Range, across: Range) =>
    readRecords(file, entry, axes.length === 2 ? [down, across] : [across], (records) => ({
      bytes: records.slice(),
      type,
      bigEndian: false,
      rows: lengthOf(down),
      columns: lengthOf(across),
      rowStride: lengthOf(across) * width,
      columnStride: width,
    }));
  const dataset = { name, rows, columns, type, sequential: false, rowsAreTraces: false, read };
  if (!metadata.chunks || (filters.length === 0 && rows === 1)) return dataset;
  const direct = isDirect ? await chunkedDataset(file, entry, dataset) : undefined;
  if (direct) return direct;
  const [chunkRows, chunkColumns] = planeOf(metadata.chunks, axes);
  return banded(dataset, { rows: chunkRows, columns: chunkColumns, bytes: BAND_BYTES });
}
