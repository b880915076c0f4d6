/** The page's calls to the masking worker. A call whose answer is no longer wanted is abandoned. */
import type { Analysis, Problem, Split } from '../../../build/gadgets/gadgets.js';
import wasmUrl from '../../../build/gadgets/gadgets_bg.wasm?url';
import { WorkerClient } from '../workers/client.ts';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Question, Service, Subject } from './service.ts';

const client = new WorkerClient<Service>(
  () =>
    connect(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      'The masking engine stopped, perhaps for lack of memory.',
    ),
  () => compileModule(wasmUrl, 'masking engine'),
);

export class Lab {
  readonly #isWanted: () => boolean;

  constructor(isWanted: () => boolean) {
    this.#isWanted = isWanted;
  }

  split(...args: Parameters<Service['split']>): Promise<Split> {
    return client.callInTurn((service) => service.split(...args), this.#isWanted);
  }

  problemIn(source: string): Promise<Problem | undefined> {
    return client.callInTurn((service) => service.problemIn(source), this.#isWanted);
  }

  ask<Q extends Question>(
    subject: Subject,
    question: Q,
    ...args: Parameters<Analysis[Q]>
  ): Promise<ReturnType<Analysis[Q]>> {
    const answer = client.callInTurn(
      (service) => service.analyse(subject, question, args),
      this.#isWanted,
    );
    return answer as Promise<ReturnType<Analysis[Q]>>;
  }
}
