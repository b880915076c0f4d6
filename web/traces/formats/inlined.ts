/** WebAssembly imported with `?url&inline`, which loads alike in the page and in the command. */
import { fromBase64 } from '@exodus/bytes/base64.js';

export function inlinedBytes({ default: url }: { default: string }): Uint8Array {
  return fromBase64(url.slice(url.indexOf(',') + 1));
}
