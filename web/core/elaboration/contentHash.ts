// `crypto.subtle` is missing where a site is served over plain HTTP.
import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from '../text/hex.ts';

const HASH_BYTES = 10;

/** Of plain data, followed by some bytes. */
export function contentHash(data: unknown, bytes: Uint8Array = new Uint8Array()): string {
  const text = new TextEncoder().encode(JSON.stringify(data));
  return toHex(sha256.create().update(text).update(bytes).digest().subarray(0, HASH_BYTES));
}
