/** A search for leakage in pairs, for a user who knows neither where a leak is nor how wide. */
import type { Capture } from '../trace-files/capture.ts';
import { TraceError } from '../trace-files/bytes.ts';
import { listed } from '../text/listed.ts';
import { formatNumber } from '../text/numbers.ts';
import { lengthOf } from '../trace-files/container.ts';
import { bandOf, lagFor, MAX_PAIRED_SAMPLES, pairCount } from './pairs.ts';
import type { Band } from './pairs.ts';
import type { Advice } from './preview.ts';
import type { Outcome, Settings, Trial, TvlaSummary } from './result.ts';
import { chosenPlan, chosenTraces } from './selection.ts';

export interface PlannedTrial {
  /** How many neighbours are averaged. */
  width: number;
  settings: Settings;
  band: Band;
}

/** Each is three times the last, so one is within a factor of 1.7 of any leak's width. */
const WIDTHS = [1, 4, 12, 36, 108, 324, 972, 2916];
const MOST_TRIALS = 6;
/** Each trial has about this many pairs times traces, and a number of pairs within these bounds. */
const BUDGET = { work: 1.5e10, least: 2e5, most: 1e6 };
const LEAST_LAG = 8;
/** With fewer samples, the mean holds too much of each one to be removed. */
const FEWEST_FOR_MEAN = 16;
const FEWEST_AVERAGES = 4;

function stepsFor(width: number): string[] {
  return width === 1 ? [] : [`average:${width}`, `decimate:${width / 2}`];
}

/** The trials follow the user's own steps, and whatever `advice` mends jitter. */
export function planSearch(
  capture: Capture,
  given: Settings,
  advice: readonly Advice[],
): PlannedTrial[] {
  const own = given.steps ?? [];
  const settingsWith = (steps: string[]): Settings => ({ ...given, search: undefined, steps });
  const countAfter = (steps: string[]): number =>
    lengthOf(chosenPlan(capture, settingsWith(steps)).tested);
  const mended = [...own, ...advice.flatMap(({ fault, step }) => (fault === 'drift' ? [] : step))];
  const length = countAfter(mended);
  const first = length < FEWEST_FOR_MEAN || own.at(-1) === 'dc' ? mended : [...mended, 'dc'];

  const affordable = BUDGET.work / lengthOf(chosenTraces(capture, given));
  const budget = Math.max(BUDGET.least, Math.min(BUDGET.most, affordable));
  const trials = WIDTHS.filter((width) => width === 1 || FEWEST_AVERAGES * width <= length)
    .map((width) => {
      const steps = [...first, ...stepsFor(width)];
      const samples = countAfter(steps);
      return { width, steps, band: bandOf(samples, Math.max(LEAST_LAG, lagFor(samples, budget))) };
    })
    .filter(({ band }) => band.samples <= MAX_PAIRED_SAMPLES && pairCount(band) <= 2 * BUDGET.most)
    .filter(({ band }) => pairCount(band) > 0)
    .slice(0, MOST_TRIALS);
  if (trials.length === 0) throw new TraceError('A search needs at least 2 samples.');

  const total = trials.reduce((sum, { band }) => sum + pairCount(band), 0);
  return trials.map(({ width, steps, band }) => {
    const pairs = { maxLag: band.maxLag, otherPairs: total - pairCount(band) };
    return { width, band, settings: { ...settingsWith(steps), pairs } };
  });
}

const STRONGEST_FIRST: Outcome[] = ['detected', 'inconclusive', 'notDetected', 'undefined'];

function isStronger(trial: Trial, than: Trial): boolean {
  const rank = ({ outcome }: Trial): number => STRONGEST_FIRST.indexOf(outcome);
  const size = ({ peak }: Trial): number => Math.abs(peak?.t ?? 0);
  return (rank(than) - rank(trial) || size(trial) - size(than)) > 0;
}

/** Runs the trials in turn, and gives the strongest one's result with a record of them all. */
export async function search<Result extends TvlaSummary>(
  planned: readonly PlannedTrial[],
  run: (settings: Settings, index: number) => Promise<Result>,
): Promise<Result> {
  const trials: Trial[] = [];
  let best: { trial: Trial; result: Result } | undefined;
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
    trials.push(trial);
    if (!best || isStronger(trial, best.trial)) best = { trial, result };
  }
  if (!best) throw new Error('The search had no trials.');
  const found = { trials, chosen: trials.indexOf(best.trial) };
  return { ...best.result, search: found, scope: `${best.result.scope} ${searchText(trials)}` };
}

function searchText(trials: readonly Trial[]): string {
  const widths = listed(trials.map(({ width }) => width));
  const limited = trials.filter(({ reach }) => reach !== undefined);
  const reaches = listed(limited.map(({ reach = 0 }) => formatNumber(reach)));
  const limits =
    limited.length === 0
      ? ''
      : ` The first ${limited.length > 1 ? `${limited.length} ` : ''}reached only ${reaches} samples apart in the files.`;
  return `This is the strongest of trials with averages of ${widths} samples, and the threshold allows for them all.${limits}`;
}

/** The settings that give a search's result in one run. */
export function settingsFound(settings: Settings, { tested, pairs }: TvlaSummary): Settings {
  if (!settings.search) return settings;
  const found = { steps: tested.preprocessed?.steps, pairs: pairs && { maxLag: pairs.maxLag } };
  return { ...settings, ...found, search: undefined };
}
