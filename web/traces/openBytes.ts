/** A user's file as `Bytes`. Nothing is opened until it is read. */
import { browserBytes } from './browserBytes.ts';
import type { Bytes, FileRef } from './bytes.ts';
import { diskBytes } from './diskBytes.ts';

export function openBytes({ path, size, source }: FileRef): Promise<Bytes> {
  return Promise.resolve(
    typeof source === 'string' ? diskBytes(path, source, size) : browserBytes(path, source),
  );
}
