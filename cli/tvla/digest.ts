import type { Hash } from 'node:crypto';

type Content = string | Uint8Array | Float64Array;

/** Not an import, which would load Node's cryptography at every start. */
export const sha256 = (): Hash => process.getBuiltinModule('node:crypto').createHash('sha256');

export const digestOf = (content: Content): Buffer => sha256().update(content).digest();

/** Saved partial results hold these, so the method cannot change. */
export function shortDigest(...parts: Content[]): string {
  return digestOf(Buffer.concat(parts.map(digestOf))).toString('hex', 0, 8);
}
