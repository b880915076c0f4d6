/** Helpers for the libraries that are loaded only when a file needs them. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { TraceError } from '../bytes.ts';

/** WebAssembly imported with `?url&inline`, which loads alike in the page and in the command. */
export function inlinedBytes({ default: url }: { default: string }): Uint8Array {
  return fromBase64(url.slice(url.indexOf(',') + 1));
}

export function notLoaded(file: string, reader: string, cause: unknown): TraceError {
  return new TraceError(`${file} needs the ${reader} reader, which did not load.`, { cause });
}
