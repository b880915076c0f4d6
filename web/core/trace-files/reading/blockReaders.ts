/**
 * Reads a dataset in blocks of traces, whether it is stored trace by trace or sample by sample.
 * Where it can, the next block is read while the caller uses the current one.
 */
import { copyByRows } from '../blocks.ts';
import { lengthOf } from '../container.ts';
import type { Block, Range, Scratch } from '../container.ts';
import { newScratch, reserve } from '../io/stridedRead.ts';

const BLOCK_BYTES = 4 << 20;
/**
 * A band is a run of whole traces, transposed in memory. Reading one costs a seek for each sample,
 * or a pass over the file, so bands are large.
 */
const BAND_BYTES = 256 << 20;
/** Smaller, because a dataset that decodes its values caches a band of its own as well. */
const DECODED_BAND_BYTES = 32 << 20;
/** Contiguous reads longer than this are no faster. */
const LONGEST_RUN_BYTES = 512 << 10;
/** A preview asks for fewer traces than this, and should not wait for a whole band. */
const MIN_TRACES_TO_READ_AHEAD = 8;
const FEWEST_STRIP_COLUMNS = 32;

/** A dataset oriented so that rows are traces. */
export interface Matrix {
  traceCount: number;
  width: number;
  /**
   * Whether `read` fills the scratch buffer, so that its block stays valid during the next read.
   */
  usesScratch: boolean;
  /** Whether reading any part of each sample costs a pass over the file. */
  sequential: boolean;
  read(scratch: Scratch, traces: Range, samples: Range): Promise<Block>;
}

export type BlockReader = (matrix: Matrix, traces: Range, samples: Range) => AsyncGenerator<Block>;

export function* splitRange(range: Range, longest: number): Generator<Range> {
  const length = Math.max(1, Math.floor(longest));
  for (let start = range.start; start < range.end; start += length) {
    yield { start, end: Math.min(range.end, start + length) };
  }
}

type Prefetcher = (matrix: Matrix, rectangles: Iterable<[Range, Range]>) => AsyncGenerator<Block>;

function prefetcher(): Prefetcher {
  let [scratch, other] = [newScratch(), newScratch()];
  return async function* (matrix, rectangles) {
    let ahead: Promise<Block> | undefined;
    let settled: Promise<unknown> | undefined;
    try {
      for (const [traces, samples] of rectangles) {
        const block = await ahead;
        if (block && !matrix.usesScratch) yield block;
        [scratch, other] = [other, scratch];
        ahead = matrix.read(scratch, traces, samples);
        settled = Promise.allSettled([ahead]);
        if (block && matrix.usesScratch) yield block;
      }
      if (ahead) yield await ahead;
    } finally {
      // A caller that stops early must not leave a read writing into the scratch.
      await settled;
    }
  };
}

export function traceMajorReader(): BlockReader {
  const fetchAll = prefetcher();
  return (matrix, traces, samples) => {
    const parts = splitRange(traces, BLOCK_BYTES / (lengthOf(samples) * matrix.width));
    return fetchAll(
      matrix,
      Array.from(parts, (part) => [part, samples]),
    );
  };
}

/** Yields a few samples of all the traces at a time, which is one pass over a file stored by sample. */
export function columnReader(): BlockReader {
  const fetchAll = prefetcher();
  return (matrix, traces, samples) => {
    const parts = splitRange(samples, BLOCK_BYTES / (lengthOf(traces) * matrix.width));
    return fetchAll(
      matrix,
      Array.from(parts, (part) => [traces, part]),
    );
  };
}

interface Band {
  matrix: Matrix;
  traces: Range;
  samples: Range;
  block: Block;
}

/** For files that store each sample of all traces together. It still yields a trace in each row. */
export function sampleMajorReader(): BlockReader {
  const fetchAll = prefetcher();
  const memory = newScratch();
  let band: Band | undefined;

  async function bandFor(matrix: Matrix, wanted: Range, samples: Range): Promise<Band> {
    const { width, usesScratch } = matrix;
    const rowStride = lengthOf(samples) * width;
    const room = (usesScratch ? BAND_BYTES : DECODED_BAND_BYTES) / rowStride;
    const longest = matrix.sequential ? Infinity : LONGEST_RUN_BYTES / width;
    const most = Math.max(1, Math.floor(Math.min(room, longest)));
    const last = lengthOf(wanted) < MIN_TRACES_TO_READ_AHEAD ? wanted.end : matrix.traceCount;
    const traces = { start: wanted.start, end: Math.min(last, wanted.start + most) };
    const rows = lengthOf(traces);
    const bytes = reserve(memory, rows * rowStride);
    const stripColumns = Math.max(
      matrix.sequential ? 1 : FEWEST_STRIP_COLUMNS,
      BLOCK_BYTES / (matrix.traceCount * width),
    );
    const strips = Array.from(usesScratch ? splitRange(samples, stripColumns) : [samples]);
    let columns = 0;
    let block: Block | undefined;
    for await (const strip of fetchAll(
      matrix,
      strips.map((each) => [traces, each]),
    )) {
      copyByRows(strip, bytes.subarray(columns * width), rowStride);
      columns += strip.columns;
      block = { ...strip, bytes, columns, rowStride, columnStride: width };
    }
    if (!block) throw new RangeError('No samples were asked for.');
    return { matrix, traces, samples, block };
  }

  const holds = (held: Band, matrix: Matrix, trace: number, samples: Range): boolean =>
    held.matrix === matrix &&
    held.samples.start === samples.start &&
    held.samples.end === samples.end &&
    held.traces.start <= trace &&
    trace < held.traces.end;

  return async function* (matrix, traces, samples) {
    for (let start = traces.start; start < traces.end;) {
      if (!band || !holds(band, matrix, start, samples)) {
        // Cleared first, because a failed read leaves the old band's memory overwritten.
        band = undefined;
        band = await bandFor(matrix, { start, end: traces.end }, samples);
      }
      const { block } = band;
      const first = band.traces.start;
      const end = Math.min(traces.end, band.traces.end);
      for (const part of splitRange(
        { start: start - first, end: end - first },
        BLOCK_BYTES / block.rowStride,
      )) {
        const bytes = block.bytes.subarray(
          part.start * block.rowStride,
          part.end * block.rowStride,
        );
        yield { ...block, bytes, rows: lengthOf(part) };
      }
      start = end;
    }
  };
}
