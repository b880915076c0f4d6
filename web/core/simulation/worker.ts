/** The worker that hosts the engine in a browser. */
import { expose } from 'comlink';
import { initSync } from '../../../build/engine/engine.js';
import { loadNetlist } from './loadNetlist.ts';
import { loadReferences } from './loadReferences.ts';
import { EngineService } from './service.ts';

/** The page compiles the module once, and hands it to each worker before any other call. */
class WorkerService extends EngineService {
  start(module: WebAssembly.Module): void {
    initSync({ module });
  }

  override async referenceOutput(
    ...question: Parameters<EngineService['referenceOutput']>
  ): Promise<Uint8Array> {
    await loadReferences();
    return super.referenceOutput(...question);
  }
}

export type { WorkerService };

expose(new WorkerService(loadNetlist));
