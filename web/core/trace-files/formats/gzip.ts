/** A gzipped file as the file inside it. */
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes } from '../bytes.ts';
import { piecesOf, streamedBytes } from '../io/inflate.ts';
import { Inflation, InflationError } from '../io/inflation.ts';
import type { Deflated } from '../io/inflation.ts';
import { memoryBytes } from '../io/wrappers.ts';
import { startsWith } from './signature.ts';
import { refuseUnsupported } from './unsupported.ts';

const KEPT_IN_MEMORY_BYTES = 16 << 20;
const HEAD_BYTES = 4096;
const TRAILER_BYTES = 8;

interface Extent {
  size: number;
  /** The inflated contents, if they are small. */
  data?: Uint8Array;
}

/** Caches the extents of large files, since a capture opens each file several times. */
const measured = new Map<string, Extent>();

export const isGzip = (head: Uint8Array): boolean => startsWith(head, '\x1f\x8b\x08');

const deflatedIn = (file: Bytes): Deflated => ({
  wrapping: 'gzip',
  pieces: piecesOf(file, { start: 0, end: file.size }),
});

/** The trailer gives only its own member's size, modulo 2³², so the file is inflated to find it. */
async function extentOf(file: Bytes): Promise<Extent> {
  const pieces: Uint8Array[] = [];
  const pass = await Inflation.of(file.name, deflatedIn(file));
  try {
    while (await pass.advance()) {
      if (pass.start === 0) refuseUnsupported(file.name, pass.piece.slice(0, HEAD_BYTES));
      if (pass.end <= KEPT_IN_MEMORY_BYTES) pieces.push(pass.piece.slice());
    }
  } catch (cause) {
    if (!(cause instanceof InflationError)) throw cause;
    throw new TraceError(`${file.name} is damaged or cut short: its gzip data ${cause.message}.`, {
      cause,
    });
  } finally {
    pass.free();
  }
  const size = pass.end;
  if (size > KEPT_IN_MEMORY_BYTES) return { size };
  const data = new Uint8Array(size);
  pieces.reduce((at, piece) => (data.set(piece, at), at + piece.length), 0);
  return { size, data };
}

/** Closing the result closes `file`. */
export async function gunzipped(file: Bytes): Promise<Bytes> {
  const { name } = file;
  const trailer = await readAt(file, Math.max(0, file.size - TRAILER_BYTES), TRAILER_BYTES);
  const key = [name, file.size, trailer].join();
  const { size, data } = measured.get(key) ?? (await extentOf(file));
  if (!data) measured.set(key, { size });
  const inner = data ? memoryBytes(name, data) : streamedBytes(name, size, () => deflatedIn(file));
  return { ...inner, close: () => inner.close().then(() => file.close()) };
}
