import { DEFAULT_SETUP, parseNoise } from '../../core/power/setup.ts';
import { choiceParam, integerParam } from '../../ui/params.ts';
import type { Param } from '../../ui/params.ts';
import { FEWEST_TRACES, MOST_TRACES } from '../../core/attack/conditions.ts';
import { TRIALS } from '../../core/attack/trials.ts';

/** Guesses a second. */
export const SPEEDS = [0.5, 1, 2, 5];
export const MOST_SEED = 2 ** 32 - 1;

const noiseParam: Param<number> = {
  fallback: DEFAULT_SETUP.noise,
  format: String,
  parse: parseNoise,
};

export const ATTACK_PARAMS = {
  target: choiceParam<string>(
    'seq-pieces',
    TRIALS.map(({ id }) => id),
  ),
  noise: noiseParam,
  traces: integerParam(20_000, FEWEST_TRACES, MOST_TRACES),
  seed: integerParam(DEFAULT_SETUP.seed, 0, MOST_SEED),
  /** The traces shown. By default the view follows the attacks as far as they have come. */
  at: integerParam(MOST_TRACES, 0, MOST_TRACES),
  speed: choiceParam<number>(2, SPEEDS),
};
