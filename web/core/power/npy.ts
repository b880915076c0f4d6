/** A campaign as NumPy files, a piece at a time. */
import type { Range } from '../trace-files/container.ts';
import { npyHeader } from '../trace-files/formats/numpy/write.ts';
import type { Description, Recorder } from './recorder.ts';

export type Contents = 'traces' | 'labels' | 'inputs';

export function* batches({ batchSize }: Recorder, count: number): Generator<Range> {
  for (let start = 0; start < count; start += batchSize)
    yield { start, end: Math.min(count, start + batchSize) };
}

/** A probe of up to 8 bits is saved as `int8`, and all else as `int16`. */
export function sampleBytes({ sampling }: Description): 1 | 2 {
  return sampling && sampling.bits <= 8 ? 1 : 2;
}

export function sampleType(description: Description): string {
  return sampleBytes(description) === 1 ? '|i1' : '<i2';
}

/** A copy of them, as a file holds them. */
export function storedSamples(description: Description, samples: Int16Array): Uint8Array {
  const copy = sampleBytes(description) === 1 ? new Int8Array(samples) : samples.slice();
  return new Uint8Array(copy.buffer);
}

/** Each piece is the caller's to keep. */
export function* npyPieces(
  recorder: Recorder,
  contents: Contents,
  count: number,
  onProgress?: (tracesDone: number) => void,
): Generator<Uint8Array> {
  const { description } = recorder;
  const { sampleCount, fixedInputs } = description;
  if (contents === 'traces') yield npyHeader(sampleType(description), [count, sampleCount]);
  else yield npyHeader('|u1', contents === 'labels' ? [count] : [count, fixedInputs.length]);
  for (const traces of batches(recorder, count)) {
    if (contents === 'traces')
      for (const samples of recorder.samples(traces)) yield storedSamples(description, samples);
    else yield recorder[contents](traces);
    onProgress?.(traces.end);
  }
}
