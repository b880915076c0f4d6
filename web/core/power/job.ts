/** One of the jobs among which a campaign's traces are shared. It usually lives in a worker. */
import { secondHalfStart } from '../../../build/statistics/statistics.js';
import type { Range } from '../trace-files/container.ts';
import { Accumulator } from '../statistics/tTest.ts';
import type { Plan } from '../statistics/selection.ts';
import type { Order } from '../statistics/result.ts';
import type { Description, Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';

export interface Opened {
  description: Description;
  batchSize: number;
  /** The first trace of each class that has one. */
  examples: (Int16Array | undefined)[];
}

export interface Task {
  order: Order;
  traces: Range;
  /** How many traces the whole campaign has. */
  count: number;
}

export interface Job {
  open(setup: Setup, count: number): Promise<Opened>;
  sums(task: Task): Promise<Uint8Array[]>;
  stop(): void;
}

export function planOf({ sampleCount }: Description, order: Order): Plan {
  const samples = { start: 0, end: sampleCount };
  return { order, tested: samples, read: samples };
}

/** Works in the calling thread, where the statistics must have been started. */
export class LocalJob implements Job {
  readonly #openRecorder: (setup: Setup) => Promise<Recorder>;
  #recorder: Recorder | undefined;

  constructor(openRecorder: (setup: Setup) => Promise<Recorder>) {
    this.#openRecorder = openRecorder;
  }

  async open(setup: Setup, count: number): Promise<Opened> {
    const recorder = (this.#recorder = await this.#openRecorder(setup));
    const { description, batchSize } = recorder;
    const labels = recorder.labels({ start: 0, end: Math.min(count, batchSize) });
    const examples = [0, 1].map((label) => {
      const start = labels.indexOf(label);
      return start < 0 ? undefined : [...recorder.samples({ start, end: start + 1 })][0]?.slice();
    });
    return { description, batchSize, examples };
  }

  async sums({ order, traces, count }: Task): Promise<Uint8Array[]> {
    const recorder = this.#recorder;
    if (!recorder) throw new Error('The job has no recording open.');
    const middle = secondHalfStart(count);
    const groups = recorder
      .labels(traces)
      .map((label, row) => label + (traces.start + row >= middle ? 2 : 0));
    const accumulator = new Accumulator(planOf(recorder.description, order));
    try {
      await accumulator.add(recorder.blocks(traces), groups, traces.start);
      return [...accumulator.pieces()];
    } finally {
      accumulator.free();
    }
  }

  stop(): void {
    this.#recorder?.free();
    this.#recorder = undefined;
  }
}
