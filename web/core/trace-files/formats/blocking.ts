/** Synchronous reads, for the HDF5 and SQLite libraries, which cannot wait for a promise. */
import { counted } from '../../text/numbers.ts';
import { readAt, TraceError } from '../bytes.ts';
import type { Bytes, FileRef } from '../bytes.ts';

const MAX_MEMBER_BYTES = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 18;
const PAGES_KEPT = 16;

export interface BlockingSource {
  /** Fills `target`, which lies within the file. */
  readInto(target: Uint8Array, offset: number): void;
  /** Reading again opens it again. */
  close(): void;
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

function diskSource(path: string): BlockingSource {
  // Not an import, which a bundler would follow into the site.
  const fs = process.getBuiltinModule('node:fs');
  let descriptor: number | undefined;
  return {
    readInto(target, offset) {
      descriptor ??= fs.openSync(path, 'r');
      for (let done = 0; done < target.length;) {
        const count = fs.readSync(descriptor, target, done, target.length - done, offset + done);
        if (count === 0) throw new Error('it has become shorter since it was opened');
        done += count;
      }
    },
    close() {
      if (descriptor !== undefined) fs.closeSync(descriptor);
      descriptor = undefined;
    },
  };
}

/** Each read is a trip to another process, so small ones are served from a few recent pages. */
function workerSource(file: File): BlockingSource {
  const reader = new FileReaderSync();
  const slice = (start: number, length: number): Uint8Array =>
    new Uint8Array(reader.readAsArrayBuffer(file.slice(start, start + length)));
  let pages: { start: number; data: Uint8Array }[] = [];
  return {
    readInto(target, offset) {
      const end = offset + target.length;
      const page = pages.find(
        ({ start, data }) => start <= offset && end <= start + data.length,
      ) ?? {
        start: offset,
        data: slice(offset, Math.max(target.length, PAGE_BYTES)),
      };
      target.set(page.data.subarray(offset - page.start, end - page.start));
      if (page.data.length > PAGE_BYTES) return;
      pages = [page, ...pages.filter((other) => other !== page)].slice(0, PAGES_KEPT);
    },
    close: () => (pages = []),
  };
}

export async function blockingSource(bytes: Bytes, file?: FileRef): Promise<BlockingSource> {
  if (typeof file?.source === 'string') return diskSource(file.source);
  if (file && typeof FileReaderSync !== 'undefined') return workerSource(file.source);
  if (bytes.size > MAX_MEMBER_BYTES) {
    throw new TraceError(
      `${bytes.name} has ${counted(bytes.size, 'byte')}, and a file of its kind is limited to ${MAX_MEMBER_BYTES / 2 ** 20} MiB inside an archive. Unpack it first.`,
    );
  }
  const data = await readAt(bytes, 0, bytes.size);
  return {
    readInto: (target, offset) => target.set(data.subarray(offset, offset + target.length)),
    close: () => undefined,
  };
}
