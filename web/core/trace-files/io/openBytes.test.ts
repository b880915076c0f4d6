import { expect, test } from 'vitest';
import { openCapture, openTraces } from '../index.ts';
import { ALTERNATE, dropped, matrix, rowsFrom } from '../test-support/captures.ts';
import { npy } from '../test-support/writers.ts';

test('a browser’s file that changes while it is streamed is an error', async () => {
  const files = dropped({ 'traces.npy': npy('<f8', matrix(100, 400)) });
  const reader = await openTraces((await openCapture({ files, ...ALTERNATE })).spec);
  await rowsFrom(reader, { start: 0, end: 100 }, { start: 0, end: 400 });
  // As Chromium answers any new read of a changed file.
  files[0].source.slice = () => ({
    arrayBuffer: () => Promise.reject(new DOMException('', 'NotReadableError')),
  });
  await expect(reader.close()).rejects.toThrow(/traces.npy cannot be read. If it has changed/);
});
