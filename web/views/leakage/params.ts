import { choiceParam, flagParam, integerParam, listParam } from '../../ui/params.ts';
import { sampleTestOf } from '../../core/power/sampleLinks.ts';

export const PLOTS = ['orders', 'pairs', 'chi2', 'compare', 'halves', 'classes', 'growth'] as const;
export type Plot = (typeof PLOTS)[number];

export const sampleParam = (): ReturnType<typeof integerParam> => integerParam(-1, 0, 2 ** 40);

export const SAMPLES_PARAMS = {
  try: listParam([], (links) => links.every(sampleTestOf)),
  /** The user's own results are on screen too, so a reload must show them. */
  all: flagParam(),
};

/** The chosen pair, and the ends of the heat map's two axes. */
export const PAIR_PARAMS = {
  first: sampleParam(),
  second: sampleParam(),
  left: sampleParam(),
  right: sampleParam(),
  low: sampleParam(),
  high: sampleParam(),
};

/** Each default means “whatever suits the results”: the newest, its peak, all its samples. */
export const RESULT_PARAMS = {
  ...PAIR_PARAMS,
  plot: choiceParam('auto', ['auto', ...PLOTS]),
  result: integerParam(0, 1, 1000),
  order: choiceParam(0, [0, 1, 2, 3]),
  sample: sampleParam(),
  from: sampleParam(),
  to: sampleParam(),
};

/** These count samples, which another result may number differently. */
export const NO_PLACES = {
  ...{ sample: -1, from: -1, to: -1 },
  ...{ first: -1, second: -1, left: -1, right: -1, low: -1, high: -1 },
};
