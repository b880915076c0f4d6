import { capture, file, npy } from './captures.ts';
import {
  choose,
  chosenSample,
  drop,
  inspector,
  lane,
  LEAKY,
  onDisk,
  run,
  saved,
  tested,
} from './leakagePage.ts';
import { reloaded } from './storedResults.ts';
import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  heading,
  openView,
  readout,
  test,
} from './support.ts';

test('task 13: a student’s own traces, from a missing label to exported results', async ({
  page,
}) => {
  await page.goto('#/leakage');
  const [traces, labels] = LEAKY.files();
  await choose(page, [traces, npy('labels.npy', LEAKY.labels.slice(1))]);
  await expect(page.getByRole('alert')).toContainText(/2,999.*3,000|3,000.*2,999/);

  await drop(page, [traces, labels]);
  await expect(heading(page)).toContainText('3,000 traces of 200 samples, int16');
  await expect(page.getByTestId('class-sizes')).toHaveText(LEAKY.sizes);
  await run(page);

  await expect(heading(page)).toContainText('Leakage detected at sample 40');
  await expect(page.getByTestId('class-sizes')).toHaveText(LEAKY.sizes);
  await expect(lane(page, 'First order')).toContainText(`max |t| ${(-LEAKY.welch(40)).toFixed(1)}`);
  for (const title of ['First order', 'Second order']) {
    await expect(lane(page, title)).toContainText(/measured.*1 beyond the band · 1 confirmed/);
    await expect(lane(page, title).locator('.confirmed')).toHaveCount(1);
  }
  await button(page, '2nd').click();
  await expect(chosenSample(page)).toContainText('Sample 120');
  await expect(page.getByTestId('standing')).toContainText('Confirmed in both halves');
  await expect(page.getByRole('figure', { name: 'Histograms' })).toContainText(
    `at sample 120: ${LEAKY.sizes.split(' ')[0]} fixed traces`,
  );

  const json = JSON.parse(await saved(page, 'JSON'));
  expect(json.t1[40]).toBeCloseTo(LEAKY.welch(40), 9);
  expect(json).toMatchObject({
    source: 'measured',
    settings: { order: 2 },
    capture: { classes: { file: { path: 'labels.npy' } } },
    orders: [{ confirmed: [40] }, { confirmed: [120] }],
  });
  const rows = String(await saved(page, 'CSV'))
    .trim()
    .split('\r\n')
    .map((row) => row.split(','));
  expect(rows).toHaveLength(201);
  expect(Number(rows[1 + 77][rows[0].indexOf('t1')])).toBeCloseTo(LEAKY.welch(77), 9);
  expect(String(await saved(page, 'HTML'))).toContain('<th>Highest order</th><td>2</td>');
  expect(String(await saved(page, 'SVG'))).toContain('Second order');
  expect(String((await saved(page, 'PNG')).subarray(1, 4))).toBe('PNG');
});

test('the window, the range and swapped classes reach the result', async ({ page }) => {
  await page.goto('#/leakage');
  await choose(page, LEAKY.files());
  await page.getByLabel('Samples, last').fill('200');
  await expect(page.getByRole('alert')).toContainText('from 0 to 199');
  await expect(button(page, 'Run the test')).toBeDisabled();
  await page.getByLabel('Samples, first').fill('30');
  await page.getByLabel('Samples, last').fill('59');
  await page.getByLabel('Traces, last').fill('999');
  await button(page, 'Swap classes').click();
  await button(page, 'Simulated').click();
  await run(page);
  await expect(readout(page)).toHaveText('Samples 30 to 59');
  await expect(lane(page, 'First order')).toContainText('simulated');
  expect(JSON.parse(await saved(page, 'JSON')).t1[10]).toBeCloseTo(-LEAKY.welch(40, 1000), 9);
});

test('a raw file is asked about, and its labels can follow', async ({ page }) => {
  await page.goto('#/leakage');
  await choose(page, [file('scope.bin', LEAKY.values.buffer)]);
  await expect(heading(page)).toContainText('How are the numbers laid out?');
  await page.getByLabel('Type').selectOption('<i2');
  await page.getByLabel('Trace length').fill('200');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('3,000 traces of 200 samples, int16. Which are fixed');
  await drop(page, [file('classes.txt', LEAKY.labels.join('\n'))]);
  await run(page);
  await expect(heading(page)).toContainText('Leakage detected at sample 40');
});

test('a folder of two sets, whose classes can be corrected', async ({ page }, info) => {
  const folder = info.outputPath('bench-3');
  const set = (name, rows) => npy(name, LEAKY.values.slice(-rows * 200), [rows, 200]);
  onDisk([set('a.npy', 30), set('b.npy', 50)], folder);
  await page.goto('#/leakage');
  await choose(page, folder, 'Choose a folder');
  await page.getByLabel('Taken from').selectOption('Two sets of files');
  await page.getByLabel('Class of bench-3/a.npy').selectOption('Fixed');
  await expect(page.getByTestId('class-sizes')).toHaveText('30 fixed 50 random');
  await page.getByLabel('Taken from').selectOption('Alternating, fixed first');
  await button(page, 'Join them as one set of traces').click();
  await expect(page.getByTestId('class-sizes')).toHaveText('40 fixed 40 random');
  await expect(page.getByLabel('Name of the result')).toHaveValue('bench-3');
});

