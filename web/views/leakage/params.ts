import { choiceParam, flagParam, integerParam, listParam } from '../../ui/params.ts';
import { SAMPLE_SETS } from '../../core/power/sampleSets.ts';

export const PLOTS = ['orders', 'compare', 'halves', 'classes', 'growth'] as const;
export type Plot = (typeof PLOTS)[number];

const sampleParam = (): ReturnType<typeof integerParam> => integerParam(-1, 0, 2 ** 40);

export const SAMPLES_PARAMS = {
  try: listParam([], (ids) => ids.every((id) => SAMPLE_SETS.some((set) => set.id === id))),
  /** The user's own results are on screen too, so a reload must show them. */
  all: flagParam(),
};

/** Each default means “whatever suits the results”: the newest, its peak, all its samples. */
export const RESULT_PARAMS = {
  plot: choiceParam('auto', ['auto', ...PLOTS]),
  result: integerParam(0, 1, 1000),
  order: choiceParam(0, [0, 1, 2, 3]),
  sample: sampleParam(),
  from: sampleParam(),
  to: sampleParam(),
};
