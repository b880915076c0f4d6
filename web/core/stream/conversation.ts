/** Two messages under one key, and what each party can work out from their ciphertexts. */
import type { Engine } from '../simulation/service.ts';
import { encrypt, keystreamOf, xor } from './cipher.ts';
import type { CipherInputs } from './cipher.ts';

export interface Encryption extends CipherInputs {
  message: Uint8Array;
  keystream: Uint8Array;
  ciphertext: Uint8Array;
}

export interface Conversation {
  first: Encryption;
  /** The second message, under the first one's nonce. */
  reused: Encryption;
  /** The second message, under the next nonce. */
  fresh: Encryption;
  /** Decryptions of the first ciphertext. Each is an encryption whose message is that ciphertext. */
  received: Encryption;
  /** With the key's last bit flipped. */
  misread: Encryption;
  /** The first message's length of keystream, under the next nonce. */
  nextKeystream: Uint8Array;
}

/** Adds one to the nonce as it is written, with its last byte lowest. */
export function nextNonce(nonce: Uint8Array): Uint8Array {
  const carryStops = nonce.findLastIndex((byte) => byte < 0xff);
  return nonce.map((byte, place) => (place >= carryStops ? byte + 1 : byte));
}

export async function encryptBoth(
  engine: Engine,
  inputs: CipherInputs,
  messages: readonly [Uint8Array, Uint8Array],
): Promise<Conversation> {
  const run = async (given: CipherInputs, message: Uint8Array): Promise<Encryption> => ({
    ...given,
    message,
    keystream: await keystreamOf(engine, given, message.length),
    ciphertext: await encrypt(engine, given, message),
  });
  const next = { ...inputs, nonce: nextNonce(inputs.nonce) };
  const key = inputs.key.with(-1, (inputs.key.at(-1) ?? 0) ^ 1);
  const first = await run(inputs, messages[0]);
  return {
    first,
    reused: await run(inputs, messages[1]),
    fresh: await run(next, messages[1]),
    received: await run(inputs, first.ciphertext),
    misread: await run({ ...inputs, key }, first.ciphertext),
    nextKeystream: await keystreamOf(engine, next, messages[0].length),
  };
}

/** What an eavesdropper reads by guessing one message's bytes from `start`. It needs no key. */
export function readByGuess(
  ciphertexts: readonly [Uint8Array, Uint8Array],
  guess: Uint8Array,
  start: number,
): Uint8Array {
  return xor(xor(...ciphertexts).subarray(start), guess);
}

/** Which message, from 0, has the guess at `start`, as far as both messages reach. It is -1 if neither has. */
export function holderOf(
  messages: readonly [Uint8Array, Uint8Array],
  guess: Uint8Array,
  start: number,
): number {
  const overlap = Math.min(messages[0].length, messages[1].length);
  const tried = guess.subarray(0, Math.max(0, overlap - start));
  if (tried.length === 0) return -1;
  return messages.findIndex((message) =>
    tried.every((byte, place) => message[start + place] === byte),
  );
}
