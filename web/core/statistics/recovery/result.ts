/** What a correlation attack is asked and what it finds, as plain data. */
import type { KeyOutcome, KeyReport, Target } from '../../../../build/statistics/statistics.js';
import { counted, formatNumber } from '../../text/numbers.ts';
import { coveredText } from '../coverage.ts';
import type { Preprocessed, Tested } from '../result.ts';
import type { Origin } from '../statistic.ts';

export type { KeyOutcome, Target };

export const TARGETS = ['chacha', 'aes-first-round', 'aes-last-round'] as const satisfies Target[];

export const TARGET_TITLES: Record<Target, string> = {
  chacha: 'ChaCha, first round',
  'aes-first-round': 'AES-128, first round',
  'aes-last-round': 'AES-128, last round',
};

const OUTCOME_TITLES: Record<KeyOutcome, string> = {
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

/** Whether a key was recovered that is not the known one. */
export function contradictsKnownKey({ outcome, parts }: KeyReport): boolean {
  return outcome === 'recovered' && parts.some(({ correct }) => correct === false);
}

export function outcomeTitleOf(report: KeyReport): string {
  return contradictsKnownKey(report)
    ? 'Key differs from the known key'
    : OUTCOME_TITLES[report.outcome];
}

/** With no key, found or known, the best of the chance guesses would rank first. */
export const hasRanks = ({ key, ranksKnownKey }: KeyReport): boolean =>
  Boolean(key) || ranksKnownKey;

export function testedOf({
  firstSample,
  sampleCount,
  traceCount,
  preprocessed,
  origin,
}: KeyResult): Tested {
  const samples = { start: firstSample, end: firstSample + sampleCount };
  return { cutByAlignment: 0, ...origin, samples, traceCount, preprocessed, untestable: [] };
}

/** Which traces and samples were attacked, and after which steps. */
export function scopeText(result: KeyResult): string {
  return coveredText(testedOf(result), counted(result.traceCount, 'trace'));
}

/** What the terms in a model's name mean. */
export function modelText(target: Target, model: string, inverted: boolean): string {
  return [
    model.includes('weight') && 'A Hamming weight is the number of bits that are 1.',
    model.includes('distance') &&
      `A Hamming distance is the number of bits that change${model.includes('→') ? ' when the value after the arrow overwrites the one before it' : ''}.`,
    target === 'chacha' &&
      'a, b, c and d are the words of a quarter round, and c₁ and c₂ are c after its first and second updates.',
    inverted &&
      'Inverted means that the samples fall as that number rises, as when the probe is the other way round.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function rankingText(report: KeyReport): string {
  const { target, ranksKnownKey, guessCount } = report;
  if (!hasRanks(report))
    return 'No guess stands out and no key was given, so the ranks are those of guesses that lead by chance.';
  const ranked = ranksKnownKey
    ? 'Ranks are those of the known key'
    : 'No key was given, so ranks are those of the final best guess';
  const guesses = formatNumber(guessCount);
  return target === 'chacha'
    ? `${ranked}. A word is ranked among the ${guesses} that differ from it in at most one byte, with the rest of the key given. So a word reaches rank 1 with fewer traces than it takes to find it.`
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
export function comparisonText(report: KeyReport): string | undefined {
  const { target, parts, ranksKnownKey } = report;
  if (!ranksKnownKey || contradictsKnownKey(report)) return undefined;
  const right = parts.filter(({ correct }) => correct).length;
  return `The best guess matches the known key in ${right} of ${parts.length} ${partNounOf(target)}s.`;
}
