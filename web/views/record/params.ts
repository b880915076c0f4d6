import { MAX_BUS_LATENCY, TAG_BYTES } from '../../core/simulation/aead.ts';
import { RFC_BLOCK_EXAMPLE } from '../../core/simulation/examples.ts';
import { asPlainHex, readText, TextProblem, toHex, wholeUpTo } from '../../core/text/hex.ts';
import type { Reading, Warn } from '../../core/text/hex.ts';
import { fixedBytes } from '../../core/simulation/stimulus.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { choiceParam, integerParam } from '../../ui/params.ts';
import type { Param, SetParams, Values } from '../../ui/params.ts';
import { CONTENT_TYPES, HEADER_BYTES, MAX_CONTENT_BYTES, MAX_SEQUENCE } from './tls.ts';
import type { ContentType } from './tls.ts';

export const SPEEDS = [1, 2, 5, 15, 60, 300];
export const NO_FLIP = -1;
/** This flip turns the default content's “100” into “900”. */
export const DEFAULT_FLIP = 8 * (HEADER_BYTES + 'Transfer '.length) + 3;
/** Cycle values that stand for the start and the end of a run of any length. */
export const START = -(2 ** 16);
export const END = 2 ** 31 - 1;
export const OPENING_CYCLE = 1;

function contentText(text: string): string {
  const { length } = new TextEncoder().encode(text);
  if (length <= MAX_CONTENT_BYTES) return text;
  throw new TextProblem(
    `has ${counted(length, 'byte')}; a record holds ${formatNumber(MAX_CONTENT_BYTES)}`,
  );
}

/** Each field's name in a sentence, and the function that normalises its text for a link. */
const FIELDS = {
  key: ['key', (text, warn) => toHex(fixedBytes(text, 32, warn))],
  iv: ['IV', (text, warn) => toHex(fixedBytes(text, 12, warn))],
  sequence: ['sequence number', (text) => String(wholeUpTo(text, MAX_SEQUENCE))],
  content: ['content', contentText],
} satisfies Record<string, [name: string, clean: (text: string, warn?: Warn) => string]>;
export type TextField = keyof typeof FIELDS;

export function readField(field: TextField, text: string, warn?: Warn): Reading<string> {
  const [name, clean] = FIELDS[field];
  return readText(name, () => clean(text, warn));
}

function fieldParam(field: TextField, fallback: string): Param<string> {
  return {
    fallback,
    format: (text) => text,
    parse: (text) => readField(field, text, asPlainHex).value,
  };
}

const wholeCycle = integerParam(OPENING_CYCLE, START, END);
const NAMED_CYCLES = [
  ['start', START],
  ['end', END],
] as const;

export const RECORD_PARAMS = {
  scene: choiceParam('send', ['send', 'receive', 'bus']),
  cycle: {
    fallback: wholeCycle.fallback,
    parse: (text: string) =>
      NAMED_CYCLES.find(([name]) => name === text)?.[1] ?? wholeCycle.parse(text),
    format: (cycle: number) =>
      NAMED_CYCLES.find(([, named]) => named === cycle)?.[0] ?? String(cycle),
  },
  speed: choiceParam(5, SPEEDS),
  flip: integerParam(NO_FLIP, NO_FLIP, 8 * (HEADER_BYTES + MAX_CONTENT_BYTES + 1 + TAG_BYTES) - 1),
  latency: integerParam(0, 0, MAX_BUS_LATENCY),
  key: fieldParam('key', RFC_BLOCK_EXAMPLE.key),
  iv: fieldParam('iv', RFC_BLOCK_EXAMPLE.nonce),
  sequence: fieldParam('sequence', '1'),
  content: fieldParam('content', 'Transfer 100 euros'),
  type: choiceParam<ContentType>('application', Object.keys(CONTENT_TYPES) as ContentType[]),
};

export type RecordParams = Values<typeof RECORD_PARAMS>;
export type SetRecordParams = SetParams<typeof RECORD_PARAMS>;
