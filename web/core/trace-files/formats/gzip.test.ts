import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLASSES, load, TRACES } from '../test-support/captures.ts';
import { join, npy, npyHeader } from '../test-support/writers.ts';
import { numbersOf, onlySource } from './test-support/contents.ts';

const array = npy('<i2', TRACES);
const lines = TRACES.map((row) => `${row.join()}\n`);
const labels = { 'labels.txt.gz': gzipSync(CLASSES.join('\n')) };

test.each([
  { 'traces.npy.gz': gzipSync(array) },
  { 'traces.csv.gz': gzipSync(lines.join('')) },
  { 'appended.csv.gz': join(...lines.map((line) => gzipSync(line)), gzipSync('')) },
])('reads what is inside, through every member: %#', async (files) => {
  expect(await load({ ...files, ...labels })).toMatchObject({ traces: TRACES, classes: CLASSES });
});

test('a file too large to keep is streamed, forward and back', async () => {
  const megabytes = Array.from({ length: 20 }, (_, at) => gzipSync(Buffer.alloc(1 << 20, at)));
  const data = join(gzipSync(npyHeader('|u1', [20, 1 << 20])), ...megabytes);
  const [dataset] = (await onlySource({ 'a.npy.gz': data })).datasets;
  expect(dataset.sequential).toBe(true);
  expect(await numbersOf(dataset, [18, 20], [5, 6])).toEqual([[18], [19]]);
  expect(await numbersOf(dataset, [3, 4], [5, 6])).toEqual([[3]]);
});

const packed = gzipSync(lines.join(''));
test.each([
  ['is cut short', packed.subarray(0, -1)],
  ['fails its checksum', Buffer.from(packed).fill(0, packed.length - 8, packed.length - 4)],
  ['has a broken second member', join(packed, packed.subarray(1))],
  ['has an unfinished second member', join(packed, packed.subarray(0, 100))],
])('refuses one that %s', async (_, data) => {
  await expect(onlySource({ 'a.gz': data })).rejects.toThrow('a.gz is damaged or cut short');
});
