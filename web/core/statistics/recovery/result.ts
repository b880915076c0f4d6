/** What a correlation attack is asked and what it finds, as plain data. */
import type { KeyOutcome, KeyReport, Target } from '../../../../build/statistics/statistics.js';
import { counted, formatNumber } from '../../text/numbers.ts';
import type { Preprocessed } from '../result.ts';
import type { Origin } from '../statistic.ts';

export type { KeyOutcome, Target };

export const TARGETS = ['chacha', 'aes-first-round', 'aes-last-round'] as const satisfies Target[];

export const TARGET_TITLES: Record<Target, string> = {
  chacha: 'ChaCha, first round',
  'aes-first-round': 'AES-128, first round',
  'aes-last-round': 'AES-128, last round',
};

export const OUTCOME_TITLES: Record<KeyOutcome, string> = {
  recovered: 'Key recovered',
  inconclusive: 'Inconclusive',
  'not-recovered': 'No key recovered',
};

export const keyBytesOf = (target: Target): number => (target === 'chacha' ? 32 : 16);

/** What the key is guessed in. */
export const partNounOf = (target: Target): string => (target === 'chacha' ? 'word' : 'byte');

export interface KeyResult extends KeyReport {
  /** For each part, its correlation at each sample. For AES, also the largest of any other guess. */
  curves: { guess: Float32Array; others: Float32Array }[];
  warnings: string[];
  preprocessed?: Preprocessed;
  origin?: Origin;
}

export function rankingText({ target, ranksKnownKey, guessCount }: KeyReport): string {
  const ranked = ranksKnownKey
    ? 'Ranks are those of the known key'
    : 'No key was given, so ranks are those of the final best guess';
  const guesses = formatNumber(guessCount);
  return target === 'chacha'
    ? `${ranked}. A word is ranked among the ${guesses} that differ from it in at most one byte, with the rest of the key given. The whole search needs more traces than that.`
    : `${ranked}, among ${guesses} guesses at all samples.`;
}

/** The number of traces from which every byte stays first. ChaCha's ranks do not show what a search needs. */
export function tracesToDisclosure(report: KeyReport): number | undefined {
  const { target, parts, checkpoints, outcome, ranksKnownKey } = report;
  if (target === 'chacha' || (outcome !== 'recovered' && !ranksKnownKey)) return undefined;
  const last = checkpoints.findLastIndex((_, at) => parts.some(({ ranks }) => ranks[at] !== 1));
  return checkpoints[last + 1];
}

export function disclosureText(report: KeyReport): string | undefined {
  const traces = tracesToDisclosure(report);
  return traces ? `All 16 bytes rank first from ${counted(traces, 'trace')} on.` : undefined;
}

/** How the guess compares with the known key, if one was given. */
export function comparisonText({ target, parts, ranksKnownKey }: KeyReport): string | undefined {
  if (!ranksKnownKey) return undefined;
  const right = parts.filter(({ correct }) => correct).length;
  return `The best guess matches the known key in ${right} of ${parts.length} ${partNounOf(target)}s.`;
}
