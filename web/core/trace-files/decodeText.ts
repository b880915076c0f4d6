/** The one place where a user's bytes become text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/**
 * As a byte-order mark says, or else as UTF-8. What cannot be decoded becomes U+FFFD. A later part
 * of a file has no mark, so its reader passes the `encoding` that the file's start gave.
 */
export function decodeText(bytes: Uint8Array, encoding: Encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}
