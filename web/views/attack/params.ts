import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { findDesign } from '../../core/catalogue.ts';
import { titleWithId } from '../../core/designNames.ts';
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

const targetParam: Param<string> = {
  ...choiceParam<string>(
    'seq-pieces',
    TRIALS.map(({ id }) => id),
  ),
  explain(id) {
    const design = findDesign(id);
    if (!design) return undefined;
    return hasOtherCipher(design)
      ? `${titleWithId(design)} is not ChaCha, and these attacks predict ChaCha’s first round. The first attack is shown instead.`
      : `This link names the design ${titleWithId(design)}, where it needs one of the attacks in the list. The first attack is shown instead.`;
  },
};

export const ATTACK_PARAMS = {
  target: targetParam,
  noise: noiseParam,
  traces: integerParam(20_000, FEWEST_TRACES, MOST_TRACES),
  seed: integerParam(DEFAULT_SETUP.seed, 0, MOST_SEED),
  /** The traces shown. By default the view follows the attacks as far as they have come. */
  at: integerParam(MOST_TRACES, 0, MOST_TRACES),
  speed: choiceParam<number>(2, SPEEDS),
};
