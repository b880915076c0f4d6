/** A file on disk, under Node. */
import type { Bytes } from '../bytes.ts';
import { endsEarly, unreadable } from '../messages.ts';

/** A shorter read is done synchronously, since Node's thread pool would cost more than it saves. */
const BLOCKING_BYTES = 128 << 10;

export function diskBytes(name: string, path: string, size: number): Bytes {
  // Not an import, which a bundler would follow into the site.
  const fs = process.getBuiltinModule('node:fs');
  const running = new Set<Promise<unknown>>();
  let descriptor: number | undefined;

  async function readInPool(file: number, target: Uint8Array, offset: number): Promise<number> {
    const readLater = process.getBuiltinModule('node:util').promisify(fs.read);
    const reading = readLater(file, target, 0, Math.min(target.length, 1 << 30), offset);
    running.add(reading);
    try {
      return (await reading).bytesRead;
    } finally {
      running.delete(reading);
    }
  }

  return {
    name,
    size,
    sequential: false,
    seekCost: 8 << 10,
    async readInto(target, offset) {
      const end = offset + target.length;
      if (end > size) throw endsEarly(name, end, size);
      try {
        for (let done = 0; done < target.length;) {
          descriptor ??= fs.openSync(path, 'r');
          const left = target.length - done;
          const count =
            left < BLOCKING_BYTES
              ? fs.readSync(descriptor, target, done, left, offset + done)
              : await readInPool(descriptor, target.subarray(done), offset + done);
          if (count === 0) throw endsEarly(name, end, fs.fstatSync(descriptor).size);
          done += count;
        }
      } catch (error) {
        throw unreadable(name, error);
      }
    },
    async close() {
      while (running.size > 0) await Promise.allSettled(running);
      if (descriptor !== undefined) fs.closeSync(descriptor);
      descriptor = undefined;
    },
  };
}
