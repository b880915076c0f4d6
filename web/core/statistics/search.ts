/** Plans a search for leakage in pairs, for a user who knows neither where a leak is nor how wide. */
import type { Capture } from '../trace-files/capture.ts';
import { TraceError } from '../trace-files/bytes.ts';
import { lengthOf } from '../trace-files/container.ts';
import { bandOf, lagFor, MAX_PAIRED_SAMPLES, pairCount } from './pairs.ts';
import type { Band } from './pairs.ts';
import type { Advice } from './preview.ts';
import type { Settings } from './result.ts';
import { chosenPlan, chosenTraces } from './selection.ts';

export interface PlannedTrial {
  /** How many neighbours are averaged. It is 0 for the traces as the user gave them. */
  width: number;
  settings: Settings;
  band: Band;
}

/** Each is three times the last, so one is within a factor of 1.7 of any leak's width. */
const WIDTHS = [1, 4, 12, 36, 108, 324, 972, 2916];
const MOST_WIDTHS = 6;
/** Each trial has about this many pairs times traces, and a number of pairs within these bounds. */
const BUDGET = { work: 1.5e10, least: 2e5, most: 1e6 };
const LEAST_LAG = 8;
/** With fewer samples, the mean holds too much of each one to be removed. */
const FEWEST_FOR_MEAN = 16;
const FEWEST_AVERAGES = 4;

function stepsFor(width: number): string[] {
  return width === 1 ? [] : [`average:${width}`, `decimate:${width / 2}`];
}

/**
 * The trials follow the user's own steps, and whatever `advice` mends jitter. Cleaning can also remove
 * a leak, or cut it off, so the first trial does without.
 */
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
  const trialOf = (
    width: number,
    steps: string[],
  ): Omit<PlannedTrial, 'settings'> & { steps: string[] } => {
    const samples = countAfter(steps);
    return { width, steps, band: bandOf(samples, Math.max(LEAST_LAG, lagFor(samples, budget))) };
  };
  const fits = ({ band }: { band: Band }): boolean =>
    band.samples <= MAX_PAIRED_SAMPLES && pairCount(band) > 0 && pairCount(band) <= 2 * BUDGET.most;
  const cleaned = WIDTHS.filter((width) => width === 1 || FEWEST_AVERAGES * width <= length)
    .map((width) => trialOf(width, [...first, ...stepsFor(width)]))
    .filter(fits)
    .slice(0, MOST_WIDTHS);
  const plain = trialOf(0, own);
  // If it has too many samples to pair, it still tests them singly.
  if (!fits(plain)) plain.band = bandOf(plain.band.samples, 0);
  const trials = cleaned[0]?.steps.length === own.length ? cleaned : [plain, ...cleaned];
  if (cleaned.length === 0) throw new TraceError('A search needs at least 2 samples.');

  const total = trials.reduce((sum, { band }) => sum + pairCount(band), 0);
  return trials.map(({ width, steps, band }) => {
    const otherPairs = total - pairCount(band);
    const pairs = band.maxLag > 0 ? { maxLag: band.maxLag, otherPairs } : undefined;
    return { width, band, settings: { ...settingsWith(steps), pairs } };
  });
}
