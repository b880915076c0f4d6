/** Marks the attack's guesses against the true key, which the attack itself never sees. */
import type { Guess, Piece } from '../../../build/attack/attack.js';
import { countOnes } from '../bits.ts';
import { range } from '../range.ts';

export const COLUMNS = 4;
const WORD_BITS = 32;
export const KEY_BITS = 2 * COLUMNS * WORD_BITS;

interface Rank {
  column: number;
  /** The true value's place among the guesses, from 1. A tie counts against it. */
  rank: number;
  guesses: number;
}

/** An attack after some number of traces. */
export interface Score {
  traces: number;
  /** The guessed key's eight words, and in each the bits that are wrong. */
  words: number[];
  wrong: number[];
  correctBits: number;
  ranks: Rank[];
  correlations: number[];
  tried: number;
}

/** The bytes of a key, in the order in which it is typed. ChaCha20 reads each word lowest byte first. */
export function keyOf(words: readonly number[]): Uint8Array {
  return Uint8Array.from(words.flatMap((word) => range(4).map((byte) => word >>> (8 * byte))));
}

export function wordsOf(key: Uint8Array): number[] {
  const bytes = new DataView(key.buffer, key.byteOffset);
  return range(2 * COLUMNS).map((word) => bytes.getUint32(4 * word, true));
}

function bitsOf(word: number): number[] {
  return range(WORD_BITS).filter((bit) => (word >>> bit) & 1);
}

function rankOf({ column, offset, masks, correlations }: Piece, key: number[]): Rank {
  const unknowns = [(key[column] ?? 0) + offset, key[column + COLUMNS] ?? 0];
  const truth = masks
    .flatMap((mask, which) => bitsOf(mask).map((bit) => ((unknowns[which] ?? 0) >>> bit) & 1))
    .reduce((guess, bit, place) => guess | (bit << place), 0);
  const rank = correlations.filter((other) => other >= (correlations[truth] ?? 0)).length;
  return { column, rank, guesses: correlations.length };
}

export function scoreOf(guess: Guess, trueKey: Uint8Array, traces: number): Score {
  const key = wordsOf(trueKey);
  const wrong = key.map((word, index) => (word ^ (guess.key[index] ?? 0)) >>> 0);
  return {
    traces,
    words: guess.key,
    wrong,
    correctBits: KEY_BITS - countOnes(wrong),
    ranks: guess.pieces.map((piece) => rankOf(piece, key)),
    correlations: guess.correlations,
    tried: guess.tried,
  };
}

/** The number of traces from which every bit has been right, if they all are at the end. */
export function recoveredAt(scores: readonly Score[]): number | undefined {
  const missed = scores.map(({ correctBits }) => correctBits < KEY_BITS).lastIndexOf(true);
  return scores[missed + 1]?.traces;
}
