/** Reads evenly spaced runs of bytes, such as a window of each row, in the cheapest way. */
import type { Bytes } from '../bytes.ts';
import type { Scratch } from '../container.ts';
import { inParallel } from './concurrency.ts';

const WINDOW_BYTES = 4 << 20;
const SEEKS_AT_ONCE = 32;

export interface Lines {
  offset: number;
  count: number;
  length: number;
  /** Bytes from the start of one line (a run of bytes) to the start of the next. */
  stride: number;
}

export function newScratch(): Scratch {
  return { buffer: new ArrayBuffer(0) };
}

export function reserve(scratch: Scratch, length: number): Uint8Array<ArrayBuffer> {
  // A buffer that a failed read left detached has length 0.
  if (scratch.buffer.byteLength < Math.max(1, length)) scratch.buffer = new ArrayBuffer(length);
  return new Uint8Array(scratch.buffer, 0, length);
}

export async function readSpan(
  bytes: Bytes,
  scratch: Scratch,
  offset: number,
  length: number,
): Promise<Uint8Array> {
  const target = reserve(scratch, length);
  if (!bytes.readTransferring) {
    await bytes.readInto(target, offset);
    return target;
  }
  const filled = await bytes.readTransferring(target, offset);
  scratch.buffer = filled.buffer;
  return filled;
}

async function readThroughGaps(bytes: Bytes, target: Uint8Array, lines: Lines): Promise<void> {
  const { offset, count, length, stride } = lines;
  const perWindow = Math.ceil(WINDOW_BYTES / stride);
  const scratch = newScratch();
  for (let first = 0; first < count; first += perWindow) {
    const taken = Math.min(perWindow, count - first);
    const span = (taken - 1) * stride + length;
    const window = await readSpan(bytes, scratch, offset + first * stride, span);
    for (let line = 0; line < taken; line++) {
      target.set(window.subarray(line * stride, line * stride + length), (first + line) * length);
    }
  }
}

/** Returns the lines and their stride in the result, which keeps small gaps to avoid a copy. */
export async function readLines(
  bytes: Bytes,
  scratch: Scratch,
  lines: Lines,
): Promise<{ data: Uint8Array; stride: number }> {
  const { offset, count, length, stride } = lines;
  if (count === 0 || length === 0) return { data: new Uint8Array(), stride: length };
  const gap = stride - length;
  const span = (count - 1) * stride + length;
  const readsThrough = gap <= (bytes.seekCost ?? 0);
  if (count === 1 || gap <= length / 4 || (readsThrough && span <= WINDOW_BYTES)) {
    return { data: await readSpan(bytes, scratch, offset, span), stride };
  }
  const data = reserve(scratch, count * length);
  if (readsThrough) {
    await readThroughGaps(bytes, data, lines);
  } else {
    await inParallel(count, bytes.sequential ? 1 : SEEKS_AT_ONCE, (line) =>
      bytes.readInto(data.subarray(line * length, (line + 1) * length), offset + line * stride),
    );
  }
  return { data, stride: length };
}
