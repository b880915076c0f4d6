/** Rust's recording, as the rest of the TypeScript uses it. It works in the calling thread. */
import { batchSize, initSync, Recording } from '../../../build/power/power.js';
import type { Description, Part } from '../../../build/power/power.js';
import type { Block, Range } from '../trace-files/container.ts';
import { requestOf } from './setup.ts';
import type { Setup } from './setup.ts';

export type { Description, Part };

/** A sample is clipped at this count. */
export const FULL_SCALE = 2 ** 15 - 1;

let memory: WebAssembly.Memory | undefined;

export function startOscilloscope(module: WebAssembly.Module): void {
  memory ??= initSync({ module }).memory;
}

export class Recorder {
  readonly setup: Setup;
  readonly description: Description;
  /** Traces are made this many at a time, so ranges that start at its multiples waste nothing. */
  readonly batchSize: number;
  readonly #recording: Recording;
  readonly #memory: WebAssembly.Memory;

  constructor(netlist: Uint8Array, setup: Setup) {
    if (!memory) throw new Error('The oscilloscope’s module has not been started.');
    const request = requestOf(setup);
    try {
      this.#recording = new Recording(netlist, request);
    } catch (cause) {
      throw new Error(`${setup.design.id} cannot be recorded: ${(cause as Error).message}.`, {
        cause,
      });
    }
    this.#memory = memory;
    this.setup = setup;
    this.description = this.#recording.description();
    this.batchSize = batchSize();
  }

  /** Whole traces, one after another. Each array is valid until the next is asked for. */
  *samples({ start, end }: Range): Generator<Int16Array> {
    const { sampleCount } = this.description;
    for (let trace = start; trace < end;) {
      const skipped = trace % this.batchSize;
      const rows = Math.min(end - trace, this.batchSize - skipped);
      const address = this.#recording.batch(Math.floor(trace / this.batchSize)) >>> 0;
      yield new Int16Array(
        this.#memory.buffer,
        address + 2 * skipped * sampleCount,
        rows * sampleCount,
      );
      trace += rows;
    }
  }

  /** The same, as the statistics take them. */
  *blocks(traces: Range): Generator<Block> {
    const columns = this.description.sampleCount;
    const layout = {
      type: 'i16',
      bigEndian: false,
      rowStride: 2 * columns,
      columnStride: 2,
    } as const;
    for (const { buffer, byteOffset, byteLength, length } of this.samples(traces)) {
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      yield { ...layout, bytes, columns, rows: length / columns };
    }
  }

  /** 0 is fixed and 1 is random. */
  labels({ start, end }: Range): Uint8Array {
    return this.#recording.labels(start, end);
  }

  /** A row for each trace, with the description's `columns`. `messagesOf` reads one. */
  inputs({ start, end }: Range): Uint8Array {
    return this.#recording.inputs(start, end);
  }

  free(): void {
    this.#recording.free();
  }
}
