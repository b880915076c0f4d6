/** A campaign as NumPy files, a piece at a time. */
import type { Range } from '../trace-files/container.ts';
import { npyHeader } from '../trace-files/formats/numpy/write.ts';
import type { Recorder } from './recorder.ts';

export type Contents = 'traces' | 'labels' | 'inputs';

export function* batches({ batchSize }: Recorder, count: number): Generator<Range> {
  for (let start = 0; start < count; start += batchSize)
    yield { start, end: Math.min(count, start + batchSize) };
}

/** Each piece is the caller's to keep. */
export function* npyPieces(
  recorder: Recorder,
  contents: Contents,
  count: number,
  onProgress?: (tracesDone: number) => void,
): Generator<Uint8Array> {
  const { sampleCount, fixedInputs } = recorder.description;
  if (contents === 'traces') yield npyHeader('<i2', [count, sampleCount]);
  else yield npyHeader('|u1', contents === 'labels' ? [count] : [count, fixedInputs.length]);
  for (const traces of batches(recorder, count)) {
    if (contents === 'traces') for (const { bytes } of recorder.blocks(traces)) yield bytes.slice();
    else yield recorder[contents](traces);
    onProgress?.(traces.end);
  }
}
