/** The authenticated cipher's campaign, after Diehl et al.: each trace is a test vector of messages. */
import { fromHex } from '../text/hex.ts';
import type { Campaign, Model, Setup } from './setup.ts';

// prettier-ignore
export const VECTOR_CAMPAIGNS = ['vector', 'nonce', 'aad', 'message', 'key', 'control'] as const satisfies Campaign[];

/** With glitches, a message of one byte already passes the limit on a program's length. */
export const VECTOR_MODELS = ['distance', 'weight'] as const satisfies Model[];

export const MAX_MESSAGES = 8;
/** Of a message's associated data, and of its text. */
export const MAX_FIELD_BYTES = 128;
/** What the paper records of each cipher. */
export const PAPER_TRACES = 2000;

/** Messages are encrypted and decrypted in turn. Their plaintext is the setup's fixed message. */
export interface Vector {
  messages: number;
  aad: Uint8Array;
}

/** What differs from the usual setup. The associated data is that of RFC 8439, section 2.8.2. */
export const VECTOR_SETUP = {
  campaign: 'vector',
  ports: true,
  span: { kind: 'whole' },
  vector: { messages: 4, aad: fromHex('50515253c0c1c2c3c4c5c6c7') },
} satisfies Partial<Setup>;

export interface VectorMessage {
  key: Uint8Array;
  nonce: Uint8Array;
  aad: Uint8Array;
  /** Ciphertext if there is a tag, and otherwise plaintext. */
  text: Uint8Array;
  tag: Uint8Array | undefined;
}

/** Reads a row of `Recorder.inputs`, in which each field is padded to whole words. */
export function messagesOf(row: Uint8Array, { vector, fixed }: Setup): VectorMessage[] {
  let at = 0;
  function field(length: number): Uint8Array {
    const start = at;
    at += 4 * Math.ceil(length / 4);
    return row.subarray(start, start + length);
  }
  const key = field(32);
  return Array.from({ length: vector?.messages ?? 0 }, (_, index) => {
    const [nonce, aad] = [field(12), field(vector?.aad.length ?? 0)];
    const [text, tag] = [field(fixed.message.length), field(16)];
    return { key, nonce, aad, text, tag: index % 2 === 1 ? tag : undefined };
  });
}
