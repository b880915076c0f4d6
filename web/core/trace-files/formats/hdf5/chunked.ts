/** Reads a chunked dataset without the library, so that each chunk is decoded once, and faster. */
import { ChunkDecoder, Room } from '../../../../../build/decoding/decoding.js';
import { formatNumber } from '../../../text/numbers.ts';
import { copyByRows, partOf } from '../../blocks.ts';
import { ELEMENT_BYTES, lengthOf, partIn } from '../../container.ts';
import type { Block, Dataset, Range, Scratch } from '../../container.ts';
import type { Crop } from '../../crop.ts';
import { bytesOf, decodingMemory, startDecoding } from '../../io/decoding.ts';
import { newScratch, readSpan, reserve } from '../../io/stridedRead.ts';
import { banded } from '../bands.ts';
import { axesOf, planeOf } from '../variables.ts';
import { chunkIndexOf } from './chunkIndex.ts';
import type { StoredChunk } from './chunkIndex.ts';
import type { Entry } from './entry.ts';
import type { H5File } from './library.ts';

/** Deflate, shuffle and Fletcher-32 are numbered from 1. */
const LAST_FILTER = 3;
const LARGEST_CHUNK_BYTES = 64 << 20;
/** Chunks that a read uses only in part are kept for the next, up to this much. */
const MOST_KEPT_BYTES = 256 << 20;
/** Several workers may each keep this much. */
const SHARED_KEPT_BYTES = 64 << 20;
const READ_BYTES = 4 << 20;

/** The rows and columns of the dataset that a chunk holds. */
interface Chunk extends Crop {
  /** Its number, counting row by row. */
  id: number;
}

type Located = Chunk & { stored: StoredChunk };

/** One serves every dataset, since a chunk is copied out as soon as it is decoded. */
let shared: { decoder: ChunkDecoder; input: Room } | undefined;

function* chunkRanges({ start, end }: Range, step: number, count: number): Generator<Range> {
  for (let first = start - (start % step); first < end; first += step) {
    yield { start: first, end: Math.min(count, first + step) };
  }
}

/** Groups chunks that lie close together in the file, to be read at once. */
function runsOf(chunks: Located[], longestGap: number): (Range & { chunks: Located[] })[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const chunk of chunks.toSorted((a, b) => a.stored.offset - b.stored.offset)) {
    const { offset: start, length } = chunk.stored;
    const [run, end] = [runs.at(-1), start + length];
    if (run && start - run.end <= longestGap && end - run.start <= READ_BYTES) {
      run.chunks.push(chunk);
      run.end = Math.max(run.end, end);
    } else runs.push({ start, end, chunks: [chunk] });
  }
  return runs;
}

class ChunkReader {
  readonly #file: H5File;
  readonly #entry: Entry;
  readonly #byLibrary: Dataset;
  readonly #find: (chunk: Chunk) => Promise<StoredChunk | undefined>;
  /** The layout of a decoded chunk. */
  readonly #layout: Omit<Block, 'bytes'>;
  readonly #size: number;
  readonly #stored = newScratch();
  readonly #spare: Uint8Array[] = [];
  #kept = new Map<number, Uint8Array>();

