/** The one place where a user's bytes become text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/**
 * Decodes as the byte-order mark says, or else as UTF-8. Invalid bytes become U+FFFD. A later part
 * of a file has no mark, so its reader passes the `encoding` found at the file's start.
 */
export function decodeText(bytes: Uint8Array, encoding: Encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}
