/** The oscilloscope under Node: the same WebAssembly and netlists as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package/node.ts';
import { readNetlist } from '../simulation/node.ts';
import type { RecordingSource } from './experiment.ts';
import { openRecorder } from './openRecorder.ts';
import type { Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';

let module: WebAssembly.Module | undefined;

export async function readRecording(setup: Setup, count: number): Promise<RecordingSource> {
  module ??= new WebAssembly.Module(readFileSync(join(PACKAGE_ROOT, 'build/power/power_bg.wasm')));
  const netlist = await readNetlist(setup.design);
  return { kind: 'recording', setup, count, module, netlist };
}

/** The caller frees it. */
export async function nodeRecorder(setup: Setup): Promise<Recorder> {
  return openRecorder(await readRecording(setup, 0));
}
