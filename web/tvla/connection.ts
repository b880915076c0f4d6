/** Calls to a worker that fail, rather than hang, if the worker dies. */
import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import { TraceError } from '../traces/bytes.ts';
import type { RemoteJob } from './job.ts';
import type { Service } from './service.ts';

export interface Connection<Served = Service> {
  service: Remote<Served>;
  /** Rejects if the worker dies or cannot be loaded. */
  failure: Promise<never>;
  terminate(): unknown;
}

export function connect<Served>(worker: Worker): Connection<Served> {
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('A worker stopped or could not be loaded. Check the connection.')),
    );
  });
  return { service: wrap<Served>(worker), failure, terminate: () => worker.terminate() };
}

const TRAPPED = 'The statistics stopped, perhaps for lack of memory. Try a sample window.';

/** `trapped` is what to say if WebAssembly gives up. */
export async function call<Served, T>(
  { service, failure }: Connection<Served>,
  work: (service: Remote<Served>) => Promise<T>,
  trapped = TRAPPED,
): Promise<T> {
  try {
    return await Promise.race([failure, work(service)]);
  } catch (error) {
    // An error loses its class on the way between threads.
    const { name, message } = error as Error;
    if (name === 'TraceError') throw new TraceError(message);
    if (name !== 'RuntimeError') throw error;
    throw new Error(trapped, { cause: error });
  }
}

/** Ends the worker once `work` settles, or at once with the signal's reason when cancelled. */
export async function lastCall<T>(
  connection: Pick<Connection, 'terminate'>,
  signal: AbortSignal | undefined,
  work: Promise<T>,
): Promise<T> {
  const finished = new AbortController();
  const cancelled = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error), {
      signal: finished.signal,
    });
  });
  try {
    return await Promise.race([cancelled, work]);
  } finally {
    finished.abort();
    connection.terminate();
  }
}

export function remoteJob(connection: Connection, module: WebAssembly.Module): RemoteJob {
  return {
    open: (spec) =>
      call(connection, async (service) => {
        await service.start(module);
        await service.open(spec);
      }),
    sums: (task) => call(connection, (service) => service.sums(task)),
    async stop() {
      await connection.terminate();
    },
  };
}
