/** Downloads what the oscilloscope needs, for a page to send to its workers. */
import wasmUrl from '../../../build/power/power_bg.wasm?url';
import { loadNetlist } from '../simulation/loadNetlist.ts';
import { compileModule } from '../workers/compileModule.ts';
import type { RecordingSource } from './experiment.ts';
import type { Setup } from './setup.ts';

export async function loadRecording(setup: Setup, count: number): Promise<RecordingSource> {
  const [module, netlist] = await Promise.all([
    compileModule(wasmUrl, 'oscilloscope'),
    loadNetlist(setup.design),
  ]);
  return { kind: 'recording', setup, count, module, netlist };
}