test('zoom, brush, click and keys move along the trace', async ({ page }) => {
  await tested(page, LEAKY.files());
  const box = await lane(page, 'Second order').locator('.plot-area').boundingBox();
  const at = (sample) => [box.x + ((sample + 0.5) / 200) * box.width, box.y + 30];
  await page.mouse.click(...at(120));
  await expect(heading(page)).toContainText('second-order');
  await page.keyboard.press('ArrowLeft');
  await expect(chosenSample(page)).toHaveText('Sample 119');
  await page.keyboard.press('Home');
  await page.keyboard.press('PageDown');
  await expect(chosenSample(page)).toContainText('Sample 120');
  await page.keyboard.press('+');
  await expect(readout(page)).toHaveText('Samples 70 to 169');
  await page.keyboard.press('0');

  await page.mouse.move(...at(19.5));
  await page.mouse.down();
  await page.mouse.move(...at(59.5), { steps: 3 });
  await page.mouse.up();
  await expect(readout(page)).toHaveText('Samples 20 to 59');
  await page.mouse.move(...at(99.5));
  await page.mouse.wheel(0, 500);
  await expect(readout(page)).toHaveText('Samples 0 to 79');

  const brush = await page.locator('.overview .selection').boundingBox();
  await page.mouse.move(brush.x + brush.width / 2, brush.y + 20);
  await page.mouse.down();
  await page.mouse.move(brush.x + brush.width, brush.y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(readout(page)).toHaveText('Samples 40 to 119');
});

test('one infinite sample among a million is drawn, and a click finds it', async ({ page }) => {
  const wide = capture(
    24,
    1_000_000,
    (at, label, noise) => (at === 654_321 ? label : 100 + 20 * noise),
    Uint8Array,
  );
  await tested(page, onDisk(wide.files()));
  await page.keyboard.press('Home');
  const marker = await lane(page, 'First order').locator('.infinite').boundingBox();
  await page.mouse.click(marker.x + marker.width / 2 + 2, marker.y - 20);
  await expect(chosenSample(page)).toContainText('Sample 654,321');
  await expect(inspector(page).getByRole('row', { name: /^1st/ })).toContainText('−∞');
});

test('a bad file leaves earlier results on screen, as does a visit elsewhere', async ({ page }) => {
  await tested(page, LEAKY.files());
  const [traces, labels] = LEAKY.files('cut.npy');
  await choose(page, [file('cut.npy', traces.buffer.subarray(0, 5000)), labels]);
  await expect(page.getByRole('alert')).toContainText('cut.npy');
  await expect(button(page, 'Try again')).toHaveCount(0);
  await expect(lane(page, 'traces.npy')).toBeVisible();
  await button(page, 'Discard').click();

  await openView(page, 'Trade-offs');
  await openView(page, 'Leakage');
  await expect(heading(page)).toContainText('Leakage detected at sample 40');

  await choose(page, [traces, npy('labels.npy', new Uint8Array(3000))]);
  await expect(page.getByRole('alert')).toContainText('labels.npy');
  await expect(lane(page, 'traces.npy')).toBeVisible();
});

test('the curves grow during a run, and cancelling keeps them without a verdict', async ({
  page,
}) => {
  await page.goto('#/leakage');
  await choose(
    page,
    onDisk(capture(8000, 5000, (sample, label, noise) => 100 + 20 * noise, Uint8Array).files()),
  );
  await button(page, '3rd').click();
  // From within the page, so that the run cannot finish first.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('h1')?.textContent.startsWith('Testing'))
        document.querySelector<HTMLElement>('.run-progress button').click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await run(page);
  await expect(heading(page)).toContainText(/^Cancelled: after [\d,]+ traces/);
  await expect(page.locator('[data-lane]')).toHaveCount(3);
  const json = await saved(page, 'JSON');
  const { complete, n0, n1, orders } = JSON.parse(json);
  expect(complete).toBe(false);
  expect(n0 + n1).toBeLessThan(8000);
  expect(orders).toMatchObject(Array(3).fill({ outcome: null, verdict: null }));
  const report = String(await saved(page, 'HTML'));
  expect(report).toContain(`<td>0 to ${(n0 + n1 - 1).toLocaleString('en')}, of 8,000</td>`);
  const findings = report.replace(/<head>.*?<\/head>|<section id="method".*?<\/section>/gs, '');
  expect(decodeURIComponent(findings.replace(/%(?![\dA-F]{2})/g, ''))).not.toMatch(
    /leakage detected|inconclusive/i,
  );

  await reloaded(page, 1);
  await expect(heading(page)).toContainText(/^Cancelled: after/);
  await drop(page, [file('cancelled.json', json)]);
  await expect(heading(page)).toContainText('traces.npy (2) (cancelled): Cancelled: after');
});

test('a run that is cancelled before it starts leaves the others', async ({ page, context }) => {
  await tested(page, LEAKY.files());
  await context.route(/simulated-control.*\.npy$/, () => undefined);
  await button(page, 'Add traces').click();
  await page.getByRole('button', { name: /^Control/ }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(readout(page)).toBeVisible();
  await expect(page.getByLabel('Result', { exact: true }).getByRole('option')).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a name stays text on the page and in every export', async ({ page, context }) => {
  const name = '=1+1 <img src=x> & "q"\u0007.npy';
  await tested(page, LEAKY.files(name));
  expect(String(await saved(page, 'CSV'))).toContain(`,"'=1+1 <img src=x> & ""q""`);
  expect(JSON.parse(await saved(page, 'JSON')).name).toBe(name);
  expect(String(await saved(page, 'SVG'))).toContain('=1+1 &lt;img src=x&gt; &amp; "q" .npy');

  const report = await context.newPage();
  await report.setContent(String(await saved(page, 'HTML')));
  await expect(report.locator('.result h2')).toHaveText(`1. ${name}`);
  const pictures = await report
    .locator('img')
    .evaluateAll((images) =>
      images.map((image) => [image.src.slice(0, 5), image.naturalWidth > 0]),
    );
  expect(pictures).toEqual(Array(3).fill(['data:', true]));
});

test('the samples stack: the core leaks, the control does not, and aligning helps', async ({
  page,
}) => {
  await page.goto('#/leakage?try=unprotected,control,jitter&result=2');
  await expect(page.locator('[data-lane]')).toHaveCount(3);
  await expect(readout(page)).toBeVisible();
  await expect(heading(page)).toContainText('No first-order leakage detected with 2,000 traces');
  await expect(lane(page, 'Unprotected core')).toContainText(/simulated.* [1-9]\d+ confirmed/);

  await page.getByLabel('Result', { exact: true }).selectOption('Unsteady trigger');
  await button(page, 'Test again with other settings').click();
  await page.getByLabel('Align the traces first').check();
  await page.getByLabel('Largest shift').fill('10');
  await run(page);
  const peak = async (title) =>
    Number(/max \|t\| (\d+\.\d)/.exec(await lane(page, title).textContent())[1]);
  expect(await peak('Unsteady trigger (2)')).toBeGreaterThan(3 * (await peak('Unsteady trigger,')));
});

test('a sample’s files download, and a failed fetch offers a retry', async ({ page, context }) => {
  await page.goto('#/leakage');
  await button(page, 'Their files').click();
  const link = page.getByRole('link', { name: 'Download the traces of “Control”' });
  expect(String(await downloadedBy(page, () => link.click()))).toContain("'shape': (2000, ");
  await page.keyboard.press('Escape');
  await context.route(/\.npy$/, (route) => route.abort());
  await page.getByRole('button', { name: /^Control/ }).click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await context.unroute(/\.npy$/);
  await button(page, 'Try again').click();
  await expect(heading(page)).toContainText('No first-order leakage detected');
  await expect(page).toHaveURL(/try=control/);
});

test('the welcome makes way for a starting run, and returns if it is cancelled', async ({
  page,
  context,
}) => {
  // The sample's files never arrive.
  await context.route(/\.npy$/, () => {});
  await page.goto('#/leakage?try=control');
  await expect(page.getByTestId('progress')).toHaveText('Starting…');
  await expect(button(page, 'Choose files')).toHaveCount(0);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Choose files')).toBeVisible();
});

test('a worker that cannot be loaded shows a message and a retry', async ({ page, context }) => {
  await page.goto('#/leakage');
  await context.route(/worker.*\.js$/, (route) => route.abort());
  await choose(page, LEAKY.files());
  await expect(page.getByRole('alert')).toContainText('worker');
  await context.unroute(/worker.*\.js$/);
  await button(page, 'Try again').click();
  await expect(page.getByTestId('class-sizes')).toHaveText(LEAKY.sizes);
});

for (const theme of ['light', 'dark']) {
  test(`every screen is accessible and presentable in the ${theme} theme`, async ({ page }) => {
    const check = async () => {
      await expectAccessible(page);
      await expectPresentable(page);
    };
    await page.goto(`#/leakage?theme=${theme}&present=1`);
    await expect(button(page, 'Choose files')).toBeVisible();
    await check();
    await choose(page, LEAKY.files());
    await expect(button(page, 'Run the test')).toBeEnabled();
    await check();
    await run(page);
    await expect(page.getByRole('figure', { name: 'Histograms' })).toBeVisible();
    for (const plot of ['t-test', 'Halves', 'Means and SNR', 'Growth']) {
      await button(page, plot).click();
      await check();
    }
  });
}
