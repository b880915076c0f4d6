/** Reads a capture's traces block by block, with one file open at a time. */
import { counted } from '../../text/numbers.ts';
import { transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Layout, Part, TraceReader } from '../capture.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Block, Container, Dataset, DeferredBlock, Range } from '../container.ts';
import { cropped } from '../crop.ts';
import { newScratch } from '../io/stridedRead.ts';
import { SmallFiles } from '../smallFiles.ts';
import type { TwinFinder } from '../smallFiles.ts';
import type { Source } from '../source.ts';
import { columnReader, sampleMajorReader, traceMajorReader } from './blockReaders.ts';
import type { Matrix } from './blockReaders.ts';
import { deferredBlocks } from './deferred.ts';

/** A browser takes long to start each read, so this many small files are read ahead. */
const FILES_AHEAD = 8;

interface OpenPart {
  part: Part;
  /** A twin has none. */
  container?: Container;
  dataset: Dataset;
  matrix: Matrix;
}

interface PartRange {
  part: Part;
  traces: Range;
}

function* partRanges(parts: Part[], wanted: Range): Generator<PartRange> {
  let first = 0;
  for (const part of parts) {
    const start = Math.max(0, wanted.start - first);
    const end = Math.min(part.traceCount, wanted.end - first);
    if (start < end) yield { part, traces: { start, end } };
    first += part.traceCount;
    if (first >= wanted.end) return;
  }
}

function rangesBySample(parts: Part[]): Range[] {
  let end = 0;
  return parts.flatMap(({ traceCount, bySample }) => {
    end += traceCount;
    return bySample ? [{ start: end - traceCount, end }] : [];
  });
}

function matrixOf(dataset: Dataset, part: Part): Matrix {
  return {
    traceCount: part.traceCount,
    width: ELEMENT_BYTES[dataset.type],
    usesScratch: dataset.readWith !== undefined,
    sequential: dataset.sequential,
    async read(scratch, traces, samples) {
      const [rows, columns] = part.transposed ? [samples, traces] : [traces, samples];
      const block = await (dataset.readWith?.(scratch, rows, columns) ??
        dataset.read(rows, columns));
      return part.transposed ? transposed(block) : block;
    },
  };
}

/** Serves one `read` at a time. */
export function traceReader(
  layout: Layout,
  sourceOf: (part: Part) => Source,
  open: (source: Source) => Promise<Container>,
): TraceReader {
  const traceCount = layout.parts.reduce((sum, part) => sum + part.traceCount, 0);
  const [readByTrace, readBySample] = [traceMajorReader(), sampleMajorReader()];
  const readByColumn = columnReader();
  const smallFiles = new SmallFiles();
  const twinSamples = newScratch();
  let current: OpenPart | undefined;
  /** The last dataset that was opened, if it may have twins. */
  let model: Dataset | undefined;

  async function close(): Promise<void> {
    const closing = current;
    current = undefined;
    try {
      await closing?.dataset.verify?.();
    } finally {
      await closing?.container?.close();
    }
  }

  async function enter(part: Part, ahead: Promise<TwinFinder> | undefined): Promise<OpenPart> {
    if (current?.part === part) return current;
    await close();
    const isPart = (dataset: Dataset): boolean =>
      dataset.name === part.dataset &&
      dataset.rows === part.size[0] &&
      dataset.columns === part.size[1];
    const twin = ahead && model && isPart(model) ? (await ahead)(model, twinSamples) : undefined;
    const container = twin ? undefined : await open(sourceOf(part));
    const dataset = twin ?? container?.datasets.find(isPart);
    if (!dataset) {
      await container?.close();
      throw new TraceError(`${part.path} has changed since it was chosen. Choose it again.`);
    }
    if (!twin) model = dataset.twinIn && dataset;
    const matrix = matrixOf(cropped(dataset, part.crop), part);
    return (current = { part, container, dataset, matrix });
  }

  async function* read<Item>(
    traces: Range,
    samples: Range,
    readPart: (open: OpenPart, traces: Range, samples: Range) => AsyncIterable<Item>,
  ): AsyncGenerator<Item> {
    const fits = ({ start, end }: Range, count: number): boolean => start >= 0 && end <= count;
    if (!fits(traces, traceCount) || !fits(samples, layout.sampleCount)) {
      throw new RangeError(
        `The capture has only ${counted(traceCount, 'trace')} of ${counted(layout.sampleCount, 'sample')}.`,
      );
    }
    const ranges = [...partRanges(layout.parts, traces)];
    const ahead = new Map<Part, Promise<TwinFinder>>();
    for (const [index, range] of ranges.entries()) {
      for (const { part } of model ? ranges.slice(index, index + FILES_AHEAD) : []) {
        if (!ahead.has(part)) ahead.set(part, smallFiles.read(sourceOf(part)));
      }
      const entered = await enter(range.part, ahead.get(range.part));
      ahead.delete(range.part);
      yield* readPart(entered, range.traces, samples);
    }
  }

  const inRows = ({ part, matrix }: OpenPart, ...ranges: [Range, Range]): AsyncIterable<Block> =>
    (part.bySample ? readBySample : readByTrace)(matrix, ...ranges);

  return {
    sequential: layout.sequential,
    read: (traces, samples) => read(traces, samples, inRows),
    readDeferred: (traces, samples) =>
      read<Block | DeferredBlock>(
        traces,
        samples,
        (open, ...ranges) =>
          deferredBlocks(open.dataset, open.part, ...ranges) ?? inRows(open, ...ranges),
      ),
    columns: {
      ranges: rangesBySample(layout.parts),
      read: (traces, samples) =>
        read(traces, samples, ({ matrix }, ...ranges) => readByColumn(matrix, ...ranges)),
    },
    close,
  };
}
