/** A worker for each core, shared by the campaigns that run at once. */
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Job } from '../power/job.ts';
import { MOST_JOBS } from '../power/plan.ts';
import type { Modules, PoolService } from '../power/service.ts';
import { TRAPPED } from '../power/captions.ts';

/** Its workers end with the one that made it. */
export class Pool {
  readonly size = Math.min(navigator.hardwareConcurrency, MOST_JOBS);
  readonly #workers: Connection<PoolService>[] = [];
  readonly #modules: Modules;
  #jobCount = 0;

  constructor(modules: Modules) {
    this.#modules = modules;
  }

  /** A job on the worker at `place`, which counts round the pool. */
  startJob(place: number): Job {
    const worker = (this.#workers[place % this.size] ??= connect(
      new Worker(location.href, { type: 'module' }),
      TRAPPED,
    ));
    const id = this.#jobCount++;
    return {
      open: (setup, count) =>
        worker.call((service) => service.open(this.#modules, id, setup, count)),
      sums: (task) => worker.call((service) => service.sums(id, task)),
      stop: () => void worker.call((service) => service.stop(id)).catch(() => undefined),
    };
  }
}
