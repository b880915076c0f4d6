/** The options of `traces`, checked against the design and turned into a setup. */
import { fieldBytes } from '../../hdl/catalogue/ciphers.ts';
import type { Design } from '../../web/core/design.ts';
import {
  defaultInputs,
  inputsOf,
  MAX_FIELD_BYTES,
  stimulusOf,
} from '../../web/core/power/inputs.ts';
import type { Inputs } from '../../web/core/power/inputs.ts';
import {
  campaignOf,
  defaultSetup,
  modelsOf,
  spanOf,
  takesRounds,
  takesVectors,
} from '../../web/core/power/setup.ts';
import type { Rounds, Setup } from '../../web/core/power/setup.ts';
import { toHex } from '../../web/core/text/hex.ts';
import { counted } from '../../web/core/text/numbers.ts';
import { readAuthentication } from '../authentication.ts';
import { checkedStimulus } from '../plaintext.ts';
import { hasOwnPorts } from '../../web/core/design.ts';
import { listed } from '../../web/core/text/listed.ts';
import { probeOf } from './probe.ts';
import type { ProbeOptions } from './probe.ts';

export interface SetupOptions
  extends Pick<Setup, 'model' | 'noise' | 'randomness' | 'seed'>, ProbeOptions {
  vary?: string;
  campaign?: string;
  rounds?: Rounds;
  ports?: boolean;
  key?: string;
  nonce?: string;
  counter: string;
  plaintext?: string;
  aad?: string;
  messages?: number;
}

function roundsOf(design: Design, { rounds: given }: SetupOptions): Rounds {
  const { id, cipher } = design;
  if (given && takesVectors(design))
    throw new Error(`A trace of ${id} is whole messages, so it takes --messages, not --rounds.`);
  if (given && !takesRounds(design))
    throw new Error(`${id} names no signal that counts its rounds, so it takes no --rounds.`);
  if (given && given.last > cipher.rounds)
    throw new Error(`--rounds goes up to ${given.last}, but ${id} has ${cipher.rounds}.`);
  return given ?? { first: 1, last: cipher.rounds };
}

function fixedOf(design: Design, options: SetupOptions): Inputs {
  const { id, cipher } = design;
  const usual = stimulusOf(defaultInputs(cipher));
  const { key = toHex(usual.key), nonce = toHex(usual.nonce), counter } = options;
  const { plaintext = toHex(usual.message) } = options;
  const { aad = usual.authentication && toHex(usual.authentication.aad) } = options;
  const text = { key, nonce, counter, message: plaintext, encoding: 'hex' } as const;
  const stimulus = {
    ...checkedStimulus(text, 'plaintext', false, cipher),
    authentication: readAuthentication(design, { aad }),
  };
  if (stimulus.counter !== 1 && !fieldBytes(cipher, 'counter'))
    throw new Error(
      `${id} starts each message at counter 1, as RFC 8439 does. Leave --counter out.`,
    );
  for (const [field, title, { length }] of [
    ['aad', 'associated data', stimulus.authentication?.aad ?? []],
    ['text', 'plaintext', stimulus.message],
  ] as const) {
    const exact = fieldBytes(cipher, field);
    const limit = exact ? `a trace encrypts ${exact}` : `the limit is ${MAX_FIELD_BYTES}`;
    if (length > (exact ?? MAX_FIELD_BYTES))
      throw new Error(`The ${title} has ${counted(length, 'byte')}; ${limit}.`);
  }
  return inputsOf(cipher, stimulus);
}

/** A core with its own ports has a campaign for each input, and one for all of them. */
function campaignVarying({ cipher }: Design, input: string): string {
  const found = cipher.campaigns.find(({ draws }) => draws.length === 1 && draws[0] === input);
  if (found) return found.name;
  const inputs = listed(cipher.fields.map(({ name }) => name));
  throw new Error(`--vary needs one of the bench file’s inputs: ${inputs || 'it has none'}.`);
}

export function setupOf(design: Design, options: SetupOptions): Setup {
  const usual = defaultSetup(design);
  const { model, noise, randomness, seed } = options;
  const probe = probeOf(options);
  if (hasOwnPorts(design)) {
    const { vary, campaign = vary === undefined ? usual.campaign : campaignVarying(design, vary) } =
      options;
    return {
      ...usual,
      model,
      noise,
      probe,
      randomness,
      seed,
      campaign: campaignOf({ design, campaign }).name,
    };
  }
  const { campaign = usual.campaign, ports = usual.ports, messages = usual.messages } = options;
  const [fixed, span] = [fixedOf(design, options), spanOf(design, roundsOf(design, options))];
  if (options.messages && !takesVectors(design))
    throw new Error(`${design.id} does not authenticate, so it takes no --messages.`);
  if (!modelsOf(design).includes(model))
    throw new Error(
      `${design.id} switches too many gates for the model “${model}”. Choose from ${modelsOf(design).join(', ')}.`,
    );
  const { name } = campaignOf({ design, campaign });
  return {
    design,
    model,
    noise,
    probe,
    randomness,
    ports,
    span,
    campaign: name,
    seed,
    fixed,
    messages,
  };
}
