/** Runs the trials of a search, and makes one result of them that loses no leak that any has found. */
import { counted, formatNumber } from '../text/numbers.ts';
import { sampleInFiles } from './axis.ts';
import { ORDER_NAMES, tText } from './captions.ts';
import { pairCount } from './pairs.ts';
import type { Order, Outcome, Settings, Trial, TvlaSummary } from './result.ts';
import type { PlannedTrial } from './search.ts';
import { stepsText } from './steps.ts';

/** A leak at single samples that one trial found. */
interface Detection {
  test: Order | 'chi2';
  /** On the scale of t. */
  size: number;
  /** For a result that shows another trial. */
  verdict: string;
}

/** Each trial is another chance of a false alarm, so only the first may detect below the corrected threshold. */
function detectionsIn(result: TvlaSummary, isFirst: boolean): Detection[] {
  const { orders, chi2, tested, correctedThreshold } = result;
  const steps = tested.preprocessed?.steps ?? [];
  const how = steps.length > 0 ? `after ${stepsText(steps)}` : 'on the traces as they were read';
  const verdictOf = (sample: number, value: string): string =>
    `Leakage detected at sample ${sampleInFiles(sample, tested.preprocessed)} of the files, in another trial of the search (${value}). That was ${how}. Run that test alone to see it${steps.length > 0 ? `: its steps are ${steps.join(', ')}` : ''}.`;
  const found = orders.flatMap(({ order, outcome, peak }): Detection[] => {
    if (outcome !== 'detected' || !peak) return [];
    const value = `${ORDER_NAMES[order].toLowerCase().replace(' ', '-')} t = ${tText(peak.t)}`;
    const size = Math.abs(peak.t);
    return isFirst || size > correctedThreshold
      ? [{ test: order, size, verdict: verdictOf(peak.sample, value) }]
      : [];
  });
  if (chi2?.outcome !== 'detected' || !chi2.peak) return found;
  const { sample, log10p } = chi2.peak;
  const verdict = verdictOf(sample, `χ² test, log₁₀ p = ${tText(log10p)}`);
  return [...found, { test: 'chi2', size: Math.sqrt(-2 * Math.LN10 * log10p), verdict }];
}

/** How well a trial speaks for the search, as a rank and then a size. */
function meritOf({ width, outcome, peak }: Trial, detections: Detection[]): [number, number] {
  const size = Math.abs(peak?.t ?? 0);
  if (outcome === 'detected') return [5, size];
  if (detections.length > 0) return [4, Math.max(...detections.map((each) => each.size))];
  // Drift leaves the traces as they were given in doubt, which the cleaned ones settle.
  if (width === 0) return [1, size];
  return [{ inconclusive: 3, notDetected: 2, undefined: 0 }[outcome], size];
}

function withDetection<Test extends { outcome: Outcome; verdict: string }>(
  test: Test,
  found: Detection[],
): Test {
  const [strongest] = found.toSorted((left, right) => right.size - left.size);
  if (!strongest || test.outcome === 'detected') return test;
  return { ...test, outcome: 'detected', verdict: strongest.verdict };
}

function searchText(trials: readonly Trial[]): string {
  const reaches = trials.flatMap(({ reach, count }) => (count > 0 && reach) || []);
  const limit = `Trials with little averaging paired only nearby samples, down to ${formatNumber(Math.min(...reaches))} apart.`;
  const all = `This is the strongest of ${counted(trials.length, 'trial')}, and the threshold for pairs allows for them all.`;
  return reaches.length > 0 ? `${all} ${limit}` : all;
}

/** Gives the strongest trial's result, with a record of them all. */
export async function search<Result extends TvlaSummary>(
  planned: readonly PlannedTrial[],
  run: (settings: Settings, index: number) => Promise<Result>,
): Promise<Result> {
  const [trials, detections]: [Trial[], Detection[]] = [[], []];
  let best: { chosen: number; merit: [number, number]; result: Result } | undefined;
  for (const [index, { width, settings, band }] of planned.entries()) {
    const result = await run(settings, index);
    const { outcome = 'undefined', peak } = result.pairs ?? {};
    const { spacing = 1 } = result.tested.preprocessed ?? {};
    const trial: Trial = {
      ...{ width, outcome, peak },
      steps: settings.steps ?? [],
      maxLag: band.maxLag,
      count: pairCount(band),
      reach: band.maxLag < band.samples - 1 ? Math.round(band.maxLag * spacing) : undefined,
    };
    const found = detectionsIn(result, index === 0);
    const merit = meritOf(trial, found);
    trials.push(trial);
    detections.push(...found);
    if (!best || (merit[0] - best.merit[0] || merit[1] - best.merit[1]) > 0)
      best = { chosen: index, merit, result };
  }
  if (!best) throw new Error('The search had no trials.');

  const { chosen, merit, result } = best;
  const of = (wanted: Detection['test']): Detection[] =>
    detections.filter(({ test }) => test === wanted);
  // Once a leak is found, the limit of an alignment that the user did not choose is no concern.
  const isOwnAlignment =
    planned[0]?.settings.align ?? trials[0]?.steps.some((step) => /^(align|resync)/.test(step));
  const isNeedless = (warning: string): boolean =>
    merit[0] >= 4 && !isOwnAlignment && warning.startsWith('Alignment needed');
  return {
    ...result,
    orders: result.orders.map((test) => withDetection(test, of(test.order))),
    ...(result.chi2 && { chi2: withDetection(result.chi2, of('chi2')) }),
    search: { trials, chosen },
    scope: `${result.scope} ${searchText(trials)}`,
    warnings: result.warnings.filter((warning) => !isNeedless(warning)),
  };
}
