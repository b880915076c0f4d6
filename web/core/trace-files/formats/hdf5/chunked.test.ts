import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ChunkDecoder } from '../../../../../build/decoding/decoding.js';
import { capture, numbersOf, opened } from '../test-support/contents.ts';
import { addMatrix, hdf5File } from '../test-support/writeHdf5.ts';
import { hdf5Format } from './index.ts';

// Large enough to be read without the library, in enough chunks for an index of several levels.
const { codes } = capture(700, 200);
const fileOf = (options, libver) =>
  hdf5File((file) => addMatrix(file, 'traces', codes, '<d', { chunks: [16, 30], ...options }), {
    libver,
  });
const datasetOf = async (data) => (await opened(hdf5Format, data)).datasets[0];
const deflated = await fileOf({ compression: 'gzip' });

const range = (length) =>
  fc
    .tuple(fc.nat(length - 1), fc.nat(60))
    .map(([start, more]) => [start, Math.min(length, start + more + 1)]);

test.each([
  ['deflated', () => deflated],
  ['with the oldest headers', () => fileOf({ compression: 'gzip' }, ['earliest', 'latest'])],
  ['not compressed', () => fileOf({})],
  ['shuffled', () => fileOf({ compression: 2, compression_opts: [] })],
  ['with Fletcher-32', () => fileOf({ compression: 3, compression_opts: [] })],
  ['with a third axis', () => fileOf({ shape: [700, 1, 200], chunks: [16, 1, 30] })],
])('any series of rectangles reads the same: %s', async (_, write) => {
  const dataset = await datasetOf(await write());
  expect(dataset.readWith).toBeDefined();
  const property = fc.asyncProperty(range(700), range(200), async (rows, columns) => {
    const part = codes.slice(...rows).map((row) => row.slice(...columns));
    expect(await numbersOf(dataset, rows, columns)).toEqual(part);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('reading in order decodes each chunk once', async () => {
  const dataset = await datasetOf(deflated);
  const decode = vi.spyOn(ChunkDecoder.prototype, 'decode');
  for (let row = 0; row < 700; row += 10) await numbersOf(dataset, [row, row + 10]);
  expect(decode).toHaveBeenCalledTimes(44 * 7);
});

test('rows that were never written have the fill value', async () => {
  const data = await hdf5File((file) => {
    const options = { chunks: [16, 30], maxshape: [null, 200], compression: 'gzip' };
    addMatrix(file, 'traces', codes, '<d', options).resize([800, 200]);
  });
  const dataset = await datasetOf(data);
  expect(await numbersOf(dataset, [699, 800], [0, 1])).toEqual([
    [codes[699][0]],
    ...new Array(100).fill([0]),
  ]);
});

test.each([
  ['deflate’s checksum', () => deflated],
  ['Fletcher-32', () => fileOf({ compression: 3, compression_opts: [] })],
])('a changed byte is caught by %s', async (_, write) => {
  const data = await write();
  const at = data.length - 200;
  await expect(numbersOf(await datasetOf(data.with(at, data[at] ^ 4)))).rejects.toThrow(
    /“traces” cannot be read \(its chunk at byte [\d,]+ is invalid or fails its checksum\)/,
  );
});

test('a damaged index is refused', async () => {
  const data = Buffer.from(deflated);
  data[data.lastIndexOf('TREE')] = 0;
  await expect(numbersOf(await datasetOf(data))).rejects.toThrow('no index of chunks at byte');
});
