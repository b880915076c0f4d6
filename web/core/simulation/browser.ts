/** The page's connection to the engine's worker. After a crash, the next call starts a new one. */
import wasmUrl from '../../../build/engine/engine_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Engine } from './service.ts';
import type { WorkerService } from './worker.ts';

type Methods = Record<string | symbol, (...args: unknown[]) => Promise<unknown>>;

let current: { worker: Connection<WorkerService>; engine: Promise<Engine> } | undefined;

async function start(worker: Connection<WorkerService>): Promise<Engine> {
  try {
    await worker.call(async (service) => service.start(await compileModule(wasmUrl, 'engine')));
  } catch (error) {
    worker.end();
    throw error;
  }
  return new Proxy({} as Engine, {
    get: (_, name) =>
      name === 'then'
        ? undefined
        : (...args: unknown[]) =>
            worker.call(async (service) => (service as unknown as Methods)[name]?.(...args)),
  });
}

export function browserEngine(): Promise<Engine> {
  if (!current || current.worker.ended) {
    const worker = connect<WorkerService>(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      'The engine crashed.',
    );
    current = { worker, engine: start(worker) };
  }
  return current.engine;
}
