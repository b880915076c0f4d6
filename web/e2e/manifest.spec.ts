import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { addMatrix, hdf5File } from '../traces/formats/test-support/writeHdf5.ts';
import { chipWhisperer } from '../traces/test-support/writers.ts';
import { capture, file, npy } from './captures.ts';
import { button, expect, expectAccessible, expectPresentable, heading, test } from './support.ts';

const [COUNT, SAMPLES] = [300, 40];
const LEAKY = capture(
  COUNT,
  SAMPLES,
  (at, label, noise) => 100 * noise + (at === 7 ? 300 * label : 0),
);
const labels = [...LEAKY.labels];
const rows = labels.map((_, at) => [...LEAKY.values.subarray(at * SAMPLES, (at + 1) * SAMPLES)]);
const ofClass = (side) => rows.filter((_, at) => labels[at] === side);
const matrix = (name, some) => npy(name, Int16Array.from(some.flat()), [some.length, SAMPLES]);

const table = (page) => page.getByRole('table', { name: 'How each file is used' });
const rowOf = (page, name) => table(page).getByRole('row').filter({ hasText: name });
const sizes = (page) => page.getByTestId('class-sizes');

async function choose(page, files, name = 'Choose files') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

async function open(page, files, name) {
  await page.goto('#/leakage');
  await choose(page, files, name);
}

async function expectLeak(page) {
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('Leakage detected at sample 7');
}

test('two sets of a hundred files are asked for, and take a range', async ({ page }) => {
  const ordered = [...ofClass(0).slice(0, 50), ...ofClass(1).slice(0, 50)];
  const files = ordered.map((row, at) => file(`t${at + 1}.csv`, row.join('\n')));
  await open(
    page,
    files.toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  await page.getByLabel('Taken from').selectOption('Two sets of files');
  await expect(page.getByRole('alert')).toContainText('Say which of the 100 files are fixed');
  await expect(button(page, 'Run the test')).toBeDisabled();

  await page.getByLabel('Fixed files').fill('1-50');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Class of t1.csv to t50.csv')).toHaveValue('fixed');
  await button(page, '50 files: t51.csv to t100.csv').click();
  await button(page, 'Remove t77.csv').click();
  await expect(sizes(page)).toHaveText('50 fixed 49 random');
  await expect(page.getByText('Number 77 is missing')).toBeVisible();
  await page.getByLabel('Class of t1.csv to t50.csv').selectOption('Random');
  await expect(page.getByRole('alert')).toContainText('only one class');
  await page.getByLabel('Fixed files').fill('first 50');
  await page.keyboard.press('Enter');
  await expect(sizes(page)).toHaveText('50 fixed 49 random');
  await expectLeak(page);
});

test('a second file of the same name is added, and its class is asked', async ({ page }) => {
  await open(page, matrix('traces.npy', ofClass(0)));
  await expect(heading(page)).toContainText('Which are fixed');
  await choose(page, matrix('traces.npy', ofClass(1)), 'Add files');
  await expect(heading(page)).toContainText('Which files belong together?');
  await page.getByLabel('Class of set B/traces.npy').selectOption('Random');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);

  await choose(page, matrix('more.npy', ofClass(0).slice(0, 10)), 'Add files');
  await expect(page.getByRole('alert')).toContainText(
    'Say whether these are fixed or random: more.npy',
  );
  await page.getByLabel('Role of more.npy').selectOption('Not used');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await expectLeak(page);
});

test('mending a file keeps the others and the settings', async ({ page }) => {
  const batches = [0, 1, 2].map((at) =>
    matrix(`t_${at}.npy`, rows.slice(100 * at, 100 * at + 100)),
  );
  const labelFile = npy('labels.npy', LEAKY.labels);
  const cut = ({ name, buffer }) => file(name, buffer.subarray(0, 200));
  await open(page, [...batches.with(1, cut(batches[1])), cut(labelFile)]);
  await expect(rowOf(page, 't_1.npy').getByRole('img', { name: 'At fault:' })).toBeVisible();
  await button(page, '3rd').click();
  await choose(page, batches[1], 'Add files');
  await expect(page.getByRole('alert')).toContainText('labels.npy is cut short');
  await choose(page, labelFile, 'Add files');
  await expect(rowOf(page, 'labels.npy')).toContainText('300 labels');
  await expectLeak(page);
  await expect(page.locator('[data-lane]')).toHaveCount(3);
});

test('another dataset takes its own labels, also when a result is reopened', async ({ page }) => {
  const content = await hdf5File((root) => {
    for (const [name, order] of [
      ['masked', (all) => all.toReversed()],
      ['unprotected', (all) => all],
    ]) {
      const group = root.create_group(name);
      addMatrix(group, 'traces', order(rows), '<h');
      group.create_dataset({ name: 'labels', data: Uint8Array.from(order(labels)) });
    }
  });
  await open(page, file('both.h5', content));
  await page.getByRole('button', { name: /^unprotected\/traces/ }).click();
  await expectLeak(page);
  await button(page, 'Test again with other settings').click();
  await page.getByLabel('Dataset').selectOption('masked/traces');
  await expect(page.getByText('From masked/labels')).toBeVisible();
  await expectLeak(page);
});

test('two ChipWhisperer projects in a folder are a question', async ({ page }, info) => {
  const folder = info.outputPath('lab');
  const textin = labels.map((label, at) =>
    Array(16)
      .fill(0)
      .fill(label, 0, 1)
      .with(1, label * (at >> 8))
      .with(2, label * (at & 255)),
  );
  for (const [name, traces] of [
    ['monday', rows],
    ['tuesday', rows.toReversed()],
  ]) {
    for (const [path, data] of Object.entries(chipWhisperer([{ traces, textin }]))) {
      mkdirSync(dirname(`${folder}/${name}/${path}`), { recursive: true });
      writeFileSync(`${folder}/${name}/${path}`, data);
    }
  }
  await open(page, folder, 'Choose a folder');
  await page.getByRole('button', { name: /^Only monday\/lab\.cwp/ }).click();
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await expectLeak(page);
});

test('a capture is named after its traces, and the site’s own files are simulated', async ({
  page,
}) => {
  await open(page, [
    matrix('simulated-ti-4qr-traces.npy', rows),
    npy('simulated-ti-4qr-labels.npy', LEAKY.labels),
    npy('simulated-ti-4qr-inputs.npy', new Uint8Array(COUNT * 120), [COUNT, 120]),
  ]);
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await expect(page.getByLabel('Name of the result')).toHaveValue('simulated-ti-4qr-traces.npy');
  await expect(button(page, 'Simulated')).toHaveAttribute('aria-pressed', 'true');
});

test('a question and its manifest are accessible and presentable', async ({ page }) => {
  await page.goto('#/leakage?present=1');
  await choose(page, [
    matrix('power.npy', rows),
    matrix('em_wave.npy', rows),
    npy('labels.npy', LEAKY.labels),
  ]);
  await expect(heading(page)).toContainText('Which files belong together?');
  await expectAccessible(page);
  await expectPresentable(page);
  await page.getByRole('button', { name: /^Only power\.npy/ }).click();
  await expect(page.getByLabel('Role of em_wave.npy')).toHaveValue('unused');
  await button(page, 'Choose again').click();
  await expect(heading(page)).toContainText('Which files belong together?');
});
