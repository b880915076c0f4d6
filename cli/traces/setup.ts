/** The options of `traces`, checked against the design and turned into a setup. */
import type { Design } from '../../web/core/design.ts';
import { BLOCK_BYTES } from '../../web/core/simulation/stimulus.ts';
import {
  campaignsOf,
  DEFAULT_SETUP,
  modelsOf,
  requireScopeDesign,
} from '../../web/core/power/setup.ts';
import type { Campaign, Rounds, Setup } from '../../web/core/power/setup.ts';
import { MAX_FIELD_BYTES, VECTOR_SETUP } from '../../web/core/power/vector.ts';
import { counted } from '../../web/core/text/numbers.ts';
import { readAuthentication } from '../authentication.ts';
import { checkedStimulus } from '../plaintext.ts';

export interface SetupOptions extends Pick<
  Setup,
  'design' | 'model' | 'noise' | 'randomness' | 'seed'
> {
  campaign?: Campaign;
  rounds?: Rounds;
  ports?: boolean;
  key: string;
  nonce: string;
  counter: string;
  plaintext?: string;
  aad?: string;
  messages?: number;
}

type Particulars = Pick<Setup, 'campaign' | 'ports' | 'span' | 'fixed' | 'vector'>;

function forBlock(
  { id, cipher: { rounds } }: Design,
  options: SetupOptions,
  fixed: Setup['fixed'],
): Particulars {
  if (options.messages) throw new Error(`${id} does not authenticate, so it takes no --messages.`);
  const { first, last } = options.rounds ?? { first: 1, last: rounds };
  if (last > rounds) throw new Error(`--rounds goes up to ${last}, but ${id} has ${rounds}.`);
  if (fixed.message.length > BLOCK_BYTES)
    throw new Error(
      `The plaintext has ${counted(fixed.message.length, 'byte')}; a trace encrypts ${BLOCK_BYTES}.`,
    );
  const { campaign, ports } = DEFAULT_SETUP;
  return { campaign, ports, span: { kind: 'rounds', first, last }, fixed };
}

function forVector(
  { id }: Design,
  options: SetupOptions,
  fixed: Setup['fixed'],
  givenAad: Uint8Array,
): Particulars {
  if (options.rounds)
    throw new Error(`A trace of ${id} is whole messages, so it takes --messages, not --rounds.`);
  if (fixed.counter !== 1)
    throw new Error(
      `${id} starts each message at counter 1, as RFC 8439 does. Leave --counter out.`,
    );
  const { messages = VECTOR_SETUP.vector.messages } = options;
  const aad = options.aad === undefined ? VECTOR_SETUP.vector.aad : givenAad;
  const message = options.plaintext === undefined ? new Uint8Array(BLOCK_BYTES) : fixed.message;
  for (const [name, { length }] of Object.entries({ 'associated data': aad, plaintext: message })) {
    if (length > MAX_FIELD_BYTES)
      throw new Error(
        `The ${name} has ${counted(length, 'byte')}; the limit is ${MAX_FIELD_BYTES}.`,
      );
  }
  return { ...VECTOR_SETUP, vector: { messages, aad }, fixed: { ...fixed, message } };
}

export function setupOf(options: SetupOptions): Setup {
  const design = requireScopeDesign(options.design);
  const stimulus = checkedStimulus(
    { ...options, message: options.plaintext ?? '', encoding: 'hex' },
    'plaintext',
  );
  const authentication = readAuthentication(design, { aad: options.aad });
  const usual = authentication
    ? forVector(design, options, stimulus, authentication.aad)
    : forBlock(design, options, stimulus);
  const {
    model,
    noise,
    randomness,
    seed,
    campaign = usual.campaign,
    ports = usual.ports,
  } = options;
  if (!modelsOf(design).includes(model))
    throw new Error(
      `${design.id} switches too many gates for the model “${model}”. Choose from ${modelsOf(design).join(', ')}.`,
    );
  if (!campaignsOf(design).includes(campaign))
    throw new Error(
      `${design.id} has no campaign “${campaign}”. Choose from ${campaignsOf(design).join(', ')}.`,
    );
  return { ...usual, design: design.id, model, noise, randomness, seed, campaign, ports };
}
