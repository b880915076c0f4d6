/** The view's state in its link, and the experiments that it stands for. */
import { findDesign, requireDesign } from '../../core/catalogue.ts';
import { fromHex, toHex } from '../../core/text/hex.ts';
import { FIGURE_21, FIGURE_21_TRACES } from '../../core/figures/published/tvla.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import {
  CAMPAIGNS,
  DEFAULT_SETUP,
  MAX_TRACES,
  MODELS,
  parseNoise,
  parseRounds,
  SCOPE_DESIGNS,
  takesVectors,
} from '../../core/power/setup.ts';
import type { Campaign, FixedInputs, Model, Rounds } from '../../core/power/setup.ts';
import {
  MAX_FIELD_BYTES,
  MAX_MESSAGES,
  PAPER_TRACES,
  VECTOR_CAMPAIGNS,
  VECTOR_MODELS,
  VECTOR_SETUP,
} from '../../core/power/vector.ts';
import { hexParam } from '../../hardware/inputs/stimulusParams.ts';
import { choiceParam, flagParam, integerParam } from '../../ui/params.ts';
import type { Param, SetParams, Values } from '../../ui/params.ts';

export const ROUNDS = Math.min(...SCOPE_DESIGNS.map(({ cipher: { rounds } }) => rounds));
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
    SCOPE_DESIGNS.map(({ id }) => id),
  ),
  model: choiceParam(DEFAULT_SETUP.model, MODELS),
  campaign: choiceParam<Campaign>(DEFAULT_SETUP.campaign, CAMPAIGNS),
  rounds: roundsParam,
  noise: { fallback: DEFAULT_SETUP.noise, format: String, parse: parseNoise } as Param<number>,
  masks: choiceParam('on', ['on', 'off']),
  ports: flagParam(),
  traces: integerParam(FIGURE_21_TRACES, FEWEST_TRACES, MAX_TRACES),
  seed: integerParam(DEFAULT_SETUP.seed, 0, Number.MAX_SAFE_INTEGER),
  messages: integerParam(VECTOR_SETUP.vector.messages, 1, MAX_MESSAGES),
  aad: hexParam(toHex(VECTOR_SETUP.vector.aad), (bytes) => bytes <= MAX_FIELD_BYTES),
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

const SCOPE_PARAMS = { ...SETTING_PARAMS, ...SHOWN_PARAMS };

/** A design that takes test vectors has campaigns and defaults of its own. */
const VECTOR_SETTINGS: typeof SETTING_PARAMS = {
  ...SETTING_PARAMS,
  model: choiceParam<Model>(DEFAULT_SETUP.model, VECTOR_MODELS),
  campaign: choiceParam<Campaign>(VECTOR_SETUP.campaign, VECTOR_CAMPAIGNS),
  ports: { ...SETTING_PARAMS.ports, fallback: VECTOR_SETUP.ports },
  traces: { ...SETTING_PARAMS.traces, fallback: PAPER_TRACES },
};
const VECTOR_SCHEMAS = { settings: VECTOR_SETTINGS, all: { ...SCOPE_PARAMS, ...VECTOR_SETTINGS } };
const BLOCK_SCHEMAS = { settings: SETTING_PARAMS, all: SCOPE_PARAMS };

export function schemasOf(design: string | undefined): typeof BLOCK_SCHEMAS {
  return takesVectors(findDesign(design ?? '')) ? VECTOR_SCHEMAS : BLOCK_SCHEMAS;
}

export type Settings = Values<typeof SETTING_PARAMS>;
export type ScopeParams = Values<typeof SCOPE_PARAMS>;
export type SetScopeParams = SetParams<typeof SCOPE_PARAMS>;

/** Cycles belong to one design and one window. */
export const NO_CYCLES = { cycle: null, from: null, to: null };

/** The changes that open another design. Settings that mean something else there are dropped. */
export function opening(design: string, from: Settings): Partial<ScopeParams> {
  const schemas = schemasOf(from.design);
  const { model, campaign, ports, traces } = schemas.settings;
  const dropped = {
    model: model.fallback,
    campaign: campaign.fallback,
    ports: ports.fallback,
    traces: traces.fallback,
  };
  return { design, order: 0, ...NO_CYCLES, ...(schemasOf(design) !== schemas && dropped) };
}

export function experimentOf(
  design: string,
  { model, campaign, rounds, noise, masks, ports, traces, seed, messages, aad }: Settings,
  fixed: FixedInputs,
  order: Experiment['order'],
): Experiment {
  const randomness = masks === 'on' || !requireDesign(design).protection;
  const length = takesVectors(findDesign(design))
    ? { span: VECTOR_SETUP.span, vector: { messages, aad: fromHex(aad) } }
    : { span: { kind: 'rounds', ...rounds } as const };
  return {
    setup: { design, model, noise, randomness, ports, campaign, seed, fixed, ...length },
    count: traces,
    order,
  };
}
