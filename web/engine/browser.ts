/** The page's connection to the engine's worker. After a crash, the next call starts a new one. */
import { wrap } from 'comlink';
import wasmUrl from '../../build/engine/engine_bg.wasm?url';
import { compileModule } from './compileModule.ts';
import type { Engine } from './service.ts';
import type { WorkerService } from './worker.ts';

let current: Promise<Engine> | undefined;

async function connect(onCrash: () => void): Promise<Engine> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<WorkerService>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;

  function crash(error: Error): void {
    if (failure) return;
    failure = error;
    worker.terminate();
    onCrash();
    for (const reject of waiting) reject(error);
  }

  /** A call to a dead worker would otherwise never settle. */
  function guard<T>(call: () => Promise<T>): Promise<T> {
    if (failure) return Promise.reject(failure);
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      call()
        .then(resolve, (error: unknown) => {
          // A trap leaves the module's memory in an unknown state.
          if ((error as Error).name === 'RuntimeError')
            crash(new Error('The engine crashed.', { cause: error }));
          else reject(error instanceof Error ? error : new Error(String(error)));
        })
        .finally(() => waiting.delete(reject));
    });
  }

  worker.addEventListener('error', () => {
    crash(new Error('The engine’s worker stopped or could not be loaded.'));
  });
  try {
    const module = await compileModule(wasmUrl, 'engine');
    await guard(() => remote.start(module));
  } catch (error) {
    crash(error as Error);
    throw error;
  }

  const methods = remote as unknown as Record<
    string | symbol,
    (...args: unknown[]) => Promise<unknown>
  >;
  return new Proxy({} as Engine, {
    get: (_, name) =>
      name === 'then'
        ? undefined
        : (...args: unknown[]) => guard(async () => methods[name]?.(...args)),
  });
}

export function browserEngine(): Promise<Engine> {
  current ??= connect(() => (current = undefined));
  return current;
}
