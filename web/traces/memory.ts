/** Bytes that are already in memory, and parts of other bytes. */
import type { Bytes } from './bytes.ts';
import type { Range } from './container.ts';
import { endsEarly } from './messages.ts';

export function memoryBytes(name: string, data: Uint8Array): Bytes {
  return {
    name,
    size: data.length,
    sequential: false,
    jumpCost: 0,
    readInto(target, offset) {
      const end = offset + target.length;
      if (end > data.length) return Promise.reject(endsEarly(name, end, data.length));
      target.set(data.subarray(offset, end));
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
}

/** Closing the slice closes its source. */
export function slicedBytes(source: Bytes, range: Range, name: string): Bytes {
  const size = range.end - range.start;
  function placeOf(target: Uint8Array, offset: number): number {
    if (offset + target.length > size) throw endsEarly(name, offset + target.length, size);
    return range.start + offset;
  }
  const readMoving = source.readMoving?.bind(source);
  return {
    name,
    size,
    sequential: source.sequential,
    jumpCost: source.jumpCost,
    readInto: async (target, offset) => source.readInto(target, placeOf(target, offset)),
    readMoving:
      readMoving && (async (target, offset) => readMoving(target, placeOf(target, offset))),
    close: () => source.close(),
  };
}
