/**
 * Reads a browser `File`. Chromium fills the caller's buffer from a stream several times as fast as
 * it gives slices, so long or consecutive reads share a stream, and only short, scattered reads use
 * slices.
 */
import { TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import { endsEarly } from '../messages.ts';
import { serialQueue } from './concurrency.ts';

type Owned = Uint8Array<ArrayBuffer>;

const SEEK_COST = 384 << 10;
const STREAMED_BYTES = 256 << 10;
/** A stream reads about this much ahead, which is lost if it is given up. */
const WORTH_ANOTHER_STREAM = 2 << 20;
const SPARE_BYTES = 1 << 20;

/**
 * Keeps readers alive. Chromium garbage-collects a stream that only its pending read refers to, and
 * that read then never finishes.
 */
const waiting = new Set<ReadableStreamBYOBReader>();

function streamFrom(file: Blob, offset: number): ReadableStreamBYOBReader | undefined {
  const stream = file.slice(offset).stream();
  try {
    return stream.getReader({ mode: 'byob' });
  } catch {
    // Some browsers' file streams cannot fill a given buffer.
    void stream.cancel();
    return undefined;
  }
}

export function browserBytes(name: string, file: Blob): Bytes {
  const enqueue = serialQueue();
  let reader: ReadableStreamBYOBReader | undefined;
  let position = 0;
  let lastEnd = 0;
  let spare: Owned | undefined;

  const isAhead = (offset: number): boolean =>
    reader !== undefined && offset >= position && offset - position <= SEEK_COST;

  async function stop(): Promise<void> {
    const stopped = reader;
    reader = undefined;
    await stopped?.cancel().catch(() => undefined);
  }

  async function fill(from: ReadableStreamBYOBReader, target: Owned): Promise<Owned> {
    const { byteOffset, length } = target;
    let { buffer } = target;
    for (let done = 0; done < length;) {
      waiting.add(from);
      const { value } = await from
        .read(new Uint8Array(buffer, byteOffset + done, length - done))
        .finally(() => waiting.delete(from));
      if (!value?.length) throw endsEarly(name, position + length - done, position);
      buffer = value.buffer;
      done += value.length;
      position += value.length;
    }
    return new Uint8Array(buffer, byteOffset, length);
  }

  async function fillSpare(from: ReadableStreamBYOBReader, length: number): Promise<Owned> {
    const target = (spare ?? new Uint8Array(SPARE_BYTES)).subarray(0, length);
    spare = undefined;
    const filled = await fill(from, target);
    spare = new Uint8Array(filled.buffer);
    return filled;
  }

  async function streamAt(offset: number): Promise<ReadableStreamBYOBReader | undefined> {
    if (!isAhead(offset)) {
      await stop();
      reader = streamFrom(file, offset);
      position = offset;
    }
    if (reader && offset > position) await fillSpare(reader, offset - position);
    return reader;
  }

  async function fromSlice<T extends Uint8Array>(target: T, offset: number): Promise<T> {
    // In Chromium, making a slice costs as much again as reading a small file.
    const part = target.length === file.size ? file : file.slice(offset, offset + target.length);
    const slice = await part.arrayBuffer();
    if (slice.byteLength < target.length) {
      throw endsEarly(name, offset + target.length, offset + slice.byteLength);
    }
    target.set(new Uint8Array(slice));
    return target;
  }

  async function read<T extends Uint8Array>(
    target: T,
    offset: number,
    fromStream: (from: ReadableStreamBYOBReader) => Promise<T>,
  ): Promise<T> {
    if (offset + target.length > file.size) {
      throw endsEarly(name, offset + target.length, file.size);
    }
    try {
      const shortest = reader && offset !== lastEnd ? WORTH_ANOTHER_STREAM : STREAMED_BYTES;
      lastEnd = offset + target.length;
      if (target.length < shortest && !isAhead(offset)) return await fromSlice(target, offset);
      return await enqueue(async () => {
        const from = await streamAt(offset);
        return from ? fromStream(from) : fromSlice(target, offset);
      });
    } catch (cause) {
      await stop();
      if (cause instanceof TraceError) throw cause;
      throw new TraceError(
        `${name} cannot be read. If it has changed or moved since it was chosen, choose it again.`,
        { cause },
      );
    }
  }

  return {
    name,
    size: file.size,
    sequential: false,
    seekCost: SEEK_COST,
    readTransferring: (target, offset) => read(target, offset, (from) => fill(from, target)),
    async readInto(target, offset) {
      await read(target, offset, async (from) => {
        for (let done = 0; done < target.length; done += SPARE_BYTES) {
          target.set(await fillSpare(from, Math.min(SPARE_BYTES, target.length - done)), done);
        }
        return target;
      });
    },
    close: () =>
      enqueue(() => {
        spare = undefined;
        return stop();
      }),
  };
}
