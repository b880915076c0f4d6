/** The page's questions to the worker. A worker that fails is replaced at the next question. */
import type { Remote } from 'comlink';
import type { TimingReport } from '../../../build/software/software.js';
import wasmUrl from '../../../build/software/software_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Service } from './service.ts';

const TRAPPED = 'The software experiments stopped, perhaps for lack of memory.';

let running: Promise<Connection<Service>> | undefined;

async function start(): Promise<Connection<Service>> {
  const module = await compileModule(wasmUrl, 'software engine');
  const worker = connect<Service>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    TRAPPED,
  );
  await worker.call((service) => service.start(module));
  return worker;
}

export class Lab {
  readonly #isWanted: () => boolean;
  readonly #onProgress: (runs: number) => void;

  constructor(isWanted: () => boolean, onProgress: (runs: number) => void) {
    this.#onProgress = onProgress;
    this.#isWanted = isWanted;
  }

  async ask<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    let worker;
    try {
      worker = await (running ??= start());
      return await worker.call(work);
    } catch (error) {
      worker?.end();
      running = undefined;
      throw error;
    }
  }

  /** Gives up between batches of runs once nobody waits for the answer. */
  async test(...question: Parameters<Service['test']>): Promise<TimingReport> {
    while (this.#isWanted()) {
      const answer = await this.ask<TimingReport | number>((service) => service.test(...question));
      if (typeof answer !== 'number') return answer;
      this.#onProgress(answer);
    }
    throw new Error('Abandoned.');
  }
}
