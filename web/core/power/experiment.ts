/** A t-test of simulated traces: what is asked of the runner, and what it answers. */
import type { Order, TvlaResult } from '../statistics/result.ts';
import type { TTestOptions } from '../statistics/tTest.ts';
import type { Range } from '../trace-files/container.ts';
import type { RecorderSpec } from './openRecorder.ts';
import type { Description } from './recorder.ts';
import type { Setup } from './setup.ts';

export interface Experiment {
  setup: Setup;
  count: number;
  /** The highest order; all those below it are computed too. */
  order: Order;
}

/** Equal for experiments with the same results. The design's hash stands for the design. */
export function keyOf({ setup, ...rest }: Experiment): string {
  return JSON.stringify([{ ...setup, design: setup.design.hash }, rest]);
}

/** The first `count` traces of a setup, as a source for the runner. */
export interface RecordingSource extends RecorderSpec {
  kind: 'recording';
  count: number;
  /** Only these samples of each trace, counted from 0. */
  samples?: Range;
  /** Preprocessing, as in a capture's selection. */
  steps?: string[];
}

/** What is known of a recording before any statistic. */
export interface Overview {
  description: Description;
  /** The first trace of each class that has one. */
  examples: (Int16Array | undefined)[];
}

export interface Assessment extends Overview {
  result: TvlaResult;
}

/** Whether some counts passed the oscilloscope's range. */
export function isClipped({ description, result }: Assessment): boolean {
  return description.sampling?.countsClip ?? result.reachesTypeLimit ?? false;
}

export type TTestSpec = { kind: 'tTest' } & TTestOptions;

export function tTestOf({ order }: Experiment): TTestSpec {
  return { kind: 'tTest', order, listsLeakingSamples: true };
}

/** Numbers the samples as cycles, unless they are the parts of one cycle or a probe's. */
export function inCycles({ setup }: Experiment, assessment: Assessment): Assessment {
  if (setup.span.kind === 'parts' || setup.probe) return assessment;
  const { firstCycle } = assessment.description;
  const cycles = (samples: Iterable<number> = []): Int32Array =>
    Int32Array.from(samples, (sample) => sample + firstCycle);
  const orders = assessment.result.orders.map(({ peak, confirmed, leakingSamples, ...test }) => ({
    ...test,
    peak: peak && { ...peak, sample: peak.sample + firstCycle },
    confirmed: cycles(confirmed),
    leakingSamples: cycles(leakingSamples),
  }));
  return { ...assessment, result: { ...assessment.result, firstSample: firstCycle, orders } };
}
