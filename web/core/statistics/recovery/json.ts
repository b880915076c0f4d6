/** An attack's result as the command prints it and the page saves it. */
import { sampleInFiles } from '../axis.ts';
import { tracesToDisclosure } from './result.ts';
import type { KeyResult } from './result.ts';

export const KEY_FORMAT = 'chacha-lab-cpa';

const DIGITS = 6;

const rounded = (value: number): number => Number(value.toFixed(DIGITS));

export function keyJson(result: KeyResult, { curves = false } = {}): object {
  const { firstSample, sampleCount } = result;
  const curvesOf = (part: number): object => {
    const { guess = [], others = [] } = result.curves[part] ?? {};
    return {
      correlations: Array.from(guess, rounded),
      ...(others.length > 0 && { other_guesses: Array.from(others, rounded) }),
    };
  };
  return {
    format: KEY_FORMAT,
    version: 1,
    target: result.target,
    outcome: result.outcome,
    verdict: result.verdict,
    key: result.key ?? null,
    ...(result.target === 'aes-last-round' && { last_round_key: result.lastRoundKey ?? null }),
    verified: result.verified ?? null,
    model: result.model,
    polarity: result.inverted ? 'inverted' : 'normal',
    threshold: rounded(result.threshold),
    traces: result.traceCount,
    samples: { start: firstSample, end: firstSample + sampleCount },
    preprocessed: result.preprocessed ?? null,
    origin: result.origin ?? null,
    ranked: result.ranksKnownKey ? 'known key' : 'best guess',
    ranked_among: result.guessCount,
    checkpoints: result.checkpoints,
    first_from: tracesToDisclosure(result) ?? null,
    parts: result.parts.map(({ hex, sure, model, correlation, sample, correct, ranks }, part) => ({
      guess: hex,
      sure,
      correct: correct ?? null,
      model,
      sample,
      sample_in_files: sampleInFiles(sample, result.preprocessed),
      correlation: rounded(correlation),
      ranks,
      ...(curves && curvesOf(part)),
    })),
    notes: result.notes,
    warnings: result.warnings,
  };
}