  constructor(
    file: H5File,
    entry: Entry,
    byLibrary: Dataset,
    find: (chunk: Chunk) => Promise<StoredChunk | undefined>,
  ) {
    this.#file = file;
    this.#entry = entry;
    this.#byLibrary = byLibrary;
    this.#find = find;
    const { type } = byLibrary;
    const [rows, columns] = planeOf(entry.metadata.chunks ?? [], axesOf(entry.shape));
    const columnStride = ELEMENT_BYTES[type];
    this.#layout = {
      type,
      bigEndian: false,
      rows,
      columns,
      rowStride: columns * columnStride,
      columnStride,
    };
    this.#size = rows * columns * columnStride;
  }

  #chunksIn(down: Range, across: Range): Chunk[] {
    const [whole, chunk] = [this.#byLibrary, this.#layout];
    const perRow = Math.ceil(whole.columns / chunk.columns);
    return [...chunkRanges(down, chunk.rows, whole.rows)].flatMap((rows) =>
      Array.from(chunkRanges(across, chunk.columns, whole.columns), (columns) => {
        const id = (rows.start / chunk.rows) * perRow + columns.start / chunk.columns;
        return { id, rows, columns };
      }),
    );
  }

  #damaged({ offset }: StoredChunk, fault: string): Error {
    const cause = `its chunk at byte ${formatNumber(offset)} ${fault}`;
    return this.#file.damaged(`“${this.#entry.name}”`, cause);
  }

  /** Valid until WebAssembly is next called. */
  #decode(stored: StoredChunk, data: Uint8Array): Uint8Array {
    const { decoder, input } = (shared ??= { decoder: new ChunkDecoder(), input: new Room() });
    const applied = this.#entry.filters.filter((_, index) => !((stored.skipped >> index) & 1));
    const filters = Uint8Array.from(applied, ({ id }) => id);
    bytesOf(input, data.length).set(data);
    const at = decoder.decode(input, data.length, filters, this.#layout.columnStride, this.#size);
    if (at === undefined) throw this.#damaged(stored, 'is invalid or fails its checksum');
    return new Uint8Array(decodingMemory(), at, this.#size);
  }

  /** Gives `take` each chunk, decoded. Only the library knows what fills one that was never written. */
  async #load(chunks: Chunk[], take: (chunk: Chunk, block: Block) => void): Promise<void> {
    const { bytes } = this.#file;
    const located: Located[] = [];
    for (const chunk of chunks) {
      const stored = await this.#find(chunk);
      if (!stored) take(chunk, await this.#byLibrary.read(chunk.rows, chunk.columns));
      else if (stored.offset + stored.length > bytes.size || stored.length > 2 * this.#size + 1024)
        throw this.#damaged(stored, `claims ${formatNumber(stored.length)} bytes`);
      else located.push({ ...chunk, stored });
    }
    for (const run of runsOf(located, bytes.seekCost ?? 0)) {
      const data = await readSpan(bytes, this.#stored, run.start, lengthOf(run));
      for (const chunk of run.chunks) {
        const start = chunk.stored.offset - run.start;
        const decoded = this.#decode(
          chunk.stored,
          data.subarray(start, start + chunk.stored.length),
        );
        take(chunk, { ...this.#layout, bytes: decoded });
      }
    }
  }

  async read(scratch: Scratch, down: Range, across: Range): Promise<Block> {
    const { columnStride } = this.#layout;
    const [rows, columns] = [lengthOf(down), lengthOf(across)];
    const rowStride = columns * columnStride;
    const bytes = reserve(scratch, rows * rowStride);
    const place = (chunk: Chunk, block: Block): void => {
      const part = partOf(block, partIn(chunk.rows, down), partIn(chunk.columns, across));
      const [row, column] = [partIn(down, chunk.rows), partIn(across, chunk.columns)];
      const target = bytes.subarray(row.start * rowStride + column.start * columnStride);
      copyByRows(part, target, rowStride);
    };
    const goesOn = (chunk: Chunk): boolean =>
      chunk.rows.end > down.end || chunk.columns.end > across.end;

    const [earlier, kept] = [this.#kept, new Map<number, Uint8Array>()];
    this.#kept = kept;
    const missing = this.#chunksIn(down, across).filter((chunk) => {
      const held = earlier.get(chunk.id);
      if (!held) return true;
      place(chunk, { ...this.#layout, bytes: held });
      if (goesOn(chunk) && earlier.delete(chunk.id)) kept.set(chunk.id, held);
      return false;
    });
    for (const memory of earlier.values()) this.#spare.push(memory);
    await this.#load(missing, (chunk, block) => {
      place(chunk, block);
      if (!goesOn(chunk) || (kept.size + 1) * this.#size > MOST_KEPT_BYTES) return;
      const memory = this.#spare.pop() ?? new Uint8Array(this.#size);
      if (block.rowStride === this.#layout.rowStride) memory.set(block.bytes);
      else copyByRows(block, memory, this.#layout.rowStride);
      kept.set(chunk.id, memory);
    });
    return { ...this.#layout, bytes, rows, columns, rowStride };
  }
}

/**
 * Gives nothing if the chunks' filters, size, byte order or index need the library. `byLibrary` is
 * the same dataset, read through it.
 */
export async function chunkedDataset(
  file: H5File,
  entry: Entry,
  byLibrary: Dataset,
): Promise<Dataset | undefined> {
  const { shape, metadata, filters } = entry;
  const axes = axesOf(shape);
  const [rows, columns] = planeOf(metadata.chunks ?? [], axes);
  const size = metadata.chunks?.reduce((product, length) => product * length, metadata.size);
  const isPlain = size === rows * columns * metadata.size && size <= LARGEST_CHUNK_BYTES;
  if (!isPlain || !metadata.littleEndian || filters.some(({ id }) => id > LAST_FILTER))
    return undefined;
  const index = await chunkIndexOf(file, entry);
  if (!index) return undefined;
  await startDecoding(file.bytes.name, 'HDF5');
  const reader = new ChunkReader(file, entry, byLibrary, (chunk) => {
    const starts = [chunk.rows.start, chunk.columns.start].slice(-axes.length);
    return index(shape.map((_, axis) => starts[axes.indexOf(axis)] ?? 0));
  });

  // Reading row by row keeps a row of chunks, and reading column by column a column of them.
  const keptByRows = Math.ceil(byLibrary.columns / columns) * size;
  const keptByColumns = Math.ceil(byLibrary.rows / rows) * size;
  const columnMajor = keptByRows > SHARED_KEPT_BYTES && keptByColumns < keptByRows && rows > 1;
  const kept = columnMajor ? keptByColumns : keptByRows;
  const own = newScratch();
  const dataset: Dataset = {
    ...byLibrary,
    columnMajor,
    needsMuchMemory: kept > SHARED_KEPT_BYTES,
    readWith: (scratch, down, across) => reader.read(scratch, down, across),
    read: (down, across) => reader.read(own, down, across),
  };
  return kept > MOST_KEPT_BYTES
    ? banded(dataset, { rows, columns, bytes: MOST_KEPT_BYTES })
    : dataset;
}
