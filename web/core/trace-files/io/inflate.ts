/** Deflated data as `Bytes`, decompressed as it is read. */
import { counted, formatNumber } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Range } from '../container.ts';
import { endsEarly } from '../messages.ts';
import { serialQueue } from './concurrency.ts';
import { Inflation, InflationError } from './inflation.ts';
import type { Deflated } from './inflation.ts';
import { newScratch, readSpan } from './stridedRead.ts';

/** Deflate cannot compress by more than this. */
const LARGEST_RATIO = 1032;
/** The first read is short, since most streams are opened only for their header. */
const FIRST_READ_BYTES = 4 << 10;
const READ_BYTES = 1 << 20;
/** What is passed over is inflated all the same, but a long gap is not worth copying too. */
const SEEK_COST = 4 << 10;
const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

/** Each piece is valid until the next is asked for. */
export async function* piecesOf(source: Bytes, range: Range): AsyncGenerator<Uint8Array> {
  const scratch = newScratch();
  for (let at = range.start, length = FIRST_READ_BYTES; at < range.end;) {
    yield await readSpan(source, scratch, at, Math.min(length, range.end - at));
    at += length;
    length = Math.min(4 * length, READ_BYTES);
  }
}

/** Wraps a ZIP member as gzip, which has the same CRC-32, so that the inflater verifies it. */
async function* asGzip(
  pieces: AsyncIterable<Uint8Array>,
  crc32: number,
  size: number,
): AsyncGenerator<Uint8Array> {
  yield Uint8Array.from(GZIP_HEADER);
  yield* pieces;
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, crc32, true);
  trailer.setUint32(4, size % 2 ** 32, true);
  yield new Uint8Array(trailer.buffer);
}

/**
 * The data is a zlib stream, or with a `crc32` a member of a ZIP archive. Without a `size`, the result
 * reports the most that the data could inflate to, and reading past the true end throws. Checksums are
 * verified on reading the last byte. Closing leaves `source` open.
 */
export function inflatedBytes(
  source: Bytes,
  range: Range,
  name: string,
  { size, crc32 }: { size?: number; crc32?: number } = {},
): Bytes {
  if (range.end > source.size) throw endsEarly(name, range.end, source.size);
  const stored = range.end - range.start;
  if (size !== undefined && size > stored * LARGEST_RATIO) {
    throw new TraceError(
      `${name} is damaged: it claims ${counted(size, 'byte')}, more than its ${formatNumber(stored)} compressed bytes can hold.`,
    );
  }
  function start(): Deflated {
    const pieces = piecesOf(source, range);
    if (crc32 === undefined) return { wrapping: 'zlib', pieces };
    return { wrapping: 'gzip', pieces: asGzip(pieces, crc32, size ?? 0) };
  }

  return streamedBytes(name, size, start, stored * LARGEST_RATIO);
}

/** What the data from `start` inflates to. Without a `size`, it reports `most` bytes. */
export function streamedBytes(
  name: string,
  size: number | undefined,
  start: () => Deflated,
  most = 0,
): Bytes {
  const enqueue = serialQueue();
  let pass: Inflation | undefined;

  function stop(): void {
    pass?.free();
    pass = undefined;
  }

  async function fill(target: Uint8Array, offset: number): Promise<void> {
    const end = offset + target.length;
    if (size !== undefined && end > size) throw endsEarly(name, end, size);
    if (pass && offset < pass.start) stop();
    pass ??= await Inflation.of(name, start());
    for (let at = offset; at < end;) {
      if (at < pass.end) {
        target.set(pass.piece.subarray(at - pass.start, end - pass.start), at - offset);
        at = pass.end;
      } else if (!(await pass.advance())) throw endsEarly(name, size ?? end, pass.end);
    }
    if (end === size && (pass.end > size || (await pass.advance()))) {
      throw new TraceError(`${name} is damaged: it holds more than its ${counted(size, 'byte')}.`);
    }
  }

  return {
    name,
    size: size ?? most,
    sequential: true,
    seekCost: SEEK_COST,
    readInto: (target, offset) =>
      enqueue(async () => {
        try {
          await fill(target, offset);
        } catch (cause) {
          const reached = pass?.end ?? 0;
          stop();
          if (!(cause instanceof InflationError)) throw cause;
          throw new TraceError(
            `${name} is damaged: its compressed data ${cause.message}, after ${counted(reached, 'byte')}.`,
            { cause },
          );
        }
      }),
    close: () => enqueue(() => Promise.resolve().then(stop)),
  };
}
