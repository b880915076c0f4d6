/** What a worker of the pool does: it keeps a job open for each campaign. */
import { transfer } from 'comlink';
import { requireDesign } from '../catalogue.ts';
import { loadNetlist } from '../simulation/loadNetlist.ts';
import { startStatistics } from '../statistics/feeder.ts';
import { LocalJob } from './job.ts';
import type { Opened, Task } from './job.ts';
import { Recorder, startScope } from './recorder.ts';
import type { Setup } from './setup.ts';

export interface Modules {
  scope: WebAssembly.Module;
  statistics: WebAssembly.Module;
}

export async function openRecorder(modules: Modules, setup: Setup): Promise<Recorder> {
  startScope(modules.scope);
  startStatistics(modules.statistics);
  return new Recorder(await loadNetlist(requireDesign(setup.design)), setup);
}

export class PoolService {
  readonly #jobs = new Map<number, LocalJob>();

  open(modules: Modules, id: number, setup: Setup, count: number): Promise<Opened> {
    const job = new LocalJob((setup) => openRecorder(modules, setup));
    this.#jobs.set(id, job);
    return job.open(setup, count);
  }

  async sums(id: number, task: Task): Promise<Uint8Array[]> {
    const job = this.#jobs.get(id);
    if (!job) throw new Error('The job has ended.');
    const pieces = await job.sums(task);
    return transfer(
      pieces,
      pieces.map(({ buffer }) => buffer),
    );
  }

  stop(id: number): void {
    this.#jobs.get(id)?.stop();
    this.#jobs.delete(id);
  }
}
