/** Starts the statistics module, and copies blocks into its memory in batches that suit its kernel. */
import { initSync, Input } from '../../../build/statistics/statistics.js';
import type { Layout } from '../../../build/statistics/statistics.js';
import { ELEMENT_BYTES } from '../trace-files/container.ts';
import type { Block, Range } from '../trace-files/container.ts';
import type { Traces } from './statistic.ts';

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
const BATCH = { rows: 64, leastBytes: 2 ** 18, mostBytes: 2 ** 26 };

/** `firstRow` counts from the first block. */
export type Consumer = (input: Input, layout: Layout, firstRow: number) => void;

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

  add({ bytes, ...layout }: Block): void {
    const { rows, rowStride, columnStride } = layout;
    const byRows = columnStride === ELEMENT_BYTES[layout.type];
    if (this.#batch && !(byRows && sameEncoding(this.#batch, layout))) this.flush();
    if (!byRows) {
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
      const source = bytes.subarray(row * rowStride, row * rowStride + run * rowBytes);
      roomIn(this.#input, batch.rows * rowBytes, run * rowBytes).set(source);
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

export async function feed(
  blocks: AsyncIterable<Block> | Iterable<Block>,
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

/** Part of one trace, in the instrument's units. */
export async function valuesOf(
  source: Pick<Traces, 'read'>,
  trace: number,
  samples: Range,
): Promise<Float64Array> {
  let values: Float64Array = new Float64Array();
  await feed(source.read({ start: trace, end: trace + 1 }, samples), (input, layout) => {
    values = input.values(layout);
  });
  return values;
}
