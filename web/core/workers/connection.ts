/** Calls to a worker that fail, rather than hang, if the worker dies. */
import { wrap } from 'comlink';
import type { Endpoint, Remote } from 'comlink';
import { tracked } from './activity.ts';

/** A trap leaves a WebAssembly module's memory in an unknown state, so its worker must end. */
export function isTrap(error: unknown): boolean {
  return error instanceof Error && error.name === 'RuntimeError';
}

export class Connection<Served> {
  readonly #service: Remote<Served>;
  readonly #end: () => unknown;
  readonly #trapped: string;
  /** Rejects each pending call. `Promise.race` with one shared promise would keep every answer in memory. */
  readonly #waiting = new Set<(error: Error) => void>();
  #failure: Error | undefined;

  /** `trapped` is the error message for a WebAssembly trap. */
  constructor(endpoint: Endpoint, end: () => unknown, trapped: string) {
    this.#service = wrap<Served>(endpoint);
    this.#end = end;
    this.#trapped = trapped;
  }

  get ended(): boolean {
    return this.#failure !== undefined;
  }

  call<T>(work: (service: Remote<Served>) => Promise<T>): Promise<T> {
    if (this.#failure) return Promise.reject(this.#failure);
    const answer = new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      work(this.#service)
        .then(resolve, (thrown: unknown) => {
          const error = thrown instanceof Error ? thrown : new Error(String(thrown));
          if (isTrap(error)) this.end(new Error(this.#trapped, { cause: error }));
          else reject(error);
        })
        .finally(() => this.#waiting.delete(reject));
    });
    return tracked(answer);
  }

  /** Ends the worker once `work` settles, or at once with the signal's reason when cancelled. */
  async lastCall<T>(
    signal: AbortSignal | undefined,
    work: (service: Remote<Served>) => Promise<T>,
  ): Promise<T> {
    const cancel = (): unknown => this.end(signal?.reason as Error);
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return await this.call(work);
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.end();
    }
  }

  /** Stops the worker. Calls that wait, and any later ones, fail with `reason`. */
  end(reason = new Error('The worker was ended.')): unknown {
    if (this.#failure) return;
    this.#failure = reason;
    for (const reject of this.#waiting) reject(reason);
    return this.#end();
  }
}

export function connect<Served>(
  worker: Worker,
  trapped: string,
  end = (): void => worker.terminate(),
): Connection<Served> {
  const connection = new Connection<Served>(worker, end, trapped);
  worker.addEventListener('error', () =>
    connection.end(new Error('A worker stopped or could not be loaded. Check the connection.')),
  );
  return connection;
}
