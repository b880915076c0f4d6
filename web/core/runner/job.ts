/** A job opens a run's source for itself, and accumulates the statistic over the segments it is given. */
import { transfer } from 'comlink';
import { startStatistics } from '../statistics/feeder.ts';
import { classOf } from '../statistics/index.ts';
import type { SampleWindow } from '../statistics/window.ts';
import type { Range } from '../trace-files/container.ts';
import type { RunRequest } from './request.ts';
import type { Outline, TraceSource } from './source.ts';
import { openSource } from './sources/index.ts';

export interface Job {
  /** Settles once the source is open. */
  opened: Promise<unknown>;
  outline(): Promise<Outline>;
  /** The statistic of these traces alone, as pieces to merge. */
  accumulate(window: SampleWindow, traces: Range): Promise<Uint8Array[]>;
  close(): Promise<void>;
}

/** Works in the calling thread. */
export class LocalJob implements Job {
  readonly opened: Promise<TraceSource>;
  readonly #statistic: RunRequest['statistic'];

  constructor({ source, statistic }: RunRequest) {
    this.opened = openSource(source);
    this.#statistic = statistic;
  }

  async outline(): Promise<Outline> {
    return (await this.opened).outline();
  }

  async accumulate(window: SampleWindow, traces: Range): Promise<Uint8Array[]> {
    const source = await this.opened;
    const statistic = new (classOf(this.#statistic))(this.#statistic, window);
    try {
      await statistic.update(source, traces);
      return [...statistic.pieces()];
    } finally {
      statistic.free();
    }
  }

  async close(): Promise<void> {
    await (await this.opened).close();
  }
}

/** What a worker of the pool serves, in a browser or under Node: a job for each run that uses it. */
export class JobService {
  readonly #jobs = new Map<number, LocalJob>();

  #job(id: number): LocalJob {
    const job = this.#jobs.get(id);
    if (!job) throw new Error('The job has ended.');
    return job;
  }

  async open(id: number, request: RunRequest, module: WebAssembly.Module): Promise<void> {
    startStatistics(module);
    this.#jobs.set(id, new LocalJob(request));
    await this.#job(id).opened;
  }

  outline(id: number): Promise<Outline> {
    return this.#job(id).outline();
  }

  async accumulate(id: number, window: SampleWindow, traces: Range): Promise<Uint8Array[]> {
    const pieces = await this.#job(id).accumulate(window, traces);
    return transfer(
      pieces,
      pieces.map(({ buffer }) => buffer),
    );
  }

  close(id: number): Promise<void> {
    const job = this.#job(id);
    this.#jobs.delete(id);
    return job.close();
  }
}
