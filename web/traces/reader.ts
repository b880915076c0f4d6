/** Reads a capture's traces block by block, fetching each while the one before is used. */
import { transposed } from './blocks.ts';
import { TraceError } from './bytes.ts';
import type { Layout, Part, TraceReader } from './capture.ts';
import { ELEMENT_BYTES } from './container.ts';
import type { Block, Container, Dataset, Range, Scratch } from './container.ts';
import { newScratch } from './lines.ts';
import { figure } from './messages.ts';

const BLOCK_BYTES = 4 << 20;
/** Where traces lie across the file, a block costs a jump for each sample, so blocks are large. */
const CROSSWISE_BLOCK_BYTES = 64 << 20;
/** In compressed data it costs a whole pass, but there is only one reader. */
const SEQUENTIAL_CROSSWISE_BLOCK_BYTES = 256 << 20;

interface OpenPart {
  part: Part;
  container: Container;
  dataset: Dataset;
}

interface Step {
  part: Part;
  traces: Range;
}

function* stepsOf(parts: Part[], wanted: Range): Generator<Step> {
  let first = 0;
  for (const part of parts) {
    const start = Math.max(0, wanted.start - first);
    const end = Math.min(part.traceCount, wanted.end - first);
    if (start < end) yield { part, traces: { start, end } };
    first += part.traceCount;
    if (first >= wanted.end) return;
  }
}

function blockBytes({ part, dataset }: OpenPart): number {
  if (part.transposed === (dataset.columnMajor ?? false)) return BLOCK_BYTES;
  return dataset.sequential ? SEQUENTIAL_CROSSWISE_BLOCK_BYTES : CROSSWISE_BLOCK_BYTES;
}

/** Serves one `read` at a time. */
export function traceReader(layout: Layout, open: (part: Part) => Promise<Container>): TraceReader {
  const traceCount = layout.parts.reduce((sum, part) => sum + part.traceCount, 0);
  let [scratch, otherScratch] = [newScratch(), newScratch()];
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
    const sizes = part.transposed
      ? [dataset?.columns, dataset?.rows]
      : [dataset?.rows, dataset?.columns];
    if (!dataset || sizes[0] !== part.traceCount || sizes[1] !== layout.sampleCount) {
      await container.close();
      throw new TraceError(`${part.path} has changed since it was chosen. Choose it again.`);
    }
    return (current = { part, container, dataset });
  }

  async function fetchBlock(
    { part, dataset }: OpenPart,
    into: Scratch,
    traces: Range,
    samples: Range,
  ): Promise<Block> {
    const [rows, columns] = part.transposed ? [samples, traces] : [traces, samples];
    const block = await (dataset.readWith?.(into, rows, columns) ?? dataset.read(rows, columns));
    return part.transposed ? transposed(block) : block;
  }

  async function* blocksOf(from: OpenPart, traces: Range, samples: Range): AsyncGenerator<Block> {
    const traceBytes = (samples.end - samples.start) * ELEMENT_BYTES[from.dataset.type];
    const perBlock = Math.max(1, Math.floor(blockBytes(from) / Math.max(1, traceBytes)));
    const readsAhead = from.dataset.readWith !== undefined && blockBytes(from) === BLOCK_BYTES;
    const blockAt = (start: number): Promise<Block> =>
      fetchBlock(from, scratch, { start, end: Math.min(traces.end, start + perBlock) }, samples);
    let ahead: Promise<Block> | undefined;
    let settled: Promise<unknown> | undefined;
    try {
      for (let start = traces.start; start < traces.end; start += perBlock) {
        const block = await (ahead ?? blockAt(start));
        if (readsAhead && start + perBlock < traces.end) {
          [scratch, otherScratch] = [otherScratch, scratch];
          ahead = blockAt(start + perBlock);
          settled = Promise.allSettled([ahead]);
        }
        yield block;
      }
    } finally {
      // A caller that stops early must not leave a read writing into the scratch.
      await settled;
    }
  }

  return {
    sequential: layout.sequential,
    bySample: layout.bySample,
    async *read(traces, samples) {
      const fits = ({ start, end }: Range, count: number): boolean => start >= 0 && end <= count;
      if (!fits(traces, traceCount) || !fits(samples, layout.sampleCount)) {
        throw new RangeError(
          `The capture has only ${figure(traceCount)} traces of ${figure(layout.sampleCount)} samples.`,
        );
      }
      for (const step of stepsOf(layout.parts, traces)) {
        yield* blocksOf(await enter(step.part), step.traces, samples);
      }
    },
    close,
  };
}
