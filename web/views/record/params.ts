import { useCallback } from 'react';
import { MAX_BUS_LATENCY, TAG_BYTES } from '../../core/simulation/aead.ts';
import { RFC_BLOCK_EXAMPLE } from '../../core/simulation/examples.ts';
import { asPlainHex, readText, TextProblem, toHex, wholeUpTo } from '../../core/text/hex.ts';
import type { Reading, Warn } from '../../core/text/hex.ts';
import { fixedBytes } from '../../core/simulation/stimulus.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { useAddress } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { choiceParam, integerParam, orNull, useParams } from '../../ui/params.ts';
import type { Param, Values } from '../../ui/params.ts';
import {
  CONTENT_TYPES,
  HEADER_BYTES,
  MAX_CONTENT_BYTES,
  MAX_SEQUENCE,
} from '../../core/tls/record.ts';
import { EXAMPLE_SEQUENCE } from '../../core/tls/delivery.ts';
import type { ContentType } from '../../core/tls/record.ts';

export const SCENE_IDS = ['record', 'tamper', 'tag', 'send', 'receive', 'bus'] as const;
export type SceneId = (typeof SCENE_IDS)[number];

/** Cycles a second in the circuit's scenes, and frames a second in those before. */
export const SPEEDS = [1, 2, 5, 15, 60, 300];
export const PACES = [0.25, 0.5, 1];
export const NO_FLIP = -1;
/** This flip turns the default content's “100” into “900”. */
export const DEFAULT_FLIP = 8 * (HEADER_BYTES + 'Transfer '.length) + 3;
/** Cycle values that stand for the start and the end of a run of any length. */
export const START = -(2 ** 16);
export const END = 2 ** 31 - 1;
export const OPENING_CYCLE = 1;

/** The bit to flip in a ciphertext of `length` bytes, counted along the record: `wanted`, if it is in there. */
export function ciphertextFlip(wanted: number, length: number): number {
  const isInside = (bit: number): boolean =>
    bit >= 8 * HEADER_BYTES && bit < 8 * (HEADER_BYTES + length);
  return [wanted, DEFAULT_FLIP].find(isInside) ?? 8 * HEADER_BYTES;
}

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

const RECORD_PARAMS = {
  scene: orNull(choiceParam('record', SCENE_IDS)),
  at: integerParam(0, 0, 99_999),
  pace: choiceParam(0.5, PACES),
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
  sequence: orNull(fieldParam('sequence', '1')),
  content: fieldParam('content', 'Transfer 100 euros'),
  type: choiceParam<ContentType>('application', Object.keys(CONTENT_TYPES) as ContentType[]),
};

export type RecordParams = Omit<Values<typeof RECORD_PARAMS>, 'scene' | 'sequence'> & {
  scene: SceneId;
  sequence: string;
};
export type SetRecordParams = (changes: Partial<RecordParams>, mode?: 'push' | 'replace') => void;

/** The key is not among them, since it comes along from any other view. */
const CIRCUIT_PARAMS = ['cycle', 'speed', 'flip', 'latency', 'iv', 'sequence', 'content', 'type'];

/** A link that names no scene, but sets up the record, is to the sender's circuit. */
export function sceneOf(query: Query): SceneId {
  const given = [...Object.keys(query), ...`${query.omitted},${query.example}`.split(',')];
  const usual = given.some((name) => CIRCUIT_PARAMS.includes(name)) ? 'send' : 'record';
  return RECORD_PARAMS.scene.parse(query.scene ?? '') ?? usual;
}

function usualSequence(scene: SceneId): string {
  return SCENE_IDS.indexOf(scene) < SCENE_IDS.indexOf('send') ? String(EXAMPLE_SEQUENCE) : '1';
}

/** Every change also writes the scene, so that no other parameter changes it, and keeps the record the same. */
export function useRecordParams(): [RecordParams, SetRecordParams] {
  const [params, set] = useParams(RECORD_PARAMS);
  const scene = useAddress(({ query }) => sceneOf(query));
  const sequence = params.sequence ?? usualSequence(scene);
  return [
    { ...params, scene, sequence },
    useCallback(
      (changes, mode) => {
        const next = { scene, sequence, ...changes };
        const isUsual = next.sequence === usualSequence(next.scene);
        set({ ...next, sequence: isUsual ? null : next.sequence }, mode);
      },
      [set, scene, sequence],
    ),
  ];
}
