import * as wasm from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';

/** Which samples of each trace a statistic takes. It is plain data. */
export interface SampleWindow {
  tested: Range;
  /** The tested samples, and whatever alignment needs around them. */
  read: Range;
  align?: { window: Range; maxShift: number; reference: Float64Array };
}

export function wasmWindow({ tested, read, align }: SampleWindow): wasm.Window {
  const window = new wasm.Window(tested.start, lengthOf(tested), tested.start - read.start);
  if (align) window.align(align.reference, align.window.start - read.start, align.maxShift);
  return window;
}
