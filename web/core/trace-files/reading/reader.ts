/** Reads a capture's traces block by block, with one file open at a time. */
import { counted } from '../../text/numbers.ts';
import { transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Layout, Part, TraceReader } from '../capture.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Block, Container, Dataset, Range } from '../container.ts';
import { cropped } from '../crop.ts';
import { columnReader, sampleMajorReader, traceMajorReader } from './blockReaders.ts';
import type { BlockReader, Matrix } from './blockReaders.ts';

interface OpenPart {
  part: Part;
  container: Container;
  matrix: Matrix;
  verify: Dataset['verify'];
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
export function traceReader(layout: Layout, open: (part: Part) => Promise<Container>): TraceReader {
  const traceCount = layout.parts.reduce((sum, part) => sum + part.traceCount, 0);
  const [readByTrace, readBySample] = [traceMajorReader(), sampleMajorReader()];
  const readByColumn = columnReader();
  let current: OpenPart | undefined;

  async function close(): Promise<void> {
    const closing = current;
    current = undefined;
    try {
      await closing?.verify?.();
    } finally {
      await closing?.container.close();
    }
  }

  async function enter(part: Part): Promise<OpenPart> {
    if (current?.part === part) return current;
    await close();
    const container = await open(part);
    const dataset = container.datasets.find(({ name }) => name === part.dataset);
    if (dataset?.rows !== part.size[0] || dataset.columns !== part.size[1]) {
      await container.close();
      throw new TraceError(`${part.path} has changed since it was chosen. Choose it again.`);
    }
    const matrix = matrixOf(cropped(dataset, part.crop), part);
    return (current = { part, container, matrix, verify: dataset.verify });
  }

  async function* read(
    traces: Range,
    samples: Range,
    readerOf: (part: Part) => BlockReader,
  ): AsyncGenerator<Block> {
    const fits = ({ start, end }: Range, count: number): boolean => start >= 0 && end <= count;
    if (!fits(traces, traceCount) || !fits(samples, layout.sampleCount)) {
      throw new RangeError(
        `The capture has only ${counted(traceCount, 'trace')} of ${counted(layout.sampleCount, 'sample')}.`,
      );
    }
    for (const range of partRanges(layout.parts, traces)) {
      const { matrix } = await enter(range.part);
      yield* readerOf(range.part)(matrix, range.traces, samples);
    }
  }

  return {
    sequential: layout.sequential,
    read: (traces, samples) =>
      read(traces, samples, ({ bySample }) => (bySample ? readBySample : readByTrace)),
    columns: {
      ranges: rangesBySample(layout.parts),
      read: (traces, samples) => read(traces, samples, () => readByColumn),
    },
    close,
  };
}
