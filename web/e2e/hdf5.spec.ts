import { turned } from '../core/trace-files/formats/test-support/contents.ts';
import { addMatrix, hdf5File } from '../core/trace-files/formats/test-support/writeHdf5.ts';
import { matlab5, matlab73 } from '../core/trace-files/formats/test-support/writeMatlab.ts';
import { capture, file } from './captures.ts';
import { button, expect, heading, test } from './support.ts';

const [TRACES, SAMPLES] = [2000, 300];
const LEAKY = capture(
  TRACES,
  SAMPLES,
  (sample, label, noise) => 100 * noise + (sample === 40 ? 60 * label : 0),
);
const labels = [...LEAKY.labels];
const rows = labels.map((_, at) => [...LEAKY.values.subarray(at * SAMPLES, (at + 1) * SAMPLES)]);

const hdf5 = (options) =>
  hdf5File((root) => {
    addMatrix(root, 'traces', rows, '<h', options);
    root.create_dataset({
      name: 'labels',
      data: labels.map((label) => ['fixed', 'random'][label]),
    });
  });

const FILES = {
  'plain.h5': () => hdf5(),
  'chunked.h5': () => hdf5({ chunks: [64, 100], compression: 'gzip' }),
  'v73.mat': () => matlab73({ traces: [rows, 'int16', '<h'], labels: [[labels], 'logical', '<B'] }),
  'v7.mat': () => {
    const m = matlab5({ compress: true });
    return m.file(m.matrix('traces', rows, 3), m.matrix('labels', turned([labels]), 2));
  },
};

async function choose(page, name, content, picker = 'Choose files') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, picker).click(),
  ]);
  await chooser.setFiles(file(name, content));
}

async function expectLeak(page) {
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('Leakage detected at sample 40');
  await expect(page.getByTestId('class-sizes')).toHaveText(LEAKY.sizes);
  await expect(page.locator('[data-lane^="First order"]')).toContainText(
    `max |t| ${(-LEAKY.welch(40)).toFixed(1)}`,
  );
}

for (const [name, write] of Object.entries(FILES)) {
  test(`${name} is tested, with the HDF5 library only if it needs it`, async ({
    page,
    context,
  }) => {
    const scripts = [];
    context.on('request', (request) => scripts.push(request.url()));
    await page.goto('#/leakage');
    await choose(page, name, await write());
    await expectLeak(page);
    expect(scripts.some((url) => url.includes('hdf5_util'))).toBe(name !== 'v7.mat');
  });
}

test('a damaged HDF5 file is explained, and the next one is read', async ({ page }) => {
  await page.goto('#/leakage');
  const content = await hdf5();
  await choose(page, 'bad.h5', content.slice().fill(0xff, 100, 400));
  await expect(page.getByRole('alert')).toContainText('bad.h5 is damaged');
  await choose(page, 'good.h5', content, 'Add files');
  await expectLeak(page);
});
