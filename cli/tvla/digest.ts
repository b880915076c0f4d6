import { createHash } from 'node:crypto';

type Content = string | Uint8Array | Float64Array;

export const digestOf = (content: Content): Buffer => createHash('sha256').update(content).digest();

/** Saved partial results hold these, so the method cannot change. */
export function shortDigest(...parts: Content[]): string {
  return digestOf(Buffer.concat(parts.map(digestOf))).toString('hex', 0, 8);
}
