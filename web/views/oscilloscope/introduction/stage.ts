/** What the first scenes are drawn from. */
import { useCallback } from 'react';
import { measureInWorker } from '../../../core/first-trace/browser.ts';
import type { Measurement } from '../../../core/first-trace/measure.ts';
import { setupFor, WHOLE_BLOCK } from '../../../core/first-trace/setup.ts';
import { writesOf } from '../../../core/first-trace/writes.ts';
import type { Write } from '../../../core/first-trace/writes.ts';
import { browserEngine } from '../../../core/simulation/browser.ts';
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import { useLatest } from '../../../ui/useLatest.ts';
import { BLOCK_TRACES, COUNTS } from './deck.ts';
import type { Params, Settings } from './deck.ts';

/** About half of these are of the fixed class, and the noise scene needs 100 such. */
const KEPT_TRACES = 400;

export interface Recordings {
  stimulus: Stimulus;
  noise: number;
  writes: Write[];
  /** The fixed class's trace without noise. */
  clean: number[];
  quarter: Measurement;
  /** Of the whole block: with the same inputs in both classes, and fixed against random. */
  control: Measurement;
  block: Measurement;
}

export interface Stage extends Recordings {
  settings: Settings;
  set: (changes: Partial<Params>) => void;
}

async function record(stimulus: Stimulus, noise: number): Promise<Recordings> {
  const whole = { noise, span: WHOLE_BLOCK };
  const once = { counts: [BLOCK_TRACES], kept: 0 };
  const [writes, [clean, quarter, control, block]] = await Promise.all([
    browserEngine().then((engine) => writesOf(engine, stimulus)),
    measureInWorker([
      [setupFor(stimulus, { noise: 0, campaign: 'control' }), { counts: [], kept: 1 }],
      [setupFor(stimulus, { noise }), { counts: COUNTS, kept: KEPT_TRACES }],
      [setupFor(stimulus, { ...whole, campaign: 'control' }), once],
      [setupFor(stimulus, whole), once],
    ] as const),
  ]);
  const samples = clean.traces[0]?.samples ?? [];
  return { stimulus, noise, writes, clean: samples, quarter, control, block };
}

/** The last ones stay until those of new inputs arrive. */
export function useRecordings(stimulus: Stimulus, noise: number): Recordings | undefined {
  return useLatest(useCallback(() => record(stimulus, noise), [stimulus, noise]));
}

export function resultAt({ results }: Measurement, traces: number): TvlaResult {
  const result = results.find(({ tested }) => tested.traceCount === traces);
  if (!result) throw new Error(`There is no test of ${traces} traces.`);
  return result;
}
