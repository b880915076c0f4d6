/** The four key bits of the first attack: the lowest of the key's last word. */
import type { DigitTest } from '../../../../build/attack/attack.js';
import { binary } from '../../bits.ts';
import { COLUMNS, wordsOf } from '../score.ts';
import { trialOf } from '../trials.ts';

export const TRIAL = trialOf('seq-pieces');
export const COLUMN = 3;
export const DIGIT_BITS = 4;
export const GUESSES = 2 ** DIGIT_BITS;
/** The carry out of the four bits decides whether a fifth flips. */
export const PREDICTED_BITS = DIGIT_BITS + 1;
/** How many traces are kept one by one, to be drawn. */
export const SHOWN_TRACES = 500;

export const digitText = (guess: number): string => binary(guess, DIGIT_BITS);

export function trueDigit(key: Uint8Array): number {
  return (wordsOf(key)[COLUMNS + COLUMN] ?? 0) % GUESSES;
}

/** The guesses, from the highest correlation down. */
export function ranking({ guesses }: DigitTest): { guess: number; correlation: number }[] {
  return guesses
    .map(({ correlation }, guess) => ({ guess, correlation }))
    .sort((left, right) => right.correlation - left.correlation);
}
