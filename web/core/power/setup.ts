/** How the virtual oscilloscope is set up. A trace is a pure function of this and its number. */
import type { Model, Request, Span } from '../../../build/power/power.js';
import type { Campaign } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../design.ts';
import { defaultInputs } from './inputs.ts';
import type { Inputs } from './inputs.ts';
import { probeRequest } from './probe.ts';
import type { ProbeSettings } from './probe.ts';

export type { Model, Span };

export const MODELS = ['distance', 'weight', 'glitch'] as const satisfies Model[];

export const MAX_MESSAGES = 8;
export const DEFAULT_MESSAGES = 4;
export const MAX_TRACES = 100_000_000;
/** With more, the noise alone would reach the end of a 16-bit sample's range. */
export const MAX_NOISE = 5000;

export interface Rounds {
  first: number;
  last: number;
}

/** `2` is the first two rounds, and `3-4` the next two. */
export function parseRounds(text: string): Rounds | undefined {
  const [, first = 1, last = 0] = /^\s*(?:(\d+)\s*[-–]\s*)?(\d+)\s*$/.exec(text) ?? [];
  const rounds = { first: Number(first), last: Number(last) };
  return rounds.first >= 1 && rounds.first <= rounds.last ? rounds : undefined;
}

export function parseNoise(text: string): number | undefined {
  const isNumber = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim());
  return isNumber && Number(text) <= MAX_NOISE ? Number(text) : undefined;
}

export interface Setup {
  design: Design;
  model: Model;
  /** The standard deviation, in transitions. */
  noise: number;
  /** Without one, a sample is a cycle's count. */
  probe?: ProbeSettings | undefined;
  randomness: boolean;
  /** Counts the unmasked registers at the ports too. */
  ports: boolean;
  span: Span;
  /** The name of one of the cipher's campaigns. */
  campaign: string;
  seed: number;
  fixed: Inputs;
  /** In each trace. They are encrypted and decrypted in turn. */
  messages: number;
}

/** A trace of an authenticated cipher is a test vector of messages; of any other design, one block. */
export function takesVectors({ cipher }: Design): boolean {
  return cipher.authenticates;
}

/** Whether its traces can be cut to some of the rounds. */
export function takesRounds(design: Design): boolean {
  return !takesVectors(design) && design.trigger.rounds !== undefined;
}

export function spanOf(design: Design, rounds: Rounds): Span {
  return takesRounds(design) ? { kind: 'rounds', ...rounds } : { kind: 'whole' };
}

export function modelsOf({ trigger }: Design): Model[] {
  return MODELS.filter((model) => model !== 'glitch' || !trigger.tooLargeForGlitches);
}

export function campaignOf({ design, campaign }: Pick<Setup, 'design' | 'campaign'>): Campaign {
  const { campaigns } = design.cipher;
  const found = campaigns.find(({ name }) => name === campaign);
  if (found) return found;
  const choices = campaigns.map(({ name }) => name).join(', ');
  throw new Error(`${design.id} has no campaign “${campaign}”. Choose from ${choices}.`);
}

/** The defaults that every design shares. */
export const DEFAULT_SETUP = {
  model: 'distance',
  noise: 4,
  randomness: true,
  seed: 1,
} satisfies Partial<Setup>;

export const DEFAULT_ROUNDS: Rounds = { first: 1, last: 2 };

/** The experiment of the thesis's Figure 21, or that of Diehl et al. for an authenticated cipher. */
export function defaultSetup(design: Design): Setup {
  return {
    ...DEFAULT_SETUP,
    design,
    ports: takesVectors(design) || design.trigger.core.length === 0,
    span: spanOf(design, DEFAULT_ROUNDS),
    campaign: design.cipher.campaigns[0].name,
    fixed: defaultInputs(design.cipher),
    messages: takesVectors(design) ? DEFAULT_MESSAGES : 1,
  };
}

/** With nothing to draw, both classes would be the same, and even an unprotected design would pass. */
function checkDrawsSomething({ title, draws }: Campaign, fixed: Inputs): void {
  if (draws.length > 0 && draws.every((name) => fixed[name]?.length === 0))
    throw new Error(
      `The campaign “${title}” varies an input that is empty, so its two classes would be the same. ` +
        'Give that input at least one byte, or choose another campaign.',
    );
}

export function requestOf(setup: Setup): Request {
  const { design, probe, ...choices } = setup;
  const { cipher, protocol, trigger, findings } = design;
  const campaign = campaignOf(setup);
  checkDrawsSomething(campaign, setup.fixed);
  const leak = findings?.timingLeaks.find(({ input }) => !input || campaign.draws.includes(input));
  if (leak) throw new Error(`${leak.text} Its traces would not line up, so none is recorded.`);
  const ports = setup.ports || trigger.core.length === 0;
  const request = { ...choices, ports, cipher, protocol, trigger, campaign };
  return probe ? { ...request, probe: probeRequest(probe) } : request;
}
