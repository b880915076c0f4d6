/** Rust's recording, as the rest of the TypeScript uses it. It works in the calling thread. */
import { batchSize, initSync, Recording } from '../../../build/power/power.js';
import type { Description, Part } from '../../../build/power/power.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Block, Range } from '../trace-files/container.ts';
import { requestOf } from './setup.ts';
import type { Setup } from './setup.ts';

export type { Description, Part };

/** A sample is clipped at this count. */
export const FULL_SCALE = 2 ** 15 - 1;
/** A probe's traces are made about this many samples at a time, since a whole batch could take gigabytes. */
export const PROBED_SAMPLES = 2 ** 20;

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
    const { sampleCount, sampling } = this.description;
    if (sampling) {
      yield* this.#probed({ start, end }, { start: 0, end: sampleCount });
      return;
    }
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

  *#probed(traces: Range, samples: Range): Generator<Int16Array> {
    const most = Math.min(this.batchSize, Math.ceil(PROBED_SAMPLES / lengthOf(samples)));
    for (let start = traces.start; start < traces.end; start += most) {
      const end = Math.min(traces.end, start + most);
      const address = this.#recording.probed(start, end, samples.start, samples.end) >>> 0;
      yield new Int16Array(this.#memory.buffer, address, (end - start) * lengthOf(samples));
    }
  }

  /** Some samples of each trace, as the statistics take them. A probe makes only those. */
  *blocks(traces: Range, samples: Range): Generator<Block> {
    const { sampleCount, sampling } = this.description;
    const columns = lengthOf(samples);
    const [stride, skipped] = sampling ? [columns, 0] : [sampleCount, samples.start];
    const layout = {
      type: 'i16',
      bigEndian: false,
      rowStride: 2 * stride,
      columnStride: 2,
    } as const;
    const pieces = sampling ? this.#probed(traces, samples) : this.samples(traces);
    for (const { buffer, byteOffset, byteLength, length } of pieces) {
      const bytes = new Uint8Array(buffer, byteOffset, byteLength).subarray(2 * skipped);
      yield { ...layout, bytes, columns, rows: length / stride };
    }
  }

  /** A cycle whose count is clipped in the first batch, which is then still held for a file. */
  clippedCycle(count: number): number | undefined {
    const { firstCycle, cycleCount } = this.description;
    const address = this.#recording.batch(0) >>> 0;
    const length = Math.min(count, this.batchSize) * cycleCount;
    const place = new Int16Array(this.#memory.buffer, address, length).indexOf(FULL_SCALE);
    return place < 0 ? undefined : firstCycle + (place % cycleCount);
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
