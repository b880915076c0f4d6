/** Serves small reads from one larger one, where every read costs a pass over much of the file. */
import { ELEMENT_BYTES } from '../container.ts';
import type { Block, Dataset, Range } from '../container.ts';

/** The most that a reader keeps of one dataset. */
export const BAND_BYTES = 128 * 2 ** 20;

export interface Rectangle {
  rows: Range;
  columns: Range;
}

export const lengthOf = (range: Range): number => range.end - range.start;

const holds = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** `range`, continued to `length` where that is longer, but not past `limit`. */
export function extended(range: Range, length: number, limit: number): Range {
  const end = Math.min(limit, range.start + Math.floor(length));
  return { start: range.start, end: Math.max(range.end, end) };
}

/** `widen` gives the rectangle that is worth loading when a part of it is wanted. */
export function banded(
  load: Dataset['read'],
  widen: (wanted: Rectangle) => Rectangle,
): Dataset['read'] {
  let band: (Rectangle & { block: Block }) | undefined;
  return async (rows, columns) => {
    if (!band || !holds(band.rows, rows) || !holds(band.columns, columns)) {
      band = undefined;
      const wide = widen({ rows, columns });
      band = { ...wide, block: await load(wide.rows, wide.columns) };
    }
    const { block } = band;
    const start =
      (rows.start - band.rows.start) * block.rowStride +
      (columns.start - band.columns.start) * block.columnStride;
    const size = { rows: lengthOf(rows), columns: lengthOf(columns) };
    const end = start + (size.rows - 1) * block.rowStride + (size.columns - 1) * block.columnStride;
    const bytes = block.bytes.subarray(start, end + ELEMENT_BYTES[block.type]);
    return { ...block, ...size, bytes };
  };
}

/** The same numbers with rows and columns exchanged. Nothing is copied. */
export function transposed(dataset: Dataset): Dataset {
  return {
    ...dataset,
    rows: dataset.columns,
    columns: dataset.rows,
    async read(rows, columns) {
      const block = await dataset.read(columns, rows);
      return {
        ...block,
        rows: block.columns,
        columns: block.rows,
        rowStride: block.columnStride,
        columnStride: block.rowStride,
      };
    },
  };
}
