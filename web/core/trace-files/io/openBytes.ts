/** A user's file as `Bytes`. Nothing is opened until it is read. */
import { browserBytes } from './browserBytes.ts';
import { readAt } from '../bytes.ts';
import type { Bytes, FileRef } from '../bytes.ts';
import { diskBytes } from './diskBytes.ts';

/** A smaller file is read in slices, and the browser checks each slice for changes to the file. */
const SMALLEST_STREAMED_FILE = 256 << 10;

/**
 * Chromium refuses a file that has changed since it was chosen, but only as a read starts: a stream
 * that is already open goes on with the new bytes. So one more read starts as the file is closed.
 */
function checkedOnClose(bytes: Bytes): Bytes {
  return {
    ...bytes,
    async close() {
      await bytes.close();
      if (bytes.size >= SMALLEST_STREAMED_FILE) await readAt(bytes, 0, 1);
    },
  };
}

export function openBytes({ path, size, source }: FileRef): Promise<Bytes> {
  return Promise.resolve(
    typeof source === 'string'
      ? diskBytes(path, source, size)
      : checkedOnClose(browserBytes(path, source)),
  );
}
