/** The view's state in its link, and the experiments that it stands for. */
import { DESIGNS, requireDesign } from '../../hdl/catalogue.ts';
import { FIGURE_21, FIGURE_21_TRACES } from '../published/tvla.ts';
import type { Experiment } from '../scope/assess.ts';
import {
  CAMPAIGNS,
  DEFAULT_SETUP,
  MAX_TRACES,
  MODELS,
  parseNoise,
  parseRounds,
} from '../scope/setup.ts';
import type { FixedInputs, Rounds } from '../scope/setup.ts';
import { choiceParam, flagParam, integerParam } from '../ui/params.ts';
import type { Param, SetParams, Values } from '../ui/params.ts';

export const ROUNDS = Math.min(...DESIGNS.map(({ rounds }) => rounds));
export const FEWEST_TRACES = 20;
export const PLOTS = ['t', 'halves', 'power', 'growth'] as const;
export type Plot = (typeof PLOTS)[number];

const roundsParam: Param<Rounds> = {
  fallback: { first: DEFAULT_SETUP.span.first, last: DEFAULT_SETUP.span.last },
  format: ({ first, last }) => `${first}-${last}`,
  parse: (text) => [parseRounds(text)].find((rounds) => rounds && rounds.last <= ROUNDS),
};

/** Null leaves the choice to the results. */
const cycleParam: Param<number | null> = {
  ...integerParam(0, -(2 ** 16), 2 ** 31 - 1),
  fallback: null,
  format: String,
};

/** What decides the traces. */
export const SETTING_PARAMS = {
  /** None stands for the three of Figure 21. */
  design: choiceParam<string>(
    '',
    DESIGNS.map(({ id }) => id),
  ),
  model: choiceParam(DEFAULT_SETUP.model, MODELS),
  campaign: choiceParam(DEFAULT_SETUP.campaign, CAMPAIGNS),
  rounds: roundsParam,
  noise: { fallback: DEFAULT_SETUP.noise, format: String, parse: parseNoise } as Param<number>,
  masks: choiceParam('on', ['on', 'off']),
  ports: flagParam(),
  traces: integerParam(FIGURE_21_TRACES, FEWEST_TRACES, MAX_TRACES),
  seed: integerParam(DEFAULT_SETUP.seed, 0, Number.MAX_SAFE_INTEGER),
};

/** What is shown of them. */
export const SHOWN_PARAMS = {
  run: flagParam(),
  measured: flagParam(),
  /** The design of Figure 21 whose spike is being explained. */
  cause: choiceParam<string>(
    '',
    FIGURE_21.map(({ design }) => design),
  ),
  plot: choiceParam('t', PLOTS),
  order: choiceParam(0, [0, 1, 2, 3]),
  cycle: cycleParam,
  from: cycleParam,
  to: cycleParam,
};

export const SCOPE_PARAMS = { ...SETTING_PARAMS, ...SHOWN_PARAMS };

export type Settings = Values<typeof SETTING_PARAMS>;
export type ScopeParams = Values<typeof SCOPE_PARAMS>;
export type SetScopeParams = SetParams<typeof SCOPE_PARAMS>;

/** Cycles belong to one design and one window. */
export const NO_CYCLES = { cycle: null, from: null, to: null };

export function experimentOf(
  design: string,
  { model, campaign, rounds, noise, masks, ports, traces, seed }: Settings,
  fixed: FixedInputs,
  order: Experiment['order'],
): Experiment {
  const randomness = masks === 'on' || requireDesign(design).family !== 'masked';
  const span = { kind: 'rounds', ...rounds } as const;
  return {
    setup: { design, model, noise, randomness, ports, span, campaign, seed, fixed },
    count: traces,
    order,
  };
}
