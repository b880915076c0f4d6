/** The workers that jobs run in. Runs that go on at once share them. */
import type { Connection } from '../workers/connection.ts';
import type { Job, JobService } from './job.ts';
import type { RunRequest } from './request.ts';
import { TRAPPED } from './sources/trapped.ts';

/** What differs between a browser and Node. */
export interface Platform {
  cores: number;
  /** The statistics' WebAssembly. */
  module: WebAssembly.Module;
  /** `trapped` is what to say if WebAssembly traps. */
  startWorker(trapped: string): Connection<JobService>;
}

const MOST_WORKERS = 8;

/** A worker starts with its first job, and its connection ends with its last. */
export class Pool {
  readonly platform: Platform;
  /** How many workers to use, unless the user asks for a number. */
  readonly size: number;
  readonly #places = new Map<number, { worker: Connection<JobService>; jobs: Set<number> }>();
  #nextId = 0;

  constructor(platform: Platform) {
    this.platform = platform;
    this.size = Math.min(platform.cores, MOST_WORKERS);
  }

  /** Jobs with the same `place` share a worker. */
  startJob(request: RunRequest, place: number): Job {
    const { platform } = this;
    const { worker, jobs } = this.#places.get(place) ?? {
      worker: platform.startWorker(TRAPPED[request.source.kind]),
      jobs: new Set<number>(),
    };
    const id = this.#nextId++;
    this.#places.set(place, { worker, jobs: jobs.add(id) });

    const opened = worker.call((service) => service.open(id, request, platform.module));
    let hasRead = false;
    return {
      opened,
      outline: () => opened.then(() => worker.call((service) => service.outline(id))),
      accumulate(window, traces) {
        hasRead = true;
        return worker.call((service) => service.accumulate(id, window, traces));
      },
      close: async () => {
        const closed = worker.call((service) => service.close(id));
        closed.catch(() => undefined);
        try {
          // Closing tells whether the files changed. A job that read none may still be starting.
          if (hasRead) await closed;
        } finally {
          jobs.delete(id);
          if (jobs.size === 0) {
            this.#places.delete(place);
            await worker.end();
          }
        }
      },
    };
  }
}
