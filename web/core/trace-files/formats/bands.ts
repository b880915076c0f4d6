/**
 * Serves small reads from a band: one larger, cached read. This is for formats that must decode a
 * whole chunk to get any part of it.
 */
import { partOf } from '../blocks.ts';
import { ELEMENT_BYTES, lengthOf, partIn } from '../container.ts';
import type { Block, Dataset, Range } from '../container.ts';

/** A band's first and last chunks may be decoded twice, so it spans several. */
const CHUNKS_IN_BAND = 4;
const PASS_BYTES = 256 * 2 ** 20;

export interface Banding {
  /** The shape of a chunk, which can only be decoded whole. */
  rows: number;
  columns: number;
  /** The largest band. */
  bytes: number;
}

type Rectangle = Record<'rows' | 'columns', Range>;

const holds = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** Reads ahead in whichever direction its caller is seen to move. */
export function banded(dataset: Dataset, banding: Banding): Dataset {
  let band: (Rectangle & { block: Block }) | undefined;

  function widened(wanted: Rectangle, previous: Rectangle): Rectangle {
    const { rows, columns } = wanted;
    const movesDown = previous.rows.end < rows.end;
    const along = movesDown ? 'rows' : 'columns';
    const lineBytes = lengthOf(movesDown ? columns : rows) * ELEMENT_BYTES[dataset.type];
    const { start, end } = wanted[along];
    const chunk = banding[along];
    if (chunk === 1) return wanted;
    const aligned = (Math.floor(start / chunk) + CHUNKS_IN_BAND) * chunk;
    const limit = Math.min(aligned, dataset[along], start + Math.floor(banding.bytes / lineBytes));
    return { ...wanted, [along]: { start, end: Math.max(end, limit) } };
  }

  async function read(rows: Range, columns: Range): Promise<Block> {
    if (!band || !holds(band.rows, rows) || !holds(band.columns, columns)) {
      const wide = band ? widened({ rows, columns }, band) : { rows, columns };
      band = undefined;
      band = { ...wide, block: await dataset.read(wide.rows, wide.columns) };
    }
    return partOf(band.block, partIn(band.rows, rows), partIn(band.columns, columns));
  }
  return { ...dataset, read, readWith: undefined };
}

/**
 * For a dataset in which reading any of the `lines` decodes them all. Large bands keep the passes
 * few.
 */
export function readInPasses(dataset: Dataset, lines: 'rows' | 'columns'): Dataset {
  const banding = { rows: 1, columns: 1, [lines]: dataset[lines], bytes: PASS_BYTES };
  return { ...banded(dataset, banding), sequential: true };
}
