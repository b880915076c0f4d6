/** A file on disk, under Node. */
import type { Bytes } from '../bytes.ts';
import { endsEarly, unreadable } from '../messages.ts';

/** Reads block the thread, so it stops this often to take its workers' messages. */
const BLOCKING_MS = 4;

let nextPauseMs = 0;

export async function pauseIfDue(): Promise<void> {
  if (process.uptime() * 1000 < nextPauseMs) return;
  await new Promise((resume) => process.getBuiltinModule('node:timers').setImmediate(resume));
  nextPauseMs = process.uptime() * 1000 + BLOCKING_MS;
}

/**
 * It reads in this thread. The system reads ahead anyway, and Node's thread pool would leave the
 * bytes in another core's cache.
 */
export function diskBytes(name: string, path: string, size: number): Bytes {
  // Not an import, which a bundler would follow into the site.
  const fs = process.getBuiltinModule('node:fs');
  let descriptor: number | undefined;

  function readNow(target: Uint8Array, offset: number): void {
    const end = offset + target.length;
    if (end > size) throw endsEarly(name, end, size);
    try {
      for (let done = 0; done < target.length;) {
        descriptor ??= fs.openSync(path, 'r');
        const length = Math.min(target.length - done, 1 << 30);
        const count = fs.readSync(descriptor, target, done, length, offset + done);
        if (count === 0) throw endsEarly(name, end, fs.fstatSync(descriptor).size);
        done += count;
      }
    } catch (error) {
      throw unreadable(name, error);
    }
  }

  return {
    name,
    size,
    sequential: false,
    seekCost: 8 << 10,
    readNow,
    async readInto(target, offset) {
      readNow(target, offset);
      await pauseIfDue();
    },
    close() {
      if (descriptor !== undefined) fs.closeSync(descriptor);
      descriptor = undefined;
      return Promise.resolve();
    },
  };
}
