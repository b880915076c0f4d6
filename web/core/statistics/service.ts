/** What a worker does for the thread that started it, in a browser or under Node. */
import { transfer } from 'comlink';
import type { CaptureSpec, TraceReader } from '../trace-files/capture.ts';
import { openTraces } from '../trace-files/index.ts';
import { startStatistics } from './feeder.ts';
import { sumsOf } from '../runner/job.ts';
import type { Task } from '../runner/job.ts';

export class Service {
  #reader: TraceReader | undefined;

  start(module: WebAssembly.Module): void {
    startStatistics(module);
  }

  async open(spec: CaptureSpec): Promise<void> {
    this.#reader = await openTraces(spec);
  }

  async sums(task: Task): Promise<Uint8Array[]> {
    if (!this.#reader) throw new Error('The worker has no traces open.');
    const pieces = await sumsOf(this.#reader, task);
    return transfer(
      pieces,
      pieces.map(({ buffer }) => buffer),
    );
  }

  async close(): Promise<void> {
    await this.#reader?.close();
  }
}
