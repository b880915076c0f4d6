/** The statistics that the view asks of a capture. */
import { previewCapture, runInWorker } from '../../../core/runner/browser.ts';
import type { Progress } from '../../../core/runner/request.ts';
import type { JointAxis, JointDistributions } from '../../../core/statistics/joint.ts';
import type { Histograms, Settings, TvlaResult } from '../../../core/statistics/result.ts';
import { planSearch } from '../../../core/statistics/search.ts';
import { search } from '../../../core/statistics/trials.ts';
import { chosenPlan } from '../../../core/statistics/selection.ts';
import type { TestSetup } from './record.ts';

export type TvlaProgress = Progress<{ result: TvlaResult }>;
type Tested = Pick<TestSetup, 'capture' | 'settings'>;

async function runOnce(
  { capture, settings }: Tested,
  signal: AbortSignal,
  onProgress?: (progress: TvlaProgress) => void,
): Promise<TvlaResult> {
  const { order, pairs, chi2 } = settings;
  const source = { kind: 'capture', capture, selection: settings } as const;
  const statistic = { kind: 'tTest', order, pairs, chi2, previewsP: true } as const;
  return (await runInWorker('capture', { source, statistic, onProgress }, signal)).result;
}

export async function runTvla(
  { capture, settings }: Tested,
  signal: AbortSignal,
  onProgress?: (progress: TvlaProgress) => void,
): Promise<TvlaResult> {
  if (!settings.search) return runOnce({ capture, settings }, signal, onProgress);
  const { advice } = await previewCapture({ capture, selection: settings }, signal);
  const trials = planSearch(capture, settings, advice);
  return search(trials, (trial, index) =>
    // A search reads the traces once for each trial, and its progress counts them all.
    runOnce({ capture, settings: trial }, signal, ({ tracesDone, traceCount, soFar }) =>
      onProgress?.({
        tracesDone: index * traceCount + tracesDone,
        traceCount: trials.length * traceCount,
        soFar,
        stage: `Trial ${index + 1} of ${trials.length}`,
      }),
    ),
  );
}

/** After a search, the settings are those that give its result in one run. */
export function foundSettings(
  asked: Settings,
  { tested, pairs }: TvlaResult,
): Pick<TestSetup, 'settings' | 'searchedFrom'> {
  if (!asked.search) return { settings: asked };
  const found = { steps: tested.preprocessed?.steps, pairs: pairs && { maxLag: pairs.maxLag } };
  return { settings: { ...asked, ...found, search: undefined }, searchedFrom: asked };
}

/** Reads only the samples from `first` to `last`, unless steps make them from others. */
export function narrowed(settings: Settings, first: number, last: number): Settings {
  const plain = { ...settings, pairs: undefined, chi2: undefined };
  return settings.steps?.length ? plain : { ...plain, samples: { start: first, end: last + 1 } };
}

export async function histogramsAt(
  { capture, settings }: TestSetup,
  sample: number,
  signal: AbortSignal,
): Promise<Histograms> {
  const { start, end } = chosenPlan(capture, settings).tested;
  if (!(sample >= start && sample < end))
    throw new Error(`Sample ${sample} is outside the tested samples, ${start}:${end}.`);
  const source = {
    kind: 'capture',
    capture,
    selection: narrowed(settings, sample, sample),
  } as const;
  const statistic = { kind: 'histogram', sample } as const;
  return (await runInWorker('capture', { source, statistic }, signal)).result;
}

export async function jointAt(
  { capture, settings, inspection }: TestSetup,
  { mean, variance, firstSample }: TvlaResult,
  [first, second]: [number, number],
  signal: AbortSignal,
): Promise<JointDistributions> {
  function axisOf(sample: number): JointAxis {
    const both = (curves: Float64Array[]): number[] =>
      curves.map((curve) => curve[sample - firstSample] ?? NaN);
    const [fixed = NaN, random = NaN] = both(mean);
    const deviation = Math.sqrt(Math.max(...both(variance)) + (fixed - random) ** 2 / 4);
    return { sample, mean: (fixed + random) / 2, deviation };
  }
  const isWhole = !settings.steps && inspection.preview.every((row) => row.every(Number.isInteger));
  const axes: [JointAxis, JointAxis] = [axisOf(first), axisOf(second)];
  const source = {
    kind: 'capture',
    capture,
    selection: narrowed(settings, first, second),
  } as const;
  return (
    await runInWorker('capture', { source, statistic: { kind: 'joint', axes, isWhole } }, signal)
  ).result;
}
