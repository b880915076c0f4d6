/** The view's state, as a link holds it. */
import { RFC_QUARTER_EXAMPLE } from '../../core/simulation/examples.ts';
import { wordHex } from '../../core/text/hex.ts';
import { choiceParam, integerParam } from '../../ui/params.ts';
import type { Param } from '../../ui/params.ts';

export const ROUND_COUNTS = [8, 12, 20] as const;
const STRIDES = ['operation', 'quarter', 'round'] as const;
export const SPEEDS = [0.5, 1, 2, 5, 20, 100] as const;

export type Stride = (typeof STRIDES)[number];

const wordsParam: Param<number[]> = {
  fallback: RFC_QUARTER_EXAMPLE,
  format: (words) => words.map(wordHex).join(','),
  parse: (text) =>
    /^[0-9a-f]{8}(,[0-9a-f]{8}){3}$/i.test(text)
      ? text.split(',').map((word) => parseInt(word, 16))
      : undefined,
};

export const PARAMS = {
  mode: choiceParam('block', ['quarter', 'block', 'diffusion']),
  rounds: choiceParam(20, ROUND_COUNTS),
  /** The operation, frame or round shown, depending on the mode. It is clamped to the last one. */
  at: integerParam(0, 0, 9999),
  step: choiceParam('operation', STRIDES),
  speed: choiceParam(1, SPEEDS),
  words: wordsParam,
  /** The input bit that diffusion flips. */
  word: integerParam(4, 0, 15),
  bit: integerParam(0, 0, 31),
  /** The word whose final steps are drawn in detail. */
  detail: integerParam(0, 0, 15),
};
