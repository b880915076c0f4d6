/** The page's questions to the masking worker. One that nobody waits for any more is cut short. */
import type { Remote } from 'comlink';
import type { Analysis, Problem, Split } from '../../../build/gadgets/gadgets.js';
import wasmUrl from '../../../build/gadgets/gadgets_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Question, Service, Subject } from './service.ts';

/** Most answers come sooner than a new worker would start. */
const PATIENCE_MS = 300;
const TRAPPED = 'The masking engine stopped, perhaps for lack of memory.';

let running: Connection<Service> | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function inWorker<T>(
  work: (service: Remote<Service>) => Promise<T>,
  isWanted: () => boolean,
): Promise<T> {
  const compiled = await compileModule(wasmUrl, 'masking engine');
  if (running?.ended) running = undefined;
  const isNew = !running;
  const worker = (running ??= connect<Service>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    TRAPPED,
  ));
  let watch: ReturnType<typeof setInterval> | undefined;
  try {
    if (isNew) await worker.call((service) => service.start(compiled));
    watch = setInterval(() => isWanted() || worker.end(new Error('Abandoned.')), PATIENCE_MS);
    return await worker.call(work);
  } catch (error) {
    worker.end();
    throw error;
  } finally {
    clearInterval(watch);
  }
}

export class Lab {
  readonly #isWanted: () => boolean;

  constructor(isWanted: () => boolean) {
    this.#isWanted = isWanted;
  }

  /** One at a time, so that ending the worker takes no other question with it. */
  #inTurn<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const answer = queue.then(() => inWorker(work, this.#isWanted));
    queue = answer.catch(() => undefined);
    return answer;
  }

  split(value: number, bits: number, shareCount: number, seed: number): Promise<Split> {
    return this.#inTurn((service) => service.split(value, bits, shareCount, seed));
  }

  problemIn(source: string): Promise<Problem | undefined> {
    return this.#inTurn((service) => service.problemIn(source));
  }

  ask<Q extends Question>(
    subject: Subject,
    question: Q,
    ...args: Parameters<Analysis[Q]>
  ): Promise<ReturnType<Analysis[Q]>> {
    const answer = this.#inTurn((service) => service.analyse(subject, question, args));
    return answer as Promise<ReturnType<Analysis[Q]>>;
  }
}
