/** Starts the statistics module, and copies blocks into its memory in batches that suit its kernel. */
import { initSync, Input } from '../../../build/statistics/statistics.js';
import type { Layout, Pipeline } from '../../../build/statistics/statistics.js';
import { ELEMENT_BYTES } from '../trace-files/container.ts';
import type { Block, DeferredBlock, Range } from '../trace-files/container.ts';
import type { Traces } from './statistic.ts';
import { pipelineOf } from './window.ts';
import type { SampleWindow } from './window.ts';

let memory: WebAssembly.Memory | undefined;

export function startStatistics(module: WebAssembly.Module): void {
  memory ??= initSync({ module }).memory;
}

/** Bytes of an input, to be filled at once. */
export function roomIn(input: Input, offset: number, length: number): Uint8Array {
  if (!memory) throw new Error('The statistics module has not been started.');
  // Reserving may grow the memory, which replaces its buffer.
  const address = input.reserve(offset + length) >>> 0;
  return new Uint8Array(memory.buffer, address + offset, length);
}

/** A batch has enough rows to repay a pass over the sums, and is otherwise small enough for the cache. */
const BATCH = { rows: 128, leastBytes: 2 ** 18, mostBytes: 2 ** 26 };

/** `firstRow` counts from the first block. */
type Consumer = (input: Input, layout: Layout, firstRow: number) => void;

function sameEncoding(left: Layout, right: Layout): boolean {
  return (
    left.type === right.type &&
    left.bigEndian === right.bigEndian &&
    left.scale?.gain === right.scale?.gain &&
    left.scale?.offset === right.scale?.offset
  );
}

class Feeder {
  readonly #input = new Input();
  readonly #consume: Consumer;
  /** The rows that have been copied and not yet consumed. */
  #batch: Layout | undefined;
  #rowsDone = 0;

  constructor(consume: Consumer) {
    this.#consume = consume;
  }

  add({ bytes, ...layout }: Block | DeferredBlock): void {
    const fill: DeferredBlock['bytes'] =
      typeof bytes === 'function'
        ? bytes
        : (target, from) => target.set(bytes.subarray(from, from + target.length));
    const { rows, rowStride, columnStride } = layout;
    const byRows = columnStride === ELEMENT_BYTES[layout.type];
    if (this.#batch && !(byRows && sameEncoding(this.#batch, layout))) this.flush();
    if (!byRows && typeof bytes !== 'function') {
      roomIn(this.#input, 0, bytes.length).set(bytes);
      this.#batch = layout;
      this.flush();
      return;
    }

    const rowBytes = layout.columns * columnStride;
    const wanted = Math.max(BATCH.rows, BATCH.leastBytes / rowBytes);
    const batchRows = Math.ceil(Math.min(wanted, BATCH.mostBytes / rowBytes));
    for (let row = 0; row < rows;) {
      const batch = (this.#batch ??= { ...layout, rows: 0, rowStride: rowBytes });
      const run = rowStride === rowBytes ? Math.min(rows - row, batchRows - batch.rows) : 1;
      fill(roomIn(this.#input, batch.rows * rowBytes, run * rowBytes), row * rowStride);
      row += run;
      batch.rows += run;
      if (batch.rows >= batchRows) this.flush();
    }
  }

  flush(): void {
    if (!this.#batch) return;
    this.#consume(this.#input, this.#batch, this.#rowsDone);
    this.#rowsDone += this.#batch.rows;
    this.#batch = undefined;
  }

  free(): void {
    this.#input.free();
  }
}

async function feed(
  blocks: AsyncIterable<Block | DeferredBlock> | Iterable<Block>,
  consume: Consumer,
): Promise<void> {
  const feeder = new Feeder(consume);
  try {
    for await (const block of blocks) feeder.add(block);
    feeder.flush();
  } finally {
    feeder.free();
  }
}

/** The steps take this many values at a time, or one trace if that has more. */
const MOST_PROCESSED = 2 ** 20;

/** `pipeline` made the block, unless it is as the source gave it. */
type WindowConsumer = (...batch: [...Parameters<Consumer>, pipeline?: Pipeline]) => void;

/** Feeds the window's tested samples: as they are stored, or as `f64` after alignment or any steps. */
export async function feedWindow(
  source: Pick<Traces, 'read' | 'readDeferred'>,
  traces: Range,
  window: SampleWindow,
  consume: WindowConsumer,
): Promise<void> {
  const blocks = source.readDeferred?.(traces, window.read) ?? source.read(traces, window.read);
  const pipeline = pipelineOf(window);
  if (!pipeline) return feed(blocks, consume);
  const output = new Input();
  const columns = pipeline.columnsMade();
  const made = { type: 'f64', bigEndian: false, rowStride: 8 * columns, columnStride: 8 } as const;
  try {
    await feed(blocks, (input, layout, firstRow) => {
      const most = Math.ceil(MOST_PROCESSED / layout.columns);
      for (let row = 0; row < layout.rows; row += most) {
        const rows = Math.min(most, layout.rows - row);
        pipeline.apply(input, layout, row, row + rows, traces.start + firstRow + row, output);
        consume(output, { ...made, rows, columns }, firstRow + row, pipeline);
      }
    });
  } finally {
    output.free();
    pipeline.free();
  }
}

/** The window's tested samples of a few traces, in the instrument's units. */
export async function processedRows(
  source: Pick<Traces, 'read'>,
  traces: Range,
  window: SampleWindow,
): Promise<Float64Array[]> {
  const rows: Float64Array[] = [];
  await feedWindow(source, traces, window, (input, layout) => {
    const values = input.values(layout);
    for (let start = 0; start < values.length; start += layout.columns)
      rows.push(values.slice(start, start + layout.columns));
  });
  return rows;
}

/** Part of one trace, in the instrument's units. */
export async function valuesOf(
  source: Pick<Traces, 'read'>,
  trace: number,
  samples: Range,
): Promise<Float64Array> {
  const traces = { start: trace, end: trace + 1 };
  const [values] = await processedRows(source, traces, { tested: samples, read: samples });
  return values ?? new Float64Array();
}
