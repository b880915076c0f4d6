/** A page's lasting worker. It starts at the first call, and is replaced once it has ended. */
import type { Remote } from 'comlink';
import type { Connection } from './connection.ts';

/** Most calls finish sooner than a new worker would start, so one is given this long. */
const ABANDON_AFTER_MS = 300;

/** The page compiles the module once, and hands it to each worker before any other call. */
interface WasmService {
  start(module: WebAssembly.Module): void;
}

type Work<Service, T> = (service: Remote<Service>) => Promise<T>;

export class WorkerClient<Service extends WasmService> {
  readonly #connect: () => Connection<Service>;
  readonly #compile: () => Promise<WebAssembly.Module>;
  #current: { worker: Connection<Service>; started: Promise<unknown> } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(connect: () => Connection<Service>, compile: () => Promise<WebAssembly.Module>) {
    this.#connect = connect;
    this.#compile = compile;
  }

  /** The running worker, for a caller that keeps state in it and so must know when it changes. */
  async connection(): Promise<Connection<Service>> {
    if (!this.#current || this.#current.worker.ended) {
      const worker = this.#connect();
      const started = worker.call(async (service) =>
        (service as Remote<WasmService>).start(await this.#compile()),
      );
      started.catch((error: unknown) => worker.end(error as Error));
      this.#current = { worker, started };
    }
    const { worker, started } = this.#current;
    await started;
    return worker;
  }

  /** The worker is ended if the call fails, or if it goes on when `isWanted` no longer holds. */
  async call<T>(work: Work<Service, T>, isWanted = (): boolean => true): Promise<T> {
    const worker = await this.connection();
    const abandon = (): unknown => isWanted() || worker.end(new Error('Abandoned.'));
    const timer = setInterval(abandon, ABANDON_AFTER_MS);
    try {
      return await worker.call(work);
    } catch (error) {
      worker.end();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  /** One at a time, so that abandoning one call fails no other. */
  callInTurn<T>(work: Work<Service, T>, isWanted: () => boolean): Promise<T> {
    const answer = this.#queue.then(() => this.call(work, isWanted));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }
}
