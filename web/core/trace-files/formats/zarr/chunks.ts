/** Decodes the chunks of a store's arrays with zarrita, one at a time. */
import * as zarr from 'zarrita';
import { viewOf } from '../../blocks.ts';
import { readAt, TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { endsEarly } from '../../messages.ts';
import type { Source } from '../../source.ts';
import { serialQueue } from '../../io/concurrency.ts';
import type { ZarrArray } from './metadata.ts';

const MAX_CHUNK_VALUES = 2 ** 28;
const BLOSC_HEADER_BYTES = 16;

export const productOf = (lengths: number[]): number => lengths.reduce((a, b) => a * b, 1);

// Blosc trusts the length in its header, and would decode a chunk that is cut short from stray memory.
for (const name of ['blosc', 'numcodecs.blosc']) {
  const load = zarr.registry.get(name);
  if (!load) continue;
  zarr.registry.set(name, async () => {
    const entry = await load();
    return {
      fromConfig(configuration, metadata) {
        const codec = entry.fromConfig(configuration, metadata);
        const decode = codec.decode.bind(codec);
        codec.decode = (data) => {
          if (data.length < BLOSC_HEADER_BYTES || viewOf(data).getUint32(12, true) > data.length) {
            throw new RangeError('The chunk is cut short.');
          }
          return decode(data);
        };
        return codec;
      },
    };
  });
}

export interface Chunk extends zarr.Chunk<zarr.DataType> {
  /** False if the chunk has no file, and so holds only the array's fill value. */
  isStored: boolean;
  /** The chunk's path within the store. */
  key: string;
}

export interface Chunks {
  shape: number[];
  at(place: number[]): Promise<Chunk>;
}

export class ChunkReader {
  readonly #path: string;
  readonly #files: Map<string, Source>;
  readonly #enqueue = serialQueue();
  /** The last file stays open, since a shard's chunks are read one after another. */
  #open: { source: Source; bytes: Bytes } | undefined;
  #last: { id: string; chunk: Chunk } | undefined;

  constructor(path: string, files: Map<string, Source>) {
    this.#path = path;
    this.#files = files;
  }

  async #read(key: string, range?: zarr.RangeQuery): Promise<Uint8Array | undefined> {
    const source = this.#files.get(key);
    if (!source) return undefined;
    if (this.#open?.source !== source) {
      await this.#open?.bytes.close();
      this.#open = { source, bytes: await source.bytes() };
    }
    const { bytes } = this.#open;
    const { offset, length } = !range
      ? { offset: 0, length: bytes.size }
      : 'suffixLength' in range
        ? { offset: Math.max(0, bytes.size - range.suffixLength), length: range.suffixLength }
        : range;
    if (offset + length > bytes.size) throw endsEarly(bytes.name, offset + length, bytes.size);
    return readAt(bytes, offset, length);
  }

  #fault(key: string, cause: unknown): TraceError {
    if (cause instanceof TraceError) return cause;
    const reason = zarr.isZarritaError(cause, 'UnknownCodecError')
      ? `is encoded with ${cause.codec}, which is not read. Save it with Blosc, Zstandard or gzip`
      : 'is damaged or cut short: it cannot be decoded as its array describes';
    return new TraceError(`${this.#path}/${key} ${reason}.`, { cause });
  }

  async chunksOf(folder: string, array: ZarrArray): Promise<Chunks> {
    const { document, indexLeads, fileShape } = array;
    let chunksRead = 0;
    const get = async (path: string, range?: zarr.RangeQuery): Promise<Uint8Array | undefined> => {
      if (path === `/${document.name}`)
        return new TextEncoder().encode(JSON.stringify(document.json));
      const data = await this.#read(folder + path.slice(1), range);
      const isIndex = range && ('suffixLength' in range || (indexLeads && range.offset === 0));
      if (data && !isIndex) chunksRead++;
      return data;
    };
    const store = { get: (path: string) => get(path), getRange: get };
    const opened = await (
      document.name === 'zarr.json'
        ? zarr.open.v3(store, { kind: 'array' })
        : zarr.open.v2(store, { kind: 'array', attrs: false })
    ).catch((cause: unknown) => {
      throw this.#fault(folder + document.name, cause);
    });
    const shape = opened.chunks;
    const divides = (length: number, axis: number): boolean =>
      Number.isInteger(shape[axis]) && length % (shape[axis] ?? 0) === 0;
    if (!Array.isArray(shape) || !fileShape.every(divides) || !(productOf(shape) > 0)) {
      throw this.#fault(folder + document.name, undefined);
    }
    if (productOf(shape) > MAX_CHUNK_VALUES) {
      throw new TraceError(
        `${this.#path}/${folder}${document.name} has chunks of ${shape.join(' × ')} values. Save it in chunks of at most 2²⁸.`,
      );
    }

    const decoded = async (place: number[]): Promise<Chunk> => {
      const id = folder + place.join();
      if (this.#last?.id === id) return this.#last.chunk;
      const inFiles = place.map((at, axis) =>
        Math.floor((at * (shape[axis] ?? 1)) / (fileShape[axis] ?? 1)),
      );
      const key = folder + array.keyOf(inFiles);
      const before = chunksRead;
      this.#last = undefined;
      try {
        const chunk = { ...(await opened.getChunk(place)), isStored: chunksRead > before, key };
        if (chunk.data.length !== productOf(shape)) throw new RangeError('The length is wrong.');
        this.#last = { id, chunk };
        return chunk;
      } catch (cause) {
        throw this.#fault(key, cause);
      }
    };
    return { shape, at: (place) => this.#enqueue(() => decoded(place)) };
  }

  close(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#open?.bytes.close();
      this.#open = this.#last = undefined;
    });
  }
}
