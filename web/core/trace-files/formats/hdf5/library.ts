/** The HDF5 library (h5wasm), loaded on demand and reading straight from the user's file. */
import type { Module } from 'h5wasm';
import { formatNumber } from '../../../text/numbers.ts';
import { viewOf } from '../../blocks.ts';
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { unreadable } from '../../messages.ts';
import type { BlockingSource } from '../blocking.ts';
import { notLoaded } from '../onDemand.ts';
import { findEndlessHeap } from './heaps.ts';
import { installPlugins } from './plugins.ts';
import type { Superblock } from './superblock.ts';

export type Library = typeof Module;

/** The library, and its number for the open file. */
export interface Session {
  h5: Library;
  id: bigint;
}

/** As much of Emscripten's file system as it takes to supply a file's contents. */
interface FileNode {
  usedBytes: number;
  stream_ops: object;
}

interface Instance {
  h5: Library;
  node: FileNode;
  /** One file is open at a time, so that a capture of many files takes no more memory than one. */
  open?: { file: H5File; id: bigint };
}

const PATH = '/traces.h5';
let loading: Promise<Instance> | undefined;

async function load(): Promise<Instance> {
  // The package's entry point makes a single instance, which could not be replaced after a fault.
  const { default: create } = (await import(
    // @ts-expect-error -- the package declares no types for this file
    '../../../../../node_modules/h5wasm/dist/esm/hdf5_util.js'
  )) as { default: (options: object) => Promise<Library> };
  const h5 = await create({
    noInitialRun: true,
    print: () => undefined,
    printErr: () => undefined,
  });
  h5.activate_throwing_error_handler();
  h5.FS.writeFile(PATH, '');
  return { h5, node: h5.FS.lookupPath(PATH, {}).node as unknown as FileNode };
}

/** The library reports a stack of errors, and the last is the root cause. */
function rootCause(error: unknown): string {
  const text = error instanceof Error ? error.message : '';
  const causes = [...text.matchAll(/#\d+: .* in \w+\(\): (.+)/g)].map((match) => match[1]);
  return causes.at(-1)?.slice(0, 200) ?? 'its structure is invalid';
}

export class H5File {
  readonly bytes: Bytes;
  /** Where the library last read. */
  lastOffset = 0;
  readonly superblock: Superblock;
  readonly #source: BlockingSource;

  constructor(bytes: Bytes, superblock: Superblock, source: BlockingSource) {
    this.superblock = superblock;
    this.bytes = bytes;
    this.#source = source;
  }

  #fill(target: Uint8Array, offset: number): Uint8Array {
    const length = Math.max(0, Math.min(target.length, this.bytes.size - offset));
    try {
      if (length > 0) this.#source.readInto(target.subarray(0, length), offset);
    } catch (error) {
      throw unreadable(this.bytes.name, error);
    }
    return target.subarray(0, length);
  }

  #read(target: Uint8Array, offset: number): number {
    const data = this.#fill(target, offset);
    this.lastOffset = offset;
    const { offset: base, wide } = this.superblock;
    const peek = (at: number, length: number): DataView =>
      viewOf(this.#fill(new Uint8Array(length), at));
    const heap = wide ? findEndlessHeap(data, offset, base, peek) : undefined;
    if (heap === undefined) return data.length;
    throw new TraceError(
      `${this.bytes.name} is damaged: its list of names or strings at byte ${formatNumber(heap)} has no end.`,
    );
  }

  static #release(instance: Instance): void {
    const { open, h5 } = instance;
    instance.open = undefined;
    if (!open) return;
    open.file.#source.close();
    h5.close_file(open.id);
  }

  #open(instance: Instance): bigint {
    if (instance.open?.file === this) return instance.open.id;
    H5File.#release(instance);
    const { h5, node } = instance;
    node.usedBytes = this.bytes.size;
    node.stream_ops = {
      ...node.stream_ops,
      read: (_: unknown, heap: Int8Array, at: number, length: number, offset: number) =>
        this.#read(new Uint8Array(heap.buffer, at, length), offset),
    };
    instance.open = { file: this, id: h5.open(PATH, h5.H5F_ACC_RDONLY, false, -1, -1) };
    return instance.open.id;
  }

  /** `subject` says what was being read, should it fail. `filters` are those it may need. */
  async use<Result>(
    subject: string,
    action: (session: Session) => Result,
    filters: { id: number }[] = [],
  ): Promise<Result> {
    const mine = (loading ??= load());
    const instance = await mine
      .then(async (loaded) => {
        await installPlugins(loaded.h5, filters);
        return loaded;
      })
      .catch((cause: unknown) => {
        loading = undefined;
        throw notLoaded(this.bytes.name, 'HDF5', cause);
      });
    if (loading !== mine) return this.use(subject, action, filters);
    try {
      return action({ h5: instance.h5, id: this.#open(instance) });
    } catch (cause) {
      // The exception skipped the C code's clean-up, so this instance cannot be used again.
      loading = undefined;
      this.#source.close();
      if (cause instanceof TraceError) throw cause;
      throw this.damaged(subject, rootCause(cause), cause);
    }
  }

  damaged(subject: string, reason: string, cause?: unknown): TraceError {
    return new TraceError(
      `${this.bytes.name} is damaged or unfinished: ${subject} cannot be read (${reason}).`,
      { cause },
    );
  }

  async close(): Promise<void> {
    const instance = await loading?.catch(() => undefined);
    if (instance?.open?.file === this) H5File.#release(instance);
  }
}

/** Allocates `size` bytes of the library's memory for the duration of `action`. */
export function withMemory<Result>(
  h5: Library,
  size: number,
  action: (at: number) => Result,
): Result {
  const address = h5._malloc(Math.max(size, 1));
  if (address === 0) throw new RangeError('out of memory');
  const result = action(address);
  h5._free(address);
  return result;
}
