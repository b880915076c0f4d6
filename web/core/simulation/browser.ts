/** The page's connection to the engine's worker. After a crash, the next call starts a new one. */
import wasmUrl from '../../../build/engine/engine_bg.wasm?url';
import { WorkerClient } from '../workers/client.ts';
import { compileModule } from '../workers/compileModule.ts';
import { connect } from '../workers/connection.ts';
import type { Engine } from './service.ts';
import type { WorkerService } from './worker.ts';

type Methods = Record<string | symbol, (...args: unknown[]) => Promise<unknown>>;

const client = new WorkerClient<WorkerService>(
  () =>
    connect(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      'The engine crashed.',
    ),
  () => compileModule(wasmUrl, 'engine'),
);

/** Its calls all go to one worker, which holds the simulations that it opens. */
export async function browserEngine(): Promise<Engine> {
  const worker = await client.connection();
  return new Proxy({} as Engine, {
    get: (_, name) =>
      name === 'then'
        ? undefined
        : (...args: unknown[]) =>
            worker.call(async (service) => (service as unknown as Methods)[name]?.(...args)),
  });
}
