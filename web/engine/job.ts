/** What to encrypt: from the text that a user typed to checked bytes. */
import { counted, formatNumber } from '../ui/numbers.ts';
import { fromHex, hexDigits, readText, TextProblem, wholeUpTo } from './hex.ts';

export const MAX_MESSAGE_BYTES = 64 * 1024;
export const BLOCK_BYTES = 64;
const COUNTER_VALUES = 2 ** 32;

export interface Job {
  key: Uint8Array;
  nonce: Uint8Array;
  counter: number;
  message: Uint8Array;
  masks?: Masks;
  backPressure?: BackPressure | undefined;
  authentication?: Authentication;
}

/** What a design that authenticates takes besides. */
export interface Authentication {
  aad: Uint8Array;
  /** If there is one, the message is ciphertext, to decrypt and check against it. */
  tag?: Uint8Array;
  /** The cycles that the bus master idles before each request. */
  busLatency?: number;
}

/** For a design with streams: in `percent` of cycles the host holds back data, and in as many it refuses ciphertext. */
export interface BackPressure {
  seed: number;
  percent: number;
}

export const MOST_STALL_PERCENT = 95;

/** What a masked design needs besides. They change its shares, and never its ciphertext. */
export interface Masks {
  seed: number;
  enabled: boolean;
}

export const DEFAULT_MASKS: Masks = { seed: 1, enabled: true };

export type Field = keyof Omit<JobText, 'encoding'>;

export interface JobText {
  key: string;
  nonce: string;
  counter: string;
  message: string;
  encoding: 'text' | 'hex';
}

export type Problems = Partial<Record<Field, string>>;
export type ParsedJob =
  { job: Job; problems?: undefined } | { job?: undefined; problems: Problems };

export function fixedBytes(text: string, length: number): Uint8Array {
  const digits = hexDigits(text);
  const missing = 2 * length - digits.length;
  if (missing === 0) return fromHex(digits);
  const difference = missing > 0 ? `${missing} missing` : `${formatNumber(-missing)} too many`;
  throw new TextProblem(
    `has ${counted(digits.length, 'hex digit')}; it needs ${2 * length} (${length} bytes): ${difference}`,
  );
}

export function oversizeProblem(length: number): string {
  return `has ${counted(length, 'byte')}; the limit is ${counted(MAX_MESSAGE_BYTES, 'byte')} (64 KiB)`;
}

export function messageBytes({
  message,
  encoding,
}: Pick<JobText, 'message' | 'encoding'>): Uint8Array {
  if (encoding === 'text') {
    const bytes = new TextEncoder().encode(message);
    if (bytes.length > MAX_MESSAGE_BYTES) throw new TextProblem(oversizeProblem(bytes.length));
    return bytes;
  }
  const digits = hexDigits(message);
  if (digits.length % 2 === 1) {
    throw new TextProblem(
      `has ${counted(digits.length, 'hex digit')}; it needs an even number, two for each byte`,
    );
  }
  if (digits.length > 2 * MAX_MESSAGE_BYTES)
    throw new TextProblem(oversizeProblem(digits.length / 2));
  return fromHex(digits);
}

export function blockCount(message: Uint8Array): number {
  return Math.ceil(message.length / BLOCK_BYTES);
}

/**
 * Checks every field, so that a form can show all its problems at once. A counter that `carries`
 * runs on into the nonce's first word, as the original ChaCha's does, and so may pass its last value.
 */
export function parseJob(text: JobText, messageName = 'message', carries = false): ParsedJob {
  const problems: Problems = {};
  function attempt<T>(field: Field, parse: () => T): T | undefined {
    const { value, problem } = readText(field === 'message' ? messageName : field, parse);
    if (problem) problems[field] = problem;
    return value;
  }
  const key = attempt('key', () => fixedBytes(text.key, 32));
  const nonce = attempt('nonce', () => fixedBytes(text.nonce, 12));
  const counter = attempt('counter', () =>
    Number(wholeUpTo(text.counter, BigInt(COUNTER_VALUES - 1))),
  );
  const message = attempt('message', () => messageBytes(text));

  const highWord = nonce ? new DataView(nonce.buffer, nonce.byteOffset).getUint32(0, true) : 0;
  const wraps = !carries || highWord === COUNTER_VALUES - 1;
  if (wraps && counter !== undefined && message && counter + blockCount(message) > COUNTER_VALUES) {
    const highest = formatNumber(COUNTER_VALUES - blockCount(message));
    problems.counter =
      `The counter would wrap, which repeats keystream: the ${messageName} has ` +
      `${counted(blockCount(message), 'block')}, so the counter can start at ${highest} at most.`;
    return { problems };
  }
  return key && nonce && counter !== undefined && message
    ? { job: { key, nonce, counter, message } }
    : { problems };
}
