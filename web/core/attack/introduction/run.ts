/** The attack's first scenes: four key bits, and then every piece of the key, from the same traces. */
import { Attack, DigitAttack } from '../../../../build/attack/attack.js';
import type { DigitTest, Guess, Prediction } from '../../../../build/attack/attack.js';
import type { Recorder } from '../../power/recorder.ts';
import { range } from '../../range.ts';
import { feed } from '../run.ts';
import { wordsOf } from '../score.ts';
import { methodOf, SEQUENTIAL_CYCLES } from '../trials.ts';
import { COLUMN, SHOWN_TRACES, TRIAL } from './digit.ts';

export interface FirstAttack {
  /** The cycle of a trace's first sample, and the one that the four bits are tested in. */
  firstCycle: number;
  cycle: number;
  /** Of the first traces. */
  predictions: (Prediction & { samples: number[] })[];
  /** After each of the numbers of traces asked for. */
  tests: DigitTest[];
  /** From all the traces. This attack is told nothing of the key. */
  whole: Guess;
}

/** Frees the recorder, which must have been opened with `setupOf`. `counts` must rise. */
export function runFirstAttack(
  recorder: Recorder,
  key: Uint8Array,
  counts: readonly number[],
): FirstAttack {
  const { description } = recorder;
  const { firstCycle, sampleCount } = description;
  const cycle = SEQUENTIAL_CYCLES.cAdd;
  const given = wordsOf(key)[COLUMN] ?? 0;
  const digit = new DigitAttack(COLUMN, given, cycle - firstCycle, sampleCount);
  const whole = new Attack(methodOf(TRIAL, description), sampleCount);
  try {
    const tests = counts.map((end, index) => {
      feed([digit, whole], recorder, { start: counts[index - 1] ?? 0, end });
      return digit.test();
    });
    const predictions = range(SHOWN_TRACES).flatMap((start) => {
      const prediction = digit.prediction(start);
      const [samples = []] = recorder.samples({ start, end: start + 1 });
      return prediction ? { ...prediction, samples: [...samples] } : [];
    });
    return { firstCycle, cycle, predictions, tests, whole: whole.guess() };
  } finally {
    for (const owner of [digit, whole, recorder]) owner.free();
  }
}
