/** The SHA-256 of files that are open in the page. */
import { proxy } from 'comlink';
import type { FileRef } from '../../../../core/trace-files/bytes.ts';
import type { HashedFile } from '../../../../core/trace-files/manifest.ts';
import { connect } from '../../../../core/workers/connection.ts';
import type { HashService } from './worker.ts';

export interface HashRun {
  /** The hashes that are known, to which the new ones are added. Results often share their files. */
  known: Map<FileRef['source'], string>;
  signal: AbortSignal;
  onProgress: (bytesDone: number, bytes: number) => void;
}

export async function hashFiles(files: FileRef[], run: HashRun): Promise<HashedFile[]> {
  const { known, signal, onProgress } = run;
  const wanted = files.flatMap(({ path, source }) =>
    typeof source === 'string' || known.has(source) ? [] : { path, source },
  );
  if (wanted.length > 0) {
    const total = wanted.reduce((sum, { source }) => sum + source.size, 0);
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const hashes = await connect<HashService>(worker, 'Hashing failed.').lastCall(
      signal,
      (service) =>
        service.hash(
          wanted,
          proxy((done: number) => onProgress(done, total)),
        ),
    );
    wanted.forEach(({ source }, at) => known.set(source, hashes[at] ?? ''));
  }
  return files.map(({ path, size, source }) => ({ path, size, sha256: known.get(source) ?? '' }));
}
