/** The view's state in its link, and the experiments that it stands for. */
import { ROUNDS } from '../../../hdl/catalogue/ciphers.ts';
import { variantNote } from '../../../hdl/catalogue/designs/caesar/variantNotes.ts';
import { requireDesign } from '../../core/catalogue.ts';
import type { Design } from '../../core/design.ts';
import { fromHex, toHex } from '../../core/text/hex.ts';
import { FIGURE_21, FIGURE_21_TRACES } from '../../core/figures/published/tvla.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { DEFAULT_AAD, inputsOf, MAX_FIELD_BYTES } from '../../core/power/inputs.ts';
import {
  DEFAULT_MESSAGES,
  DEFAULT_ROUNDS,
  DEFAULT_SETUP,
  defaultSetup,
  MAX_MESSAGES,
  MAX_TRACES,
  modelsOf,
  parseNoise,
  parseRounds,
  spanOf,
  takesVectors,
} from '../../core/power/setup.ts';
import type { Model, Rounds } from '../../core/power/setup.ts';
import { DEFAULT_PROBE, parseProbeSetting, PROBE_SETTINGS } from '../../core/power/probe.ts';
import type { ProbeSettings } from '../../core/power/probe.ts';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { hexParam } from '../../hardware/inputs/stimulusParams.ts';
import { choiceParam, flagParam, integerParam, readParams } from '../../ui/params.ts';
import type { Param, SetParams, Values } from '../../ui/params.ts';
import { findListed } from '../../hardware/designs.ts';
import { takesMasks } from '../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../../core/design.ts';

export const FIGURE_DESIGNS = FIGURE_21.map(({ design }) => requireDesign(design));
/** Its choices and defaults serve for all three designs of Figure 21. */
export const PLAIN_DESIGN = requireDesign('comb-4qr');
/** What Diehl et al. record of each cipher. */
const VECTOR_TRACES = 2000;
export const FEWEST_TRACES = 20;
export const PLOTS = ['t', 'halves', 'power', 'growth'] as const;
export type Plot = (typeof PLOTS)[number];

export function roundsParam(most: number): Param<Rounds> {
  return {
    fallback: DEFAULT_ROUNDS,
    format: ({ first, last }) => `${first}-${last}`,
    parse: (text) => [parseRounds(text)].find((rounds) => rounds && rounds.last <= most),
  };
}

/** Null stands for the three designs of Figure 21. */
const designParam: Param<Design | null> = {
  fallback: null,
  format: (design) => design?.id ?? '',
  parse: findListed,
};

/** Null if the view should choose the cycle from the results. */
const cycleParam: Param<number | null> = {
  ...integerParam(0, -(2 ** 16), 2 ** 31 - 1),
  fallback: null,
  format: String,
};

/** What decides the traces. */
export interface Settings extends ProbeSettings {
  design: Design | null;
  model: Model;
  campaign: string;
  rounds: Rounds;
  noise: number;
  masks: 'on' | 'off';
  ports: boolean;
  traces: number;
  seed: number;
  messages: number;
  aad: string;
  /** Whether the probe's settings apply. */
  probe: boolean;
}

type SettingParams = { [Name in keyof Settings]: Param<Settings[Name]> };

const PROBE_PARAMS = Object.fromEntries(
  PROBE_SETTINGS.map((name) => [
    name,
    {
      fallback: DEFAULT_PROBE[name],
      format: String,
      parse: (text: string) => parseProbeSetting(name, text),
    },
  ]),
) as unknown as Pick<SettingParams, keyof ProbeSettings>;

function probeOf(settings: Settings): ProbeSettings | undefined {
  const chosen = PROBE_SETTINGS.map((name) => [name, settings[name]]);
  return settings.probe ? (Object.fromEntries(chosen) as ProbeSettings) : undefined;
}

function settingParams(design: Design): SettingParams {
  const { campaign, ports } = defaultSetup(design);
  const { traces, messages } = variantNote(design)?.recording ?? {
    traces: takesVectors(design) ? VECTOR_TRACES : FIGURE_21_TRACES,
    messages: DEFAULT_MESSAGES,
  };
  return {
    design: designParam,
    model: choiceParam(DEFAULT_SETUP.model, modelsOf(design)),
    campaign: choiceParam(
      campaign,
      design.cipher.campaigns.map(({ name }) => name),
    ),
    // A link may ask a reduced cipher for ChaCha20's rounds. The recording then says how many it has.
    rounds: roundsParam(Math.max(ROUNDS, design.cipher.rounds)),
    noise: { fallback: DEFAULT_SETUP.noise, format: String, parse: parseNoise },
    masks: choiceParam('on', ['on', 'off']),
    ports: { ...flagParam(), fallback: ports },
    traces: integerParam(traces, FEWEST_TRACES, MAX_TRACES),
    seed: integerParam(DEFAULT_SETUP.seed, 0, Number.MAX_SAFE_INTEGER),
    messages: integerParam(messages, 1, MAX_MESSAGES),
    aad: hexParam(toHex(DEFAULT_AAD), (bytes) => bytes <= MAX_FIELD_BYTES),
    probe: flagParam(),
    ...PROBE_PARAMS,
  };
}

export const SETTING_PARAMS = settingParams(PLAIN_DESIGN);

/** What decides how the traces are shown. */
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
  /** With a probe, the cursor is on a sample, and `from` and `to` count samples too. */
  sample: cycleParam,
  from: cycleParam,
  to: cycleParam,
};

type AllParams = SettingParams & typeof SHOWN_PARAMS;
export type OscilloscopeParams = Values<AllParams>;
export type SetOscilloscopeParams = SetParams<AllParams>;

/** The choices and defaults depend on the design. */
export function schemasOf(design: Design | null): { settings: SettingParams; all: AllParams } {
  const settings = settingParams(design ?? PLAIN_DESIGN);
  return { settings, all: { ...settings, ...SHOWN_PARAMS } };
}

/** Cycles belong to one design and one window. */
export const NO_CYCLES = { cycle: null, sample: null, from: null, to: null };

/** The changes that open another design. Settings that mean something else there are dropped. */
export function opening(design: Design | null, from: Settings): Partial<OscilloscopeParams> {
  const [left, opened] = [from.design ?? PLAIN_DESIGN, design ?? PLAIN_DESIGN];
  const { model, campaign, ports, traces } = readParams(schemasOf(left).settings, {}).values;
  const { rounds: most, name } = opened.cipher;
  const { first, last } = from.rounds;
  return {
    design,
    order: 0,
    ...NO_CYCLES,
    ...((name !== left.cipher.name || hasOwnPorts(opened)) && { model, campaign, ports, traces }),
    ...(!modelsOf(opened).includes(from.model) && { model }),
    ...(most > 0 && last > most && { rounds: { first: Math.min(first, most), last: most } }),
  };
}

export function experimentOf(
  design: Design,
  settings: Settings,
  stimulus: Stimulus,
  order: Experiment['order'],
): Experiment {
  const { model, campaign, rounds, noise, masks, ports, traces, seed, messages, aad } = settings;
  const setup = {
    probe: probeOf(settings),
    ...{ design, model, noise, ports, campaign, seed },
    randomness: masks === 'on' || !takesMasks(design.protocol),
    span: spanOf(design, rounds),
    fixed: inputsOf(design.cipher, { ...stimulus, authentication: { aad: fromHex(aad) } }),
    messages: takesVectors(design) ? messages : 1,
  };
  return { setup, count: traces, order };
}
