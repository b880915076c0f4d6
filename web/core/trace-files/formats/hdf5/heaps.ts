/**
 * The library follows the links inside its heaps without checking that they advance, so a damaged
 * heap would make it loop for ever. Each heap is checked as the library reads it.
 */
import { viewOf } from '../../blocks.ts';

/** The library finds a heap with a read of at most this size. */
const SEARCHED_BYTES = 4096;
const MAX_HEAP_BYTES = 2 ** 26;
const GLOBAL_HEAP = 0x4c4f4347; // GCOL
const LOCAL_HEAP = 0x50414548; // HEAP
const HEADER_BYTES = 16;
const END_OF_FREE_LIST = 1;

/** Fewer bytes where the file ends. */
type Read = (offset: number, length: number) => DataView;

/** The library's lengths are 32 bits here, so it ignores their upper halves. */
const lengthAt = (view: DataView, at: number): number =>
  at + 4 <= view.byteLength ? view.getUint32(at, true) : 0;

function globalHeapStalls(read: Read, offset: number): boolean {
  const size = lengthAt(read(offset, HEADER_BYTES), 8);
  const heap = read(offset, Math.min(size, MAX_HEAP_BYTES));
  for (let at = HEADER_BYTES; at + HEADER_BYTES <= heap.byteLength;) {
    const length = lengthAt(heap, at + 8);
    const isFreeSpace = heap.getUint16(at, true) === 0;
    const step = (isFreeSpace ? length : HEADER_BYTES + Math.ceil(length / 8) * 8) | 0;
    if (step <= 0) return true;
    at += step;
  }
  return false;
}

function localHeapLoops(read: Read, offset: number, base: number): boolean {
  const header = read(offset, 2 * HEADER_BYTES);
  const address = lengthAt(header, 24) + lengthAt(header, 28) * 2 ** 32;
  const heap = read(base + address, Math.min(lengthAt(header, 8), MAX_HEAP_BYTES));
  const seen = new Set<number>();
  for (let at = lengthAt(header, 16); at !== END_OF_FREE_LIST; at = lengthAt(heap, at)) {
    if (at + HEADER_BYTES > heap.byteLength) break;
    if (seen.has(at)) return true;
    seen.add(at);
  }
  return false;
}

/**
 * The offset of a heap that starts in `data` and would loop for ever. Addresses count from `base`.
 */
export function findEndlessHeap(
  data: Uint8Array,
  offset: number,
  base: number,
  read: Read,
): number | undefined {
  if (data.length > SEARCHED_BYTES) return undefined;
  const view = viewOf(data);
  for (let at = 0; at + 8 <= data.length; at++) {
    const signature = view.getUint32(at, true);
    if (signature !== GLOBAL_HEAP && signature !== LOCAL_HEAP) continue;
    const endless =
      signature === GLOBAL_HEAP
        ? data[at + 4] === 1 && globalHeapStalls(read, offset + at)
        : data[at + 4] === 0 && localHeapLoops(read, offset + at, base);
    if (endless) return offset + at;
  }
  return undefined;
}
