/** Reads a capture's traces block by block, with one file open at a time. */
import { counted } from '../../text/numbers.ts';
import { transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Layout, Part, TraceReader } from '../capture.ts';
import { ELEMENT_BYTES } from '../container.ts';
import type { Container, Dataset, Range } from '../container.ts';
import { cropped } from '../crop.ts';
import { sampleMajorReader, traceMajorReader } from './blockReaders.ts';
import type { Matrix } from './blockReaders.ts';

interface OpenPart {
  part: Part;
  container: Container;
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

function matrixOf(dataset: Dataset, part: Part): Matrix {
  return {
    traceCount: part.traceCount,
    width: ELEMENT_BYTES[dataset.type],
    usesScratch: dataset.readWith !== undefined,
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
  let current: OpenPart | undefined;

  async function close(): Promise<void> {
    const closing = current;
    current = undefined;
    await closing?.container.close();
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
    return (current = { part, container, matrix: matrixOf(cropped(dataset, part.crop), part) });
  }

  return {
    sequential: layout.sequential,
    async *read(traces, samples) {
      const fits = ({ start, end }: Range, count: number): boolean => start >= 0 && end <= count;
      if (!fits(traces, traceCount) || !fits(samples, layout.sampleCount)) {
        throw new RangeError(
          `The capture has only ${counted(traceCount, 'trace')} of ${counted(layout.sampleCount, 'sample')}.`,
        );
      }
      for (const range of partRanges(layout.parts, traces)) {
        const { matrix } = await enter(range.part);
        yield* (range.part.bySample ? readBySample : readByTrace)(matrix, range.traces, samples);
      }
    },
    close,
  };
}
