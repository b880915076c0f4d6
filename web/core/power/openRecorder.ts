import { Recorder, startOscilloscope } from './recorder.ts';
import type { Setup } from './setup.ts';

/** All that a recorder is made from. It can be sent to a worker. */
export interface RecorderSpec {
  setup: Setup;
  netlist: Uint8Array;
  /** The oscilloscope's WebAssembly. */
  module: WebAssembly.Module;
}

/** The caller frees it. */
export function openRecorder({ setup, netlist, module }: RecorderSpec): Recorder {
  startOscilloscope(module);
  return new Recorder(netlist, setup);
}
