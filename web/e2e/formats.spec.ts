import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  addMatrix,
  hdf5File,
  pluginOptions,
} from '../core/trace-files/formats/test-support/writeHdf5.ts';
import { isf, keysight, wfm } from '../core/trace-files/formats/test-support/writeInstruments.ts';
import { otSca } from '../core/trace-files/formats/test-support/writeSqlite.ts';
import { zarrStore } from '../core/trace-files/formats/test-support/writeZarr.ts';
import { inputsFor } from '../core/trace-files/test-support/captures.ts';
import { join, npy, zip } from '../core/trace-files/test-support/writers.ts';
import { capture, file } from './captures.ts';
import { choose, lane, run } from './leakagePage.ts';
import { expect, heading, test } from './support.ts';

const SAMPLES = 100;
const LEAKY = capture(
  400,
  SAMPLES,
  (sample, label, noise) => 2000 + 100 * noise + (sample === 40 ? 120 * label : 0),
);
const labels = [...LEAKY.labels];
const rows = labels.map((_, at) => [...LEAKY.values.subarray(at * SAMPLES, (at + 1) * SAMPLES)]);

const arrays = { traces: { values: rows, chunks: [64, 60] }, labels: { values: labels } };
const withLabels = (name, content) => ({ [name]: content, 'labels.npy': npy('|u1', labels) });

async function filtered(name) {
  const options = await pluginOptions(name, [64, SAMPLES]);
  return withLabels(
    'a.h5',
    await hdf5File((root) => addMatrix(root, 'traces', rows, '<h', options)),
  );
}

const FILES = {
  'HDF5 with LZF': () => filtered('lzf'),
  'HDF5 with Blosc': () => filtered('blosc'),
  'HDF5 with Zstandard': () => filtered('zstd'),
  'a zipped Zarr 3 store': async () => ({
    'a.zip': zip(await zarrStore(arrays, { codec: 'zstd', sharded: true })),
  }),
  'Zarr with LZ4': async () => ({
    'a.zip': zip(await zarrStore(arrays, { version: 2, codec: 'lz4' })),
  }),
  'an OpenTitan capture': async () => ({ 'a.db': await otSca(rows, inputsFor(labels)) }),
  'gzip in several members': () =>
    withLabels('a.csv.gz', join(...rows.map((row) => gzipSync(`${row.join()}\n`)))),
  'Keysight segments': () => withLabels('a.bin', keysight({ 1: rows })),
  'Tektronix curves': () => withLabels('a.isf', join(...rows.map((row) => isf(row)))),
  'Tektronix frames': () => withLabels('a.wfm', wfm(rows)),
};

async function expectLeak(page) {
  await run(page);
  await expect(heading(page)).toContainText('Leakage detected at sample 40');
  await expect(page.getByTestId('class-sizes')).toHaveText(LEAKY.sizes);
  await expect(lane(page, 'First order')).toContainText(`max |t| ${(-LEAKY.welch(40)).toFixed(1)}`);
}

for (const [name, write] of Object.entries(FILES)) {
  test(`${name} is tested`, async ({ page }) => {
    await page.goto('#/leakage');
    await choose(
      page,
      Object.entries(await write()).map(([path, content]) => file(path, content)),
    );
    await expectLeak(page);
  });
}

test('a Zarr 2 folder keeps its dot files', async ({ page }) => {
  const root = test.info().outputPath('a.zarr');
  const files = await zarrStore(arrays, { version: 2, codec: 'blosc', root: `${root}/` });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  await page.goto('#/leakage');
  await choose(page, root, 'Choose a folder');
  await expectLeak(page);
});
