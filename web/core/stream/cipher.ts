/** ChaCha20 as its user sees it: a keystream, and XOR. */
import type { Engine } from '../simulation/service.ts';
import type { Stimulus } from '../simulation/stimulus.ts';

export type CipherInputs = Pick<Stimulus, 'key' | 'nonce' | 'counter'>;

const ROUNDS = 20;

/** It also decrypts. */
export async function encrypt(
  engine: Engine,
  { key, nonce, counter }: CipherInputs,
  message: Uint8Array,
): Promise<Uint8Array> {
  return engine.referenceEncrypt({ key, nonce, counter, message }, ROUNDS);
}

export function keystreamOf(
  engine: Engine,
  inputs: CipherInputs,
  length: number,
): Promise<Uint8Array> {
  return encrypt(engine, inputs, new Uint8Array(length));
}

/** As long as the shorter of the two. */
export function xor(one: Uint8Array, other: Uint8Array): Uint8Array {
  return one.slice(0, other.length).map((byte, place) => byte ^ (other[place] ?? 0));
}
