/** Synthetic captures for the benchmarks, in a temporary folder. */
import { randomFillSync } from 'node:crypto';
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npyFile, npyHeader } from '../../../web/core/trace-files/formats/numpy/write.ts';

const TYPES = {
  i16: { array: Int16Array, descr: '<i2', spread: 4 },
  i8: { array: Int8Array, descr: '|i1', spread: 0.2 },
  f32: { array: Float32Array, descr: '<f4', spread: 0.001 },
};
export type BenchType = keyof typeof TYPES;

export interface Files {
  traces: string;
  labels: string;
}

/** Bell-shaped: the sum of four random bytes. */
export function noise(type: BenchType, length: number): Uint8Array {
  const { array, spread } = TYPES[type];
  const values = new array(length);
  const words = randomFillSync(new Uint32Array(length));
  for (let index = 0; index < length; index++) {
    const word = words[index] ?? 0;
    const sum = (word & 255) + ((word >>> 8) & 255) + ((word >>> 16) & 255) + (word >>> 24);
    values[index] = (sum - 510) * spread;
  }
  return new Uint8Array(values.buffer);
}

export const randomClasses = (count: number): Uint8Array =>
  randomFillSync(new Uint8Array(count)).map((byte) => byte & 1);

/** The traces are `pattern`, over and over. */
export function writeCapture(
  folder: string,
  type: BenchType,
  classes: Uint8Array,
  samples: number,
  pattern: Uint8Array,
): Files {
  const files = { traces: join(folder, 'traces.npy'), labels: join(folder, 'labels.npy') };
  writeFileSync(files.labels, npyFile('|u1', [classes.length], [classes]));
  const file = openSync(files.traces, 'w');
  writeFileSync(file, npyHeader(TYPES[type].descr, [classes.length, samples]));
  const size = classes.length * samples * TYPES[type].array.BYTES_PER_ELEMENT;
  for (let done = 0; done < size; done += pattern.length)
    writeFileSync(file, pattern.subarray(0, size - done));
  // Or the writing would go on during the measurement.
  fsyncSync(file);
  closeSync(file);
  return files;
}

export async function inTemporaryFolder(work: (folder: string) => unknown): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-lab-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
