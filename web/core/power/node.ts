/** The oscilloscope under Node: the same WebAssembly and netlists as the site, read from disk. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireDesign } from '../catalogue.ts';
import { PACKAGE_ROOT, readNetlist } from '../simulation/node.ts';
import { nodePlatform } from '../runner/node.ts';
import { assess } from './experiment.ts';
import type { Experiment, Assessment } from './experiment.ts';
import { LocalJob } from './job.ts';
import { Recorder, startScope } from './recorder.ts';
import type { Setup } from './setup.ts';

let module: WebAssembly.Module | undefined;

/** The caller frees it. */
export async function nodeRecorder(setup: Setup): Promise<Recorder> {
  module ??= new WebAssembly.Module(readFileSync(join(PACKAGE_ROOT, 'build/power/power_bg.wasm')));
  startScope(module);
  return new Recorder(await readNetlist(requireDesign(setup.design)), setup);
}

/** Works in this thread, whatever the number of jobs. */
export function assessHere(experiment: Experiment, jobs = 1): Promise<Assessment> {
  nodePlatform();
  return assess(experiment, { cores: 1, jobs, startJob: () => new LocalJob(nodeRecorder) });
}
