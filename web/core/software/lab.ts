/** The page's calls to the worker that runs the software experiments. */
import type { Remote } from 'comlink';
import type { TimingReport } from '../../../build/software/software.js';
import wasmUrl from '../../../build/software/software_bg.wasm?url';
import { WorkerClient } from '../workers/client.ts';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Service } from './service.ts';

const client = new WorkerClient<Service>(
  () =>
    connect(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      'The software experiments stopped, perhaps for lack of memory.',
    ),
  () => compileModule(wasmUrl, 'software engine'),
);

export function askSoftware<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
  return client.call(work);
}

export class Lab {
  readonly #isWanted: () => boolean;
  readonly #onProgress: (runs: number) => void;

  constructor(isWanted: () => boolean, onProgress: (runs: number) => void) {
    this.#onProgress = onProgress;
    this.#isWanted = isWanted;
  }

  ask<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    return askSoftware(work);
  }

  /** Stops between batches of runs once it is no longer wanted, so the worker keeps the runs made. */
  async test(...question: Parameters<Service['test']>): Promise<TimingReport> {
    while (this.#isWanted()) {
      const answer = await this.ask<TimingReport | number>((service) => service.test(...question));
      if (typeof answer !== 'number') return answer;
      this.#onProgress(answer);
    }
    throw new Error('Abandoned.');
  }
}
