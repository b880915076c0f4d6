import * as wasm from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import type { Preprocessed } from './result.ts';

/** Which samples of each trace a statistic takes. It is plain data. */
export interface SampleWindow {
  /** As they are numbered after any steps. */
  tested: Range;
  /** The samples of the files that those are made from. */
  read: Range;
  /** The selection's own alignment, which comes before the steps. `kept` is what it leaves. */
  align?: { window: Range; maxShift: number; reference: Float64Array; kept: Range };
  /** With the values that they take from a reference trace. */
  steps?: wasm.TraceStep[];
  preprocessed?: Preprocessed;
}

export function wasmWindow({ tested }: SampleWindow): wasm.Window {
  return new wasm.Window(tested.start, lengthOf(tested));
}

/** Makes the tested samples from those that are read. There is none if they are the same. */
export function pipelineOf({ read, align, steps = [] }: SampleWindow): wasm.Pipeline | undefined {
  const alignment = align && {
    kind: 'align' as const,
    reference: [...align.reference],
    column: align.window.start - read.start,
    maxShift: align.maxShift,
    first: align.kept.start - read.start,
    count: lengthOf(align.kept),
  };
  const all = alignment ? [alignment, ...steps] : steps;
  return all.length > 0 ? new wasm.Pipeline(all, read.start, lengthOf(read)) : undefined;
}
