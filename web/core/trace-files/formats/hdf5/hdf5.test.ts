import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openBytes } from '../../io/openBytes.ts';
import {
  capture,
  datasetIn,
  fieldIn,
  numbersOf,
  opened,
  readDamaged,
} from '../test-support/contents.ts';
import { addMatrix, FILTERS, hdf5File, pluginOptions } from '../test-support/writeHdf5.ts';
import { hdf5Format } from './index.ts';

const { codes, traces, labels } = capture();
const words = labels.map((label) => (label ? 'random' : 'fixed'));
const open = (data) => opened(hdf5Format, data);

const everyKind = (options) =>
  hdf5File((file) => {
    const group = file.create_group('set');
    addMatrix(group, 'traces', codes, '<h', { chunks: [5, 4], compression: 'gzip' });
    addMatrix(group, 'keras', traces, '<f', { shape: [24, 10, 1] });
    file.create_dataset({ name: 'labels', data: Uint8Array.from(labels) });
    file.create_dataset({ name: 'words', data: words });
    file.create_dataset({ name: 'padded', data: words, dtype: 'S8' });
    file.create_dataset({
      name: 'metadata',
      data: new Map([
        ['gain', Float64Array.from(traces, (row) => row[0])],
        ['set', Int16Array.from(labels)],
      ]),
      shape: [24],
      dtype: [
        ['gain', '<d'],
        ['set', '<h'],
      ],
    });
    group.create_hard_link('/set', 'loop');
    file.create_soft_link('/nowhere', 'dangling');
  }, options);

test.each([{}, { libver: 'latest' }])('gives every kind of dataset, %j', async (options) => {
  const file = await open(await everyKind(options));
  expect(await datasetIn(file, 'set/traces')).toEqual(codes);
  expect(await datasetIn(file, 'set/keras')).toEqual(traces);
  for (const name of ['labels', 'metadata:set'])
    expect(await fieldIn(file, name)).toEqual(labels.map(String));
  for (const name of ['words', 'padded']) expect(await fieldIn(file, name)).toEqual(words);
});

test('any series of rectangles reads the same from chunks', async () => {
  const [dataset] = (await open(await everyKind())).datasets.filter(
    ({ name }) => name === 'set/traces',
  );
  const range = (length) =>
    fc
      .tuple(fc.nat(length - 1), fc.nat(length - 1))
      .map(([a, b]) => [Math.min(a, b), Math.max(a, b) + 1]);
  const property = fc.asyncProperty(range(24), range(10), async (rows, columns) => {
    const part = codes.slice(...rows).map((row) => row.slice(...columns));
    expect(await numbersOf(dataset, rows, columns)).toEqual(part);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('numbered vectors are stacked in natural order', async () => {
  const data = await hdf5File((file) => {
    for (const [at, row] of codes.entries())
      file.create_dataset({ name: `trace_${at}`, data: Int8Array.from(row) });
  });
  expect(await datasetIn(await open(data), 'trace_*')).toEqual(codes);
});

test('a large file on disk is streamed, after a block of the user’s', async () => {
  const large = capture(600, 1000).codes;
  const data = await hdf5File((file) => {
    addMatrix(file, 'plain', large, '<h');
    addMatrix(file, 'chunked', large, '<h', { chunks: [64, 300] });
  });
  const folder = mkdtempSync(join(tmpdir(), 'hdf5-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = { path: 'large.h5', size: 8192 + data.length, source: join(folder, 'large.h5') };
  writeFileSync(file.source, Buffer.concat([Buffer.alloc(8192), data]));
  const bytes = await openBytes(file);
  const container = await opened(hdf5Format, bytes, { file });
  expect(container.datasets.map(({ name, readWith }) => [name, Boolean(readWith)])).toEqual([
    ['chunked', true],
    ['plain', true],
  ]);
  for (const dataset of container.datasets)
    expect(await numbersOf(dataset, [590, 600])).toEqual(large.slice(590));
  await container.close();
  await bytes.close();
});

test('two open files do not disturb each other, even when one fails', async () => {
  const good = await open(await everyKind());
  const data = await hdf5File((file) =>
    addMatrix(file, 't', codes, '<h', { chunks: [24, 10], compression: 'gzip' }),
  );
  const bad = await open(data.fill(0x55, data.length - 100));
  await expect(datasetIn(bad, 't')).rejects.toThrow(/test is damaged.*“t” cannot be read/);
  expect(await datasetIn(good, 'set/traces')).toEqual(codes);
});

test('what cannot be read is listed, and says why', async () => {
  const file = await open(
    await hdf5File((root) => {
      addMatrix(root, 'cube', codes, '<h', { shape: [24, 2, 5] });
      addMatrix(root, 'vast', codes, '<h', { chunks: [1, 10], maxshape: [null, 10] }).resize([
        1e9, 10,
      ]);
      root.create_external_link('other.h5', '/traces', 'linked');
    }),
  );
  await expect(datasetIn(file, 'cube')).rejects.toThrow('24 × 2 × 5');
  await expect(datasetIn(file, 'vast')).rejects.toThrow('claims 1,000,000,000 × 10 values');
  expect(file.warnings).toEqual([expect.stringContaining('link to other.h5')]);
});

test('a cut file is refused with both sizes', async () => {
  const data = await everyKind();
  await expect(open(data.slice(0, 900))).rejects.toThrow(
    `test is cut short: it needs ${data.length.toLocaleString('en')} bytes and has 900`,
  );
});

test('heaps that would spin the library are refused', async () => {
  const strings = Buffer.from(await everyKind());
  const first = strings.indexOf('GCOL') + 16;
  const file = await open(strings.fill(0, first, first + 16));
  await expect(fieldIn(file, 'words')).rejects.toThrow('has no end');

  const names = Buffer.from(
    await hdf5File((root) => addMatrix(root, 't', codes, '<h'), { libver: ['earliest', 'latest'] }),
  );
  const heap = names.indexOf('HEAP');
  const free = names.readUInt32LE(heap + 16);
  names.writeUInt32LE(free, names.readUInt32LE(heap + 24) + free);
  await expect(open(names)).rejects.toThrow('has no end');
});

test.each([
  ['earliest', 'latest'],
  ['latest', 'latest'],
])('survives damage to the %s layout', async (...libver) => {
  expect(await readDamaged(hdf5Format, await everyKind({ libver }), 60)).toBeGreaterThan(10);
});

test.each(Object.keys(FILTERS))('reads the %s filter', async (name) => {
  const runs = codes.map((row) => row.flatMap((code) => new Array(50).fill(code)));
  const options = await pluginOptions(name, [8, 500]);
  const data = await hdf5File((file) => addMatrix(file, 'traces', runs, '<h', options));
  expect(data.length).toBeLessThan(24 * 500);
  expect(await datasetIn(await open(data), 'traces')).toEqual(runs);
});
