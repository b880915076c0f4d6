/** The statistics that the view asks of a capture. */
import { runInWorker } from '../../../core/runner/browser.ts';
import type { Progress } from '../../../core/runner/request.ts';
import type { Histograms, TvlaResult } from '../../../core/statistics/result.ts';
import { chosenSamples } from '../../../core/statistics/selection.ts';
import type { TestSetup } from './record.ts';

export type TvlaProgress = Progress<{ result: TvlaResult }>;

export async function runTvla(
  { capture, settings }: Pick<TestSetup, 'capture' | 'settings'>,
  signal: AbortSignal | undefined,
  onProgress?: (progress: TvlaProgress) => void,
): Promise<TvlaResult> {
  const source = { kind: 'capture', capture, selection: settings } as const;
  const statistic = { kind: 'tTest', order: settings.order, previewsP: true } as const;
  return (await runInWorker('capture', { source, statistic, onProgress }, signal)).result;
}

export async function histogramsAt(
  { capture, settings }: TestSetup,
  sample: number,
  signal: AbortSignal,
): Promise<Histograms> {
  const { start, end } = chosenSamples(capture, settings).tested;
  if (!(sample >= start && sample < end))
    throw new Error(`Sample ${sample} is outside the tested samples, ${start}:${end}.`);
  const selection = { ...settings, samples: { start: sample, end: sample + 1 } };
  const source = { kind: 'capture', capture, selection } as const;
  return (await runInWorker('capture', { source, statistic: { kind: 'histogram' } }, signal))
    .result;
}
