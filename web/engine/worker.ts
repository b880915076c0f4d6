/** The worker that hosts the engine in a browser. */
import { expose } from 'comlink';
import { initSync } from '../../build/engine/engine.js';
import { EngineService } from './service.ts';

const NETLIST_URLS = import.meta.glob<string>('../../build/netlists/*.netlist', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

async function loadNetlist(id: string): Promise<Uint8Array> {
  const response = await fetch(NETLIST_URLS[`../../build/netlists/${id}.netlist`] ?? '').catch(
    () => undefined,
  );
  if (!response?.ok)
    throw new Error(`The netlist of ${id} could not be downloaded. Check the connection.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The page compiles the module once, and hands it to each worker before any other call. */
class WorkerService extends EngineService {
  start(module: WebAssembly.Module): void {
    initSync({ module });
  }
}

export type { WorkerService };

expose(new WorkerService(loadNetlist));
