import { initSync } from '../../../build/references/references.js';
import wasmUrl from '../../../build/references/references_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';

/** Makes `referenceOutput` usable in this worker. The opening page does not need it. */
export async function loadReferences(): Promise<void> {
  initSync({ module: await compileModule(wasmUrl, 'reference ciphers') });
}
