/** Every file that a campaign can be saved as. */
import { FOBOS_FILES, fobosPieces, fobosRowBytes } from './fobos.ts';
import type { FobosFile } from './fobos.ts';
import { npyPieces, sampleBytes } from './npy.ts';
import type { Contents } from './npy.ts';
import type { Recorder } from './recorder.ts';
import { takesVectors } from './setup.ts';
import type { Setup } from './setup.ts';
import { trsPieces, trsRowBytes } from './trs.ts';

export type FileKind = Contents | FobosFile | 'trs';

export function isFobosFile(kind: FileKind): kind is FobosFile {
  return FOBOS_FILES.some((file) => file === kind);
}

export function fobosFilesOf({ design }: Setup): FobosFile[] {
  return FOBOS_FILES.slice(0, takesVectors(design) ? undefined : 2);
}

export function filePieces(
  recorder: Recorder,
  kind: FileKind,
  count: number,
  onProgress?: (tracesDone: number) => void,
): Generator<Uint8Array> {
  if (kind === 'trs') return trsPieces(recorder, count, onProgress);
  return isFobosFile(kind)
    ? fobosPieces(recorder, kind, count, onProgress)
    : npyPieces(recorder, kind, count, onProgress);
}

/** The bytes that each trace adds to a file. */
export function rowBytes(
  kind: FileKind,
  recorder: Pick<Recorder, 'setup' | 'description'>,
): number {
  if (kind === 'trs') return trsRowBytes(recorder);
  if (isFobosFile(kind)) return fobosRowBytes(kind, recorder);
  const { sampleCount, fixedInputs } = recorder.description;
  const traces = sampleBytes(recorder.description) * sampleCount;
  return { traces, labels: 1, inputs: fixedInputs.length }[kind];
}

export function fileSize(recorder: Recorder, kind: FileKind, count: number): number {
  const withoutTraces = [...filePieces(recorder, kind, 0)];
  return withoutTraces.reduce((sum, { length }) => sum + length, count * rowBytes(kind, recorder));
}
