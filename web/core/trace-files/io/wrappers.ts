/** Bytes that are already in memory, and parts of other bytes. */
import { readAt } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Range } from '../container.ts';
import { endsEarly } from '../messages.ts';

export function memoryBytes(name: string, data: Uint8Array): Bytes {
  return {
    name,
    size: data.length,
    sequential: false,
    seekCost: 0,
    whole: data,
    readInto(target, offset) {
      const end = offset + target.length;
      if (end > data.length) return Promise.reject(endsEarly(name, end, data.length));
      target.set(data.subarray(offset, end));
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
}

/** Reading this much costs about as much as reading one byte. */
const SMALL_BYTES = 128 << 10;

/** Reads a small file once, where recognising and opening it would make many short reads. */
export async function heldIfSmall(source: Bytes): Promise<Bytes> {
  if (source.size >= SMALL_BYTES) return source;
  const data = await readAt(source, 0, source.size);
  const held = memoryBytes(source.name, data);
  // Only a file on disk has it, and those who use it may need Node.
  if (source.readNow)
    held.readNow = (target, offset) => target.set(data.subarray(offset, offset + target.length));
  held.close = () => source.close();
  return held;
}

/** Closing the slice closes its source. */
export function slicedBytes(source: Bytes, range: Range, name: string): Bytes {
  const size = range.end - range.start;
  function placeOf(target: Uint8Array, offset: number): number {
    if (offset + target.length > size) throw endsEarly(name, offset + target.length, size);
    return range.start + offset;
  }
  const readTransferring = source.readTransferring?.bind(source);
  const readNow = source.readNow?.bind(source);
  return {
    name,
    size,
    sequential: source.sequential,
    seekCost: source.seekCost,
    readInto: async (target, offset) => source.readInto(target, placeOf(target, offset)),
    readNow: readNow && ((target, offset) => readNow(target, placeOf(target, offset))),
    readTransferring:
      readTransferring &&
      (async (target, offset) => readTransferring(target, placeOf(target, offset))),
    close: () => source.close(),
  };
}

const BUFFER_BYTES = 1 << 20;

/** Buffers many short reads that are made one at a time and mostly move a little forward. */
export function bufferedBytes(source: Bytes): Bytes {
  let buffer: Uint8Array | undefined;
  let held = { start: 0, end: 0 };
  let lastEnd = 0;
  return {
    ...source,
    readTransferring: undefined,
    async readInto(target, offset) {
      const end = offset + target.length;
      const isNear = Math.abs(offset - lastEnd) <= (source.seekCost ?? 0);
      lastEnd = end;
      if (!buffer || offset < held.start || end > held.end) {
        if (!isNear || source.sequential || target.length > BUFFER_BYTES / 4 || end > source.size) {
          return source.readInto(target, offset);
        }
        buffer ??= new Uint8Array(Math.min(BUFFER_BYTES, source.size));
        const length = Math.min(buffer.length, source.size - offset);
        held = { start: 0, end: 0 };
        await source.readInto(buffer.subarray(0, length), offset);
        held = { start: offset, end: offset + length };
      }
      target.set(buffer.subarray(offset - held.start, end - held.start));
    },
  };
}

/** Returns a wrapper that keeps only the `count` most recently read `Bytes` open. */
export function limitOpen(count: number): (bytes: Bytes) => Bytes {
  const recent = new Set<Bytes>();
  return (bytes) => ({
    ...bytes,
    readTransferring: undefined,
    async readInto(target, offset) {
      recent.delete(bytes);
      const [oldest] = recent.add(bytes);
      if (oldest && recent.size > count && recent.delete(oldest)) await oldest.close();
      await bytes.readInto(target, offset);
    },
  });
}
