/** How the virtual oscilloscope is set up. A trace is a pure function of this and its number. */
import type { Campaign, Model, Request, Span, Trigger } from '../../../build/power/power.js';
import { DESIGNS, requireDesign } from '../catalogue.ts';
import type { Design } from '../design.ts';
import { RFC_BLOCK_EXAMPLE } from '../simulation/examples.ts';
import { fromHex } from '../text/hex.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { WATCHED } from './timeline.ts';
import { VECTOR_CAMPAIGNS, VECTOR_MODELS } from './vector.ts';
import type { Vector } from './vector.ts';

export type { Campaign, Model, Span };

export const MODELS = ['distance', 'weight', 'glitch'] as const satisfies Model[];
export const CAMPAIGNS = ['counter', 'key', 'control', 'attack'] as const satisfies Campaign[];

/** The ports that the oscilloscope can drive. */
const PROTOCOLS: readonly string[] = ['controlPort', 'tileLink'];
export const SCOPE_DESIGNS = DESIGNS.filter(({ protocol }) => PROTOCOLS.includes(protocol.kind));

function undriven(id: string): Error {
  return new Error(
    `The oscilloscope cannot drive the ports of ${id}. Choose from ${SCOPE_DESIGNS.map(({ id }) => id).join(', ')}.`,
  );
}

export function requireScopeDesign(id: string): Design {
  const design = requireDesign(id);
  if (!SCOPE_DESIGNS.includes(design)) throw undriven(id);
  return design;
}

/** A trace of an authenticated cipher is a test vector of messages; of any other design, one block. */
export function takesVectors(design: Design | undefined): boolean {
  return design?.cipher.authenticates === true;
}

export function campaignsOf(design: Design | undefined): readonly Campaign[] {
  return takesVectors(design) ? VECTOR_CAMPAIGNS : CAMPAIGNS;
}

export function modelsOf(design: Design | undefined): readonly Model[] {
  return takesVectors(design) ? VECTOR_MODELS : MODELS;
}

export const MAX_TRACES = 100_000_000;
/** Any more, and the noise alone would reach the end of a 16-bit sample's range. */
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

/** Outside a test vector, the message is cut, or padded with zeros, to one block. */
export type FixedInputs = Omit<Stimulus, 'masks'>;

export interface Setup {
  design: string;
  model: Model;
  /** The standard deviation, in transitions. */
  noise: number;
  randomness: boolean;
  /** Counts the unmasked registers at the ports too. */
  ports: boolean;
  span: Span;
  campaign: Campaign;
  seed: number;
  fixed: FixedInputs;
  vector?: Vector;
}

/** The experiment of Figure 21, but for the design. */
export const DEFAULT_SETUP = {
  model: 'distance',
  noise: 4,
  randomness: true,
  ports: false,
  span: { kind: 'rounds', first: 1, last: 2 },
  campaign: 'counter',
  seed: 1,
  fixed: {
    key: fromHex(RFC_BLOCK_EXAMPLE.key),
    nonce: fromHex(RFC_BLOCK_EXAMPLE.nonce),
    counter: Number(RFC_BLOCK_EXAMPLE.counter),
    message: new Uint8Array(),
  },
} satisfies Omit<Setup, 'design'>;

/** Where each input of one block lies in a row of `Recorder.inputs`. Numbers are little-endian. */
export const INPUT_COLUMNS = {
  key: { start: 0, end: 32 },
  counter: { start: 32, end: 36 },
  nonce: { start: 36, end: 48 },
  plaintext: { start: 48, end: 48 + BLOCK_BYTES },
  maskSeed: { start: 112, end: 120 },
};
export const INPUT_BYTES = INPUT_COLUMNS.maskSeed.end;

function fixedBytes({ key, nonce, counter, message }: FixedInputs): Uint8Array {
  const bytes = new Uint8Array(INPUT_COLUMNS.plaintext.end);
  bytes.set(key, INPUT_COLUMNS.key.start);
  new DataView(bytes.buffer).setUint32(INPUT_COLUMNS.counter.start, counter, true);
  bytes.set(nonce, INPUT_COLUMNS.nonce.start);
  bytes.set(message.subarray(0, BLOCK_BYTES), INPUT_COLUMNS.plaintext.start);
  return bytes;
}

export function triggerOf({ id, cipher: { rounds }, drawing }: Design): Trigger {
  if (!drawing || drawing.kind === 'pfau') throw undriven(id);
  if (drawing.kind === 'aead')
    return { rounds, roundSignals: [], instances: ['u_core'], watched: WATCHED, assumedLow: [] };
  const { roles } = drawing;
  const states = 'stages' in roles ? roles.stages : [roles.state];
  return {
    rounds,
    roundSignals: states.map(({ round }) => round),
    instances: ['u_block', 'u_masks'],
    watched: [],
    assumedLow: 'masks' in roles ? [roles.masks.zeroSeed] : [],
  };
}

export function requestOf({ design: id, fixed, vector, ...choices }: Setup): Request {
  const design = requireScopeDesign(id);
  return {
    ...choices,
    protocol: design.protocol,
    trigger: triggerOf(design),
    fixed: fixedBytes(fixed),
    vector: vector && { ...vector, plaintext: fixed.message },
  };
}
