/** Computes files' SHA-256, away from the page's thread. */
import { expose } from 'comlink';
import { createSHA256 } from 'hash-wasm';
import { toHex } from '../../../../core/text/hex.ts';
import { browserBytes } from '../../../../core/trace-files/io/browserBytes.ts';

/** The browser's own SHA-256 is the fastest, but needs the whole file in memory. */
const WHOLE_BYTES = 64 << 20;
const BLOCK_BYTES = 8 << 20;
const PROGRESS_MS = 100;

async function sha256(path: string, file: File, onRead: (bytes: number) => void): Promise<string> {
  const bytes = browserBytes(path, file);
  async function read(offset: number, most: number): Promise<Uint8Array<ArrayBuffer>> {
    const target = new Uint8Array(Math.max(0, Math.min(most, file.size - offset)));
    if (target.length === 0) return target;
    if (bytes.readTransferring) return bytes.readTransferring(target, offset);
    return bytes.readInto(target, offset).then(() => target);
  }
  try {
    // A page that is not served securely has no `crypto.subtle`.
    if (file.size <= WHOLE_BYTES && isSecureContext) {
      const digest = await crypto.subtle.digest('SHA-256', await read(0, file.size));
      onRead(file.size);
      return toHex(new Uint8Array(digest));
    }
    const hash = await createSHA256();
    for (let offset = 0; offset < file.size; offset += BLOCK_BYTES) {
      const block = await read(offset, BLOCK_BYTES);
      hash.update(block);
      onRead(block.length);
    }
    return hash.digest('hex');
  } finally {
    await bytes.close();
  }
}

const service = {
  async hash(
    files: { path: string; source: File }[],
    onProgress: (bytesDone: number) => void,
  ): Promise<string[]> {
    const hashes: string[] = [];
    let [done, toldAt] = [0, 0];
    function onRead(bytes: number): void {
      done += bytes;
      if (performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      onProgress(done);
    }
    for (const { path, source } of files) hashes.push(await sha256(path, source, onRead));
    return hashes;
  },
};

export type HashService = typeof service;

expose(service);
