/** A gzipped file as the file inside it. */
import { viewOf } from '../blocks.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import type { Range } from '../container.ts';
import { inflater, chunksOf, streamedBytes } from '../io/inflate.ts';
import type { Inflater } from '../io/inflate.ts';
import { memoryBytes } from '../io/wrappers.ts';
import { startsWith } from './signature.ts';
import { refuseUnsupported } from './unsupported.ts';

const KEPT_IN_MEMORY_BYTES = 16 << 20;
const HEAD_BYTES = 4096;
const TRAILER_BYTES = 8;

interface Extent {
  /** A file that was appended to has several members, each a whole gzip stream. */
  members: Range[];
  size: number;
  /** The inflated contents, if they are small. */
  data?: Uint8Array;
}

/** Caches the extents of large files, since a capture opens each file several times. */
const measured = new Map<string, Extent>();

export const isGzip = (head: Uint8Array): boolean => startsWith(head, '\x1f\x8b\x08');

/** Browsers refuse whatever follows a member, so each gets a decompressor of its own. */
function memberInflater(file: Bytes, members: Range[]): Inflater {
  const left = members.values();
  let current: Inflater | undefined;
  return {
    async next() {
      for (;;) {
        const chunk = await current?.next();
        if (chunk) return chunk;
        const member = left.next().value;
        if (!member) return undefined;
        current = inflater('gzip', chunksOf(file, member));
      }
    },
    cancel: async () => current?.cancel(),
  };
}

/** The trailer gives only its own member's size, modulo 2³², so the file is inflated to find it. */
async function measure(file: Bytes, members: Range[]): Promise<Extent> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const member of members) {
    const stream = memberInflater(file, [member]);
    const start = size;
    try {
      for (let chunk; (chunk = await stream.next()); size += chunk.length) {
        if (size === 0) refuseUnsupported(file.name, chunk.subarray(0, HEAD_BYTES));
        if (size <= KEPT_IN_MEMORY_BYTES) chunks.push(chunk);
      }
    } finally {
      await stream.cancel();
    }
    const stated = viewOf(await readAt(file, member.end - 4, 4)).getUint32(0, true);
    if (stated !== (size - start) % 2 ** 32) throw new RangeError('The member ends elsewhere.');
  }
  if (size > KEPT_IN_MEMORY_BYTES) return { members, size };
  const data = new Uint8Array(size);
  chunks.reduce((at, chunk) => (data.set(chunk, at), at + chunk.length), 0);
  return { members, size, data };
}

/** Uses fflate, because the platform's decompressor does not say where a member ends. */
async function membersOf(file: Bytes): Promise<Range[]> {
  const { Gunzip } = await import('fflate');
  const starts = [0];
  const gunzip = new Gunzip(() => undefined);
  gunzip.onmember = (offset) => starts.push(offset);
  for await (const compressed of chunksOf(file, { start: 0, end: file.size }))
    gunzip.push(compressed);
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? file.size }));
}

async function extentOf(file: Bytes): Promise<Extent> {
  try {
    return await measure(file, [{ start: 0, end: file.size }]).catch(async (error: unknown) => {
      const members = error instanceof TraceError ? [] : await membersOf(file);
      if (members.length < 2) throw error;
      return measure(file, members);
    });
  } catch (cause) {
    if (cause instanceof TraceError) throw cause;
    throw new TraceError(
      `${file.name} is damaged or cut short: its gzip data is invalid, unfinished or fails its checksum.`,
      { cause },
    );
  }
}

/** Closing the result closes `file`. */
export async function gunzipped(file: Bytes): Promise<Bytes> {
  const { name } = file;
  const trailer = await readAt(file, Math.max(0, file.size - TRAILER_BYTES), TRAILER_BYTES);
  const key = [name, file.size, trailer].join();
  const { members, size, data } = measured.get(key) ?? (await extentOf(file));
  if (!data) measured.set(key, { members, size });
  const inner = data
    ? memoryBytes(name, data)
    : streamedBytes(name, size, () => memberInflater(file, members));
  return { ...inner, close: () => inner.close().then(() => file.close()) };
}
