/** A stimulus is what a design is given to encrypt. This reads one from the text that a user typed. */
import { chacha, fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { counted, formatNumber } from '../text/numbers.ts';
import { fromHex, hexDigits, readText, TextProblem, toHex, wholeUpTo } from '../text/hex.ts';
import type { Warn } from '../text/hex.ts';

export const MAX_MESSAGE_BYTES = 64 * 1024;
export const BLOCK_BYTES = 64;
const COUNTER_VALUES = 2 ** 32;

export interface Stimulus {
  key: Uint8Array;
  nonce: Uint8Array;
  counter: number;
  message: Uint8Array;
  masks?: Masks;
  backPressure?: BackPressure | undefined;
  authentication?: Authentication;
  /** For a core with its own ports, in place of its fixed class's. Of the message it takes only the length. */
  inputs?: Record<string, Uint8Array>;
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
interface BackPressure {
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

export type Field = keyof Omit<StimulusText, 'encoding'>;

export interface StimulusText {
  key: string;
  nonce: string;
  counter: string;
  message: string;
  encoding: 'text' | 'hex';
}

export type Problems = Partial<Record<Field, string>>;
export type WarnOfField = (warning: string, field: Field) => void;
export type ParsedStimulus =
  { stimulus: Stimulus; problems?: undefined } | { stimulus?: undefined; problems: Problems };

/** What a wrong length may mean, given the bytes. */
type Hint = (bytes: Uint8Array) => string | undefined;

const otherKey: Hint = ({ length }) =>
  length === 16
    ? 'The original ChaCha’s 128-bit keys use other constants, so no 32-byte key gives their keystream'
    : undefined;

const otherNonce: Hint = (bytes) => {
  if (bytes.length === 8) {
    return (
      'This is the original ChaCha’s layout, a 64-bit nonce and a 64-bit counter. ' +
      `For the same keystream in RFC 8439’s layout, put four zero bytes in front: 00000000${toHex(bytes)}`
    );
  }
  if (bytes.length === 16) {
    const counter = new DataView(bytes.buffer).getUint32(0, true);
    return `OpenSSL’s 16-byte IV starts with the counter. For such an IV, give the counter ${counter} and the nonce ${toHex(bytes.subarray(4))}`;
  }
  if (bytes.length !== 24) return undefined;
  return (
    'A 24-byte nonce is XChaCha20’s. Derive a key from its first 16 bytes with HChaCha20, ' +
    `and give that key with the nonce 00000000${toHex(bytes.subarray(16))}`
  );
};

export function fixedBytes(text: string, length: number, warn?: Warn, hint?: Hint): Uint8Array {
  const digits = hexDigits(text, { bytes: length, warn });
  const missing = 2 * length - digits.length;
  if (missing === 0) return fromHex(digits);
  const difference = missing > 0 ? `${missing} missing` : `${formatNumber(-missing)} too many`;
  const problem = `has ${counted(digits.length, 'hex digit')}; it needs ${2 * length} (${length} bytes): ${difference}`;
  const advice = digits.length % 2 === 0 ? hint?.(fromHex(digits)) : undefined;
  throw new TextProblem(advice ? `${problem}. ${advice}` : problem);
}

export function oversizeProblem(length: number): string {
  return `has ${counted(length, 'byte')}; the limit is ${counted(MAX_MESSAGE_BYTES, 'byte')} (64 KiB)`;
}

export function messageBytes(
  { message, encoding }: Pick<StimulusText, 'message' | 'encoding'>,
  warn?: Warn,
): Uint8Array {
  if (encoding === 'text') {
    const bytes = new TextEncoder().encode(message);
    if (bytes.length > MAX_MESSAGE_BYTES) throw new TextProblem(oversizeProblem(bytes.length));
    return bytes;
  }
  const digits = hexDigits(message, { bytes: 'whole', warn });
  if (digits.length % 2 === 1) {
    throw new TextProblem(
      `has ${counted(digits.length, 'hex digit')}; it needs an even number, two for each byte`,
    );
  }
  if (digits.length > 2 * MAX_MESSAGE_BYTES)
    throw new TextProblem(oversizeProblem(digits.length / 2));
  return fromHex(digits);
}

function blockCount(message: Uint8Array): number {
  return Math.ceil(message.length / BLOCK_BYTES);
}

/**
 * Checks every field, so that a form can show all its problems at once. A counter that `carries`
 * runs on into the nonce's first word, as the original ChaCha's does, and so may pass its last value.
 * With `warn`, hex that could also be read another way is accepted, and not a problem.
 */
export function parseStimulus(
  text: StimulusText,
  messageName = 'message',
  carries = false,
  warn?: WarnOfField,
  cipher: Cipher = chacha(),
): ParsedStimulus {
  const problems: Problems = {};
  function attempt<T>(field: Field, parse: (warn?: Warn) => T): T | undefined {
    const name = field === 'message' ? messageName : field;
    const { value, problem } = readText(name, () =>
      parse(warn && ((doubt) => warn(`The ${name} ${doubt}.`, field))),
    );
    if (problem) problems[field] = problem;
    return value;
  }
  const sized = (field: 'key' | 'nonce', hint: Hint): Uint8Array | undefined =>
    attempt(field, (doubt) => {
      const length = fieldBytes(cipher, field) ?? 0;
      // The hints are about ChaCha's variants.
      return fixedBytes(text[field], length, doubt, hasOtherCipher({ cipher }) ? undefined : hint);
    });
  const [key, nonce] = [sized('key', otherKey), sized('nonce', otherNonce)];
  const counter = attempt('counter', () =>
    Number(wholeUpTo(text.counter, BigInt(COUNTER_VALUES - 1))),
  );
  const message = attempt('message', (doubt) => messageBytes(text, doubt));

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
    ? { stimulus: { key, nonce, counter, message } }
    : { problems };
}
