/** A student's inputs. docs/reference/homework-files.md gives the derivation, and a test pins it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from '../../text/hex.ts';
import type { Values } from './placeholders.ts';
import { DERIVATION } from './schema.ts';
import type { DrawnValue } from './schema.ts';
import { studentKey } from './student.ts';

export interface Draw {
  /** What each `{name}` stands for. */
  values: Values;
  key: Uint8Array;
  nonce: Uint8Array;
  /** a, b, c and d. */
  words: number[];
  hiddenKey: Uint8Array;
  /** Decides the counters, nonces and noise of the hidden key's traces. */
  traceSeed: number;
}

export function digestOf(...parts: unknown[]): Uint8Array {
  return sha256(new TextEncoder().encode(JSON.stringify(parts)));
}

/** 48 bits, so that a remainder's bias is negligible. */
const numberOf = (digest: Uint8Array): number => parseInt(toHex(digest.subarray(0, 6)), 16);

function pick({ from = 0, to = 0, among }: DrawnValue, number: number): string | number {
  return among?.[number % among.length] ?? from + (number % (to - from + 1));
}

/** Each input has a hash of its own, so adding a value changes no other, and none tells of the hidden key. */
export function drawFor(values: readonly DrawnValue[], seed: string, student: string): Draw {
  const digest = (label: string): Uint8Array =>
    digestOf('chacha-lab homework', DERIVATION, seed, studentKey(student), label);
  const [key, nonce] = [digest('key'), digest('nonce').slice(0, 12)];
  const words = ['a', 'b', 'c', 'd'].map(
    (name) => [name, toHex(digest(name).slice(0, 4))] as const,
  );
  const own = values.map(
    (value) => [value.name, pick(value, numberOf(digest(value.name)))] as const,
  );
  return {
    values: { key: toHex(key), nonce: toHex(nonce), ...Object.fromEntries([...words, ...own]) },
    key,
    nonce,
    words: words.map(([, digits]) => parseInt(digits, 16)),
    hiddenKey: digest('hidden key'),
    traceSeed: numberOf(digest('trace seed')),
  };
}

/** For previews and checks. No real student has these inputs, since no seed has a space. */
export function sampleDraw(values: readonly DrawnValue[], student = 1): Draw {
  return drawFor(values, 'no seed', String(student));
}
