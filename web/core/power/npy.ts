/** A campaign as NumPy files, a piece at a time. */
import type { Range } from '../trace-files/container.ts';
import type { Recorder } from './recorder.ts';

const MAGIC = [0x93, ...new TextEncoder().encode('NUMPY'), 1, 0];
/** A multiple of 64, as the format asks, and enough for any shape. */
const HEADER_BYTES = 128;

export function npyHeader(type: string, shape: number[]): Uint8Array {
  const sizes = shape.join(', ') + (shape.length === 1 ? ',' : '');
  const text = `{'descr': '${type}', 'fortran_order': False, 'shape': (${sizes}), }`;
  const length = HEADER_BYTES - MAGIC.length - 2;
  return Uint8Array.of(
    ...MAGIC,
    length,
    0,
    ...new TextEncoder().encode(`${text.padEnd(length - 1)}\n`),
  );
}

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
