/** One record from its sender to its receiver, by the reference cipher and with no hardware. */
import { TAG_BYTES } from '../simulation/aead.ts';
import type { Engine } from '../simulation/service.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { encrypt, keystreamOf } from '../stream/cipher.ts';
import { withFlip } from './record.ts';

/**
 * The example's sequence number. With 1, the keystream under the amount's first digit happens to
 * be zero, so that the digit would seem not to be encrypted.
 */
export const EXAMPLE_SEQUENCE = 2n;

/** What the receiver makes of a ciphertext. */
export interface Arrival {
  ciphertext: Uint8Array;
  /** What it decrypts to, whether or not the tag matches. */
  text: Uint8Array;
  /** The tag that the receiver computes. */
  tag: Uint8Array;
}

export interface Delivery {
  header: Uint8Array;
  keystream: Uint8Array;
  sent: Arrival;
  intact: Arrival;
  altered: Arrival;
}

/** `flip` is the bit of the ciphertext that `altered` has flipped. */
export async function deliver(engine: Engine, sending: Stimulus, flip: number): Promise<Delivery> {
  const { key, nonce, message } = sending;
  const header = sending.authentication?.aad ?? new Uint8Array();
  async function seal(text: Uint8Array): Promise<Arrival> {
    const sealed = await engine.referenceOutput('chacha-poly1305', 20, {
      key,
      nonce,
      aad: header,
      text,
    });
    return { text, ciphertext: sealed.slice(0, -TAG_BYTES), tag: sealed.slice(-TAG_BYTES) };
  }
  // Sealing what a ciphertext decrypts to gives that ciphertext again, and so its tag.
  const open = async (ciphertext: Uint8Array): Promise<Arrival> =>
    seal(await encrypt(engine, sending, ciphertext));
  const sent = await seal(message);
  return {
    header,
    keystream: await keystreamOf(engine, sending, message.length),
    sent,
    intact: await open(sent.ciphertext),
    altered: await open(withFlip(sent.ciphertext, flip)),
  };
}

/** The bytes in which the tag that the receiver computes differs from the one that was sent. */
export function differingBytes({ tag }: Arrival, sent: Arrival): number {
  return tag.filter((byte, place) => byte !== sent.tag[place]).length;
}
