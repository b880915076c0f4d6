import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listSources } from '../../inspection/listSources.ts';
import { CLASSES, dropped, load, PLAINTEXTS, TRACES } from '../../test-support/captures.ts';
import { join, npy, zip } from '../../test-support/writers.ts';
import { datasetIn, fieldIn, numbersOf, onlySource } from '../test-support/contents.ts';
import { zarrStore } from '../test-support/writeZarr.ts';

const traces = { values: TRACES, chunks: [5, 16] };
const labels = { values: CLASSES, chunks: [2] };
const words = CLASSES.map((label) => (label ? 'random' : 'fixed'));
const whole = { traces: TRACES, classes: CLASSES };

function without(files, path) {
  expect(files).toHaveProperty([path]);
  return Object.fromEntries(Object.entries(files).filter(([each]) => each !== path));
}

test.each([
  ...[undefined, 'blosc', 'zstd', 'lz4', 'gzip', 'zlib'].map((codec) => ({ version: 2, codec })),
  ...[undefined, 'blosc', 'zstd', 'gzip'].map((codec) => ({ version: 3, codec })),
  { version: 3, codec: 'zstd', sharded: true },
])('reads a folder and a ZIP: %j', async (options) => {
  const arrays = { traces, labels: { values: words, chunks: [5] } };
  expect(await load(await zarrStore(arrays, options))).toMatchObject(whole);
  const zipped = zip(await zarrStore(arrays, { ...options, root: '' }));
  expect(await load({ 'a.zip': zipped })).toMatchObject(whole);
});

test('any series of rectangles reads the same', async () => {
  const [dataset] = (await onlySource(await zarrStore({ traces }, { sharded: true }))).datasets;
  const range = (length) =>
    fc
      .uniqueArray(fc.nat(length), { minLength: 2, maxLength: 2 })
      .map((ends) => ends.sort((a, b) => a - b));
  const property = fc.asyncProperty(range(12), range(70), async (rows, columns) => {
    const part = TRACES.slice(...rows).map((row) => row.slice(...columns));
    expect(await numbersOf(dataset, rows, columns)).toEqual(part);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a store is one source, and a file within or beside it is another', async () => {
  const store = await zarrStore({ traces }, { version: 2 });
  const others = { 'a.zarr/labels.npy': npy('|u1', CLASSES), b: zip({ 'c.txt': join('1') }) };
  const sources = await listSources(dropped({ ...store, ...others }));
  expect(sources.map(({ path }) => path)).toEqual(['a.zarr', 'a.zarr/labels.npy', 'b/c.txt']);
  expect(sources[0].origins).toEqual(Object.keys(store));
  expect(sources[0].size).toBe(join(...Object.values(store)).length);
});

test('a ChipWhisperer project is as long as its len', async () => {
  const padded = (rows) => ({ values: [...rows, ...rows.map((row) => row.map(() => 0))] });
  const arrays = { traces: padded(TRACES), plaintexts: padded(PLAINTEXTS) };
  const project = (len) => zarrStore(arrays, { attributes: { len, size: 24 } });
  expect(await load(await project(12))).toMatchObject(whole);
  await expect(load(await project(25))).rejects.toThrow(
    'declares 25 traces, but its array holds 24',
  );
  const other = await zarrStore({ traces }, { attributes: { len: 5 } });
  expect(await datasetIn(await onlySource(other), 'traces')).toEqual(TRACES);
});

test('classes may be in attributes', async () => {
  const attributes = { labels: CLASSES.map(Boolean) };
  expect(await load(await zarrStore({ traces: { ...traces, attributes } }))).toMatchObject(whole);
  const each = TRACES.map((values, at) => [`t${at}`, { values, attributes: { set: words[at] } }]);
  expect(await load(await zarrStore(Object.fromEntries(each)))).toMatchObject(whole);
});

test('a missing chunk is refused in traces, and named in labels', async () => {
  const files = await zarrStore({ traces, labels }, { version: 2 });
  await expect(load(without(files, 'a.zarr/traces/1.2'))).rejects.toThrow(/traces\/1.2 .*missing/);
  const store = await onlySource(without(files, 'a.zarr/labels/2'));
  expect(store.warnings).toEqual([expect.stringContaining('no file for the chunk labels/2.')]);
  expect(await fieldIn(store, 'labels')).toEqual(CLASSES.with(4, 0).with(5, 0).map(String));
});

test.each([undefined, 'blosc', 'zstd', 'lz4'])(
  'a %s chunk that is cut is refused',
  async (codec) => {
    const files = await zarrStore({ traces, labels }, { version: 2, codec });
    const cut = { 'a.zarr/traces/1.2': files['a.zarr/traces/1.2'].subarray(0, -2) };
    await expect(load({ ...files, ...cut })).rejects.toThrow('traces/1.2 is damaged or cut short');
    expect(await load(files)).toMatchObject(whole);
  },
);

test('an unknown codec is named', async () => {
  const files = await zarrStore({ traces, labels }, { version: 2, codec: 'zlib' });
  const text = Buffer.from(files['a.zarr/traces/.zarray']).toString().replace('zlib', 'pickle');
  await expect(load({ ...files, 'a.zarr/traces/.zarray': join(text) })).rejects.toThrow(
    'encoded with numcodecs.pickle',
  );
});

test('a filter that changes the type is refused rather than misread', async () => {
  const files = await zarrStore({ traces, labels }, { version: 2 });
  const metadata = JSON.parse(Buffer.from(files['a.zarr/traces/.zarray']).toString());
  const filters = [{ id: 'delta', dtype: '<i2', astype: '<f2' }];
  const changed = { 'a.zarr/traces/.zarray': join(JSON.stringify({ ...metadata, filters })) };
  await expect(load({ ...files, ...changed })).rejects.toThrow('is filtered by delta');
});
