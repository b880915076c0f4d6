/** Random access to a user's file, in a browser or under Node. */

/** A user's file. It can be sent to a worker. */
export interface FileRef {
  /** The path that the user sees, with `/` between folders. Projects find their parts by it. */
  path: string;
  size: number;
  /** The browser's file, or a path on disk. */
  source: File | string;
}

/** A file, or a member of an archive. */
export interface Bytes {
  /** For messages, such as `set.npz, member traces.npy`. */
  name: string;
  size: number;
  /** Whether seeking backward means reading from the start again, as in compressed data. */
  sequential: boolean;
  /** Fills `target`, or throws if the file ends first. Consecutive reads are fastest. */
  readInto(target: Uint8Array, offset: number): Promise<void>;
  /** Like `readInto` but at once, so that `target` may be in a WebAssembly memory, which can move. */
  readNow?(target: Uint8Array, offset: number): void;
  /** Like `readInto` but without a copy: `target`'s buffer is transferred to the result. */
  readTransferring?(
    target: Uint8Array<ArrayBuffer>,
    offset: number,
  ): Promise<Uint8Array<ArrayBuffer>>;
  /** All the bytes, if they are in memory. They must not be changed. */
  whole?: Uint8Array;
  /** How many consecutive bytes can be read in the time that one seek takes. */
  seekCost?: number;
  /** Releases the file. Reading again opens it again. */
  close(): Promise<void>;
}

/** A fault in a user's file or choices. Its message names the file, the cause and the numbers. */
export class TraceError extends Error {
  override name = 'TraceError';
}

/** Up to `length` bytes: fewer if the file ends first. */
export async function readAt(bytes: Bytes, offset: number, length: number): Promise<Uint8Array> {
  const target = new Uint8Array(Math.max(0, Math.min(length, bytes.size - offset)));
  if (target.length > 0) await bytes.readInto(target, offset);
  return target;
}

const HEAD_BYTES = 4096;

/** The first bytes, by which a format is recognised. They must not be changed. */
export function headOf(bytes: Bytes): Uint8Array | Promise<Uint8Array> {
  return bytes.whole?.subarray(0, HEAD_BYTES) ?? readAt(bytes, 0, HEAD_BYTES);
}
