import wasmUrl from '../../../build/statistics/statistics_bg.wasm?url';
import { compileModule } from '../workers/compileModule.ts';

/** Downloads the statistics' WebAssembly, in a browser. */
export function statisticsModule(): Promise<WebAssembly.Module> {
  return compileModule(wasmUrl, 'statistics');
}
