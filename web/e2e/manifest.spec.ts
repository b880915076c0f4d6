import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { addMatrix, hdf5File } from '../core/trace-files/formats/test-support/writeHdf5.ts';
import { chipWhisperer } from '../core/trace-files/test-support/writers.ts';
import { capture, file, npy } from './captures.ts';
import { drop, onDisk, saved } from './leakagePage.ts';
import { reloaded } from './storedResults.ts';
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

  await choose(page, matrix('more.npy', ofClass(0).slice(-10)), 'Add files');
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

function folderOf(path, files) {
  const folder = test.info().outputPath(path);
  onDisk(files, folder);
  return folder;
}

const LABELS = npy('labels.npy', LEAKY.labels);

for (const [how, leaveOut] of Object.entries({
  unused: (page) => page.getByLabel('Role of lab/plain/traces.npy').selectOption('Not used'),
  removed: (page) => button(page, 'Remove lab/plain/traces.npy').click(),
  'chosen and then removed': async (page) => {
    await page.getByRole('button', { name: /^Only plain/ }).click();
    await expect(sizes(page)).toHaveText(LEAKY.sizes);
    await button(page, 'Remove lab/plain/traces.npy').click();
  },
})) {
  test(`the labels of traces that are ${how} do not pass to other traces`, async ({ page }) => {
    folderOf('lab/plain', [matrix('traces.npy', rows), LABELS]);
    folderOf('lab/masked', [matrix('traces.npy', rows.toReversed())]);
    await open(page, test.info().outputPath('lab'), 'Choose a folder');
    await leaveOut(page);
    await expect(heading(page)).toContainText('Which are fixed');
    await expect(page.getByLabel('Role of lab/plain/labels.npy')).toHaveValue('unused');
  });
}

test('a series of label files is put together row by row, and detected anew after a run', async ({
  page,
}) => {
  const batch = (at) => [
    matrix(`t_${at}.npy`, rows.slice(100 * at, 100 * at + 100)),
    npy(`labels_${at}.npy`, LEAKY.labels.slice(100 * at, 100 * at + 100)),
  ];
  await open(page, batch(0));
  await expectLeak(page);
  await button(page, 'Test again with other settings').click();
  await choose(page, [...batch(1), ...batch(2)], 'Add files');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await page.getByLabel('Role of labels_1.npy').selectOption('Not used');
  await expect(page.getByRole('alert')).toContainText('No label file goes with t_1.npy');
  await page.getByLabel('Role of labels_1.npy').selectOption('Labels');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
});

test('a swap does not invert a later choice of classes', async ({ page }) => {
  await open(page, [matrix('traces.npy', rows), LABELS]);
  await button(page, 'Swap classes').click();
  await page.getByLabel('Taken from').selectOption('Alternating, fixed first');
  await expect(
    page.getByRole('img', { name: /^The first traces: fixed, random, fixed/ }),
  ).toBeVisible();
  await page.getByLabel('Taken from').selectOption('Whatever is detected');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
});

test('an answer to join covers added labels, but not added traces', async ({ page }) => {
  await open(page, [matrix('am.npy', rows.slice(0, 150)), matrix('pm.npy', rows.slice(150))]);
  await button(page, 'Join them as one set of traces').click();
  await expect(heading(page)).toContainText('Which are fixed');
  await choose(page, LABELS, 'Add files');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await choose(page, matrix('night.npy', rows.slice(150)), 'Add files');
  await expect(heading(page)).toContainText('Which files belong together?');
});

test('a folder can be added, and a drop that replaced a capture can be added to it', async ({
  page,
}) => {
  await open(page, folderOf('fixed', [matrix('t.npy', ofClass(0))]), 'Choose a folder');
  await choose(page, folderOf('random', [matrix('t.npy', ofClass(1))]), 'Add a folder');
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await page.getByLabel('Name of the result').fill('Monday');
  await drop(page, [file('notes.md', 'Probe on pin 3')]);
  await button(page, 'Add them to it instead').click();
  await expect(rowOf(page, 'notes.md')).toBeVisible();
  await expect(sizes(page)).toHaveText(LEAKY.sizes);
  await expect(page.getByLabel('Name of the result')).toHaveValue('Monday');
});

test('a double click on Run does not cancel it', async ({ page }) => {
  await open(page, [matrix('traces.npy', rows), LABELS]);
  await expect(button(page, 'Run the test')).toBeEnabled();
  const { x, y, width, height } = await button(page, 'Run the test').boundingBox();
  await page.mouse.dblclick(x + width - 20, y + height / 2);
  await expect(heading(page)).toContainText('Leakage detected at sample 7');
});

test('files from two places are chosen again in two goes', async ({ page }) => {
  const sets = [0, 1].map((side) => matrix('traces.npy', ofClass(side).slice(0, 100)));
  await open(page, sets[0]);
  await choose(page, sets[1], 'Add files');
  await page.getByLabel('Class of set B/traces.npy').selectOption('Random');
  await expectLeak(page);
  await reloaded(page, 1);
  await choose(page, sets[0], 'Choose them again');
  await expect(page.getByRole('alert')).toContainText('set B/traces.npy');
  await choose(page, sets[1], 'Choose them again');
  await expect(page.locator('.histograms')).toBeVisible();
});

test('a leak that only the halves show is drawn in its halves', async ({ page }) => {
  const sittings = rows.map((row, at) => row.map((value) => value + (at < COUNT / 2 ? 0 : 9000)));
  await open(page, [matrix('traces.npy', sittings), LABELS]);
  await expectLeak(page);
  await expect(heading(page)).toContainText(/t = −[\d.]+ and −[\d.]+ in the two halves/);
  await expect(button(page, 'Halves')).toHaveAttribute('aria-pressed', 'true');
  expect(String(await saved(page, 'HTML'))).toContain('Second half');
});
