/** Deflated data as `Bytes`, decompressed as it is read. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Range } from '../container.ts';
import { endsEarly } from '../messages.ts';
import { serialQueue } from './concurrency.ts';

/** Deflate cannot compress by more than this. */
const LARGEST_RATIO = 1032;
/** The first chunk is small, since most streams are opened only for their header. */
const FIRST_CHUNK_BYTES = 4 << 10;
const CHUNK_BYTES = 64 << 10;
const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

export interface Inflater {
  /** Undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  cancel(): Promise<void>;
}

/** Feeds the decompressor only while it has nothing to give, since Node's would buffer far ahead. */
export function inflater(format: CompressionFormat, input: AsyncIterator<Uint8Array>): Inflater {
  const stream = new DecompressionStream(format);
  const writer = stream.writable.getWriter();
  const reader = stream.readable.getReader();
  let feeding: Promise<'fed'> | undefined;
  let allFed = false;

  async function feed(): Promise<'fed'> {
    const chunk = await input.next();
    allFed = chunk.done === true;
    await (chunk.done ? writer.close() : writer.write(chunk.value as Uint8Array<ArrayBuffer>));
    feeding = undefined;
    return 'fed';
  }

  return {
    async next() {
      const output = reader.read();
      while (!allFed) {
        // Takes any output that is already waiting before it feeds more input.
        let first = await Promise.race([output, Promise.resolve('fed' as const)]);
        if (first === 'fed') first = await Promise.race([output, (feeding ??= feed())]);
        if (first !== 'fed') break;
      }
      return (await output).value;
    },
    cancel: () => reader.cancel().catch(() => undefined),
  };
}

export async function* chunksOf(source: Bytes, range: Range): AsyncGenerator<Uint8Array> {
  for (let at = range.start, length = FIRST_CHUNK_BYTES; at < range.end; length = CHUNK_BYTES) {
    yield await readAt(source, at, Math.min(length, range.end - at));
    at += length;
  }
}

/** Wraps a ZIP member as gzip, which has the same CRC-32, so that the decompressor verifies it. */
async function* asGzip(
  chunks: AsyncIterable<Uint8Array>,
  crc32: number,
  size: number,
): AsyncGenerator<Uint8Array> {
  yield Uint8Array.from(GZIP_HEADER);
  yield* chunks;
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, crc32, true);
  trailer.setUint32(4, size % 2 ** 32, true);
  yield new Uint8Array(trailer.buffer);
}

/**
 * Without a `size`, the result reports the most that the data could inflate to, and reading past
 * the true end throws. Checksums are verified on reading the last byte. Closing leaves `source`
 * open.
 */
export function inflatedBytes(
  source: Bytes,
  range: Range,
  size: number | undefined,
  wrapping: 'raw' | 'zlib',
  name: string,
  crc32?: number,
): Bytes {
  if (range.end > source.size) throw endsEarly(name, range.end, source.size);
  const stored = range.end - range.start;
  if (size !== undefined && size > stored * LARGEST_RATIO) {
    throw new TraceError(
      `${name} is damaged: it claims ${counted(size, 'byte')}, more than its ${formatNumber(stored)} compressed bytes can hold.`,
    );
  }
  function start(): Inflater {
    const chunks = chunksOf(source, range);
    if (wrapping === 'zlib') return inflater('deflate', chunks);
    if (crc32 === undefined || size === undefined) return inflater('deflate-raw', chunks);
    return inflater('gzip', asGzip(chunks, crc32, size));
  }

  return streamedBytes(name, size, start, stored * LARGEST_RATIO);
}

/** The output of the inflater that `start` makes. Without a `size`, it reports `most` bytes. */
export function streamedBytes(
  name: string,
  size: number | undefined,
  start: () => Inflater,
  most = 0,
): Bytes {
  const enqueue = serialQueue();
  let stream: Inflater | undefined;
  let chunk: Uint8Array = new Uint8Array();
  let chunkStart = 0;

  async function stop(): Promise<void> {
    await stream?.cancel();
    stream = undefined;
    chunk = new Uint8Array();
    chunkStart = 0;
  }

  async function fill(target: Uint8Array, offset: number): Promise<void> {
    const end = offset + target.length;
    if (size !== undefined && end > size) throw endsEarly(name, end, size);
    if (offset < chunkStart) await stop();
    stream ??= start();
    for (let at = offset; at < end;) {
      const chunkEnd = chunkStart + chunk.length;
      if (at < chunkEnd) {
        target.set(chunk.subarray(at - chunkStart, end - chunkStart), at - offset);
        at = chunkEnd;
        continue;
      }
      const next = await stream.next();
      if (!next) throw endsEarly(name, size ?? end, chunkEnd);
      [chunk, chunkStart] = [next, chunkEnd];
    }
    if (end === size && (chunkStart + chunk.length > size || (await stream.next()))) {
      throw new TraceError(`${name} is damaged: it holds more than its ${counted(size, 'byte')}.`);
    }
  }

  return {
    name,
    size: size ?? most,
    sequential: true,
    seekCost: Infinity,
    readInto: (target, offset) =>
      enqueue(async () => {
        try {
          await fill(target, offset);
        } catch (cause) {
          const reached = chunkStart + chunk.length;
          await stop();
          if (cause instanceof TraceError) throw cause;
          throw new TraceError(
            `${name} is damaged: its compressed data is invalid or fails its checksum, after ${counted(reached, 'byte')}.`,
            { cause },
          );
        }
      }),
    close: () => enqueue(stop),
  };
}
