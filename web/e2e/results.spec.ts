import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { capture, file } from './captures.ts';
import { choose, drop, inspector, lane, LEAKY, onDisk, run, saved, tested } from './leakagePage.ts';
import { expectStored, inStore, reloaded } from './storedResults.ts';
import { button, expect, expectAccessible, heading, readout, test } from './support.ts';

const LEAK = 'Leakage detected at sample 40';

const names = (page) => page.getByLabel('Result', { exact: true }).getByRole('option');
const histograms = (page) => page.getByRole('figure', { name: 'Histograms' });
const released = (name) =>
  readFileSync(`web/views/leakage/saved/test-support/${name}-v1.json`, 'utf8');

async function add(page, name) {
  await choose(page, LEAKY.files(name));
  await run(page);
}

test('a result survives a reload with every plot and export, and takes its files back', async ({
  page,
}) => {
  await page.goto('#/leakage');
  await choose(page, LEAKY.files());
  await page.getByLabel('Samples, first').fill('30');
  await button(page, 'Swap classes').click();
  await run(page);
  const before = [await saved(page, 'JSON'), await saved(page, 'CSV')].map(String);
  await reloaded(page, 1);

  await expect(heading(page)).toContainText(LEAK);
  const after = [await saved(page, 'JSON'), await saved(page, 'CSV')].map(String);
  expect([JSON.parse(after[0]), after[1]]).toEqual([JSON.parse(before[0]), before[1]]);
  expect(String(await saved(page, 'HTML'))).toMatch(
    /<th>Labels<\/th><td>3,000 labels in labels\.npy/,
  );
  for (const plot of ['Halves', 'Means and SNR', 'Growth']) {
    await button(page, plot).click();
    await expect(page.locator('.plot-main .curve').first()).toBeAttached();
  }
  await button(page, 'Files and settings').click();
  await expect(page.getByRole('group', { name: /^How traces/ })).toContainText(
    '3,000 traces in traces.npy',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await choose(page, LEAKY.files().slice(0, 1), 'Choose them again');
  await expect(page.getByRole('alert')).toContainText('labels.npy');
  const other = capture(3000, 200, (sample, label, noise) => 500 + 100 * noise);
  await choose(page, other.files(), 'Choose them again');
  await expect(page.getByRole('alert')).toContainText('do not give this result');
  await choose(page, LEAKY.files(), 'Choose them again');
  await expect(histograms(page)).toBeVisible();

  await page.reload();
  await button(page, 'Test again with other settings').click();
  await page
    .getByRole('group', { name: 'Test again' })
    .locator('input')
    .first()
    .setInputFiles(LEAKY.files());
  await expect(page.getByLabel('Samples, first')).toHaveValue('30');
  await run(page);
  expect(JSON.parse(await saved(page, 'JSON')).t1[10]).toBeCloseTo(-LEAKY.welch(40), 9);
});

test('a result of a million samples, 160 MB, survives a reload', async ({ page }) => {
  test.slow();
  const wide = capture(24, 1_000_000, (sample, label, noise) => 100 + 20 * noise, Uint8Array);
  await page.goto('#/leakage');
  await choose(page, onDisk(wide.files()));
  await button(page, '3rd').click();
  await run(page);
  const verdict = await heading(page).textContent();
  await reloaded(page, 1);
  await expect(heading(page)).toHaveText(verdict);
});

test('two tabs keep each other’s results, and a link shows only what it names', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await second.goto('#/leakage?try=control');
  await expect(readout(second)).toBeVisible();
  await page.goto('#/leakage');
  await expect(readout(page)).toBeVisible();
  await add(page, 'one.npy');
  await add(second, 'two.npy');
  await reloaded(page, 3);
  await expect(names(page)).toHaveText(['Control', 'one.npy', 'two.npy']);

  await second.goto('#/leakage?try=unprotected,control&result=2');
  await second.reload();
  await expect(names(second)).toHaveText(['Unprotected core', 'Control']);
  await expect(heading(second)).toContainText('Control: No first-order leakage');
  await second.goto('#/leakage?try=unprotected&plot=classes');
  await expect(names(second)).toHaveText(['Unprotected core']);
  await expect(histograms(second)).toBeVisible();
  await button(second, 'Show 3 earlier results').click();
  await expect(names(second)).toHaveCount(4);
  await expectStored(second, 4);

  await button(second, 'Show the introduction').click();
  await expect(button(second, 'Choose files')).toBeVisible();
  await expect(button(second, 'Show 4 earlier results')).toBeVisible();
});

test('a damaged or newer record is named and kept', async ({ page }) => {
  await tested(page, LEAKY.files());
  await inStore(page, (store) => store.put({ version: 1, name: '<b>torn</b>' }, 'a'));
  await inStore(page, (store) => store.put({ version: 3, name: 'later' }, 'b'));
  await reloaded(page, 3);
  await expect(heading(page)).toContainText(LEAK);
  await expect(page.getByRole('alert')).toHaveText([
    /“<b>torn<\/b>” is damaged/,
    /“later” needs a newer/,
  ]);
  await expectStored(page, 3);
  await button(page, 'Delete it').click();
  await expectStored(page, 2);
});

test('a full store is said, and can be tried again', async ({ page, context }) => {
  await page.goto('#/');
  const tools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 10_000 });
  await tested(page, LEAKY.files());
  await expect(page.getByRole('alert')).toContainText(/traces\.npy.* lost on a reload.* is full/);
  await tools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Try again').click();
  await expectStored(page, 1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a forbidden store is said, and the view works without it', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await tested(page, LEAKY.files());
  await expect(heading(page)).toContainText(LEAK);
  await expect(page.getByRole('alert').last()).toContainText('forbids');
});

test('a double click removes one result, and removals can be undone', async ({ page }) => {
  await tested(page, LEAKY.files('a.npy'));
  await add(page, 'b.npy');
  await add(page, 'c.npy');
  await page.getByLabel('Result', { exact: true }).selectOption('b.npy');
  await button(page, 'Remove this result').click();
  // The offer to undo is already there, so the button stays under the pointer.
  await button(page, 'Remove this result').dblclick();
  await expect(names(page)).toHaveText(['a.npy']);
  await expectStored(page, 1);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText(['a.npy', 'b.npy', 'c.npy']);
  await expect(heading(page)).toContainText('b.npy');
  await reloaded(page, 3);
  await expect(names(page)).toHaveText(['a.npy', 'b.npy', 'c.npy']);
});

test('a starting run warns of a reload, and Cancel gives back its files and settings', async ({
  page,
  context,
}) => {
  const warns = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(/statistics_bg.*\.wasm/, (route) => held.then(() => route.continue()));
  await page.goto('#/leakage');
  await choose(page, LEAKY.files());
  await page.getByLabel('Samples, first').fill('30');
  await button(page, 'Run the test').click();
  await expect(page.getByTestId('progress')).toHaveText('Starting…');
  expect(await warns()).toBe(true);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Samples, first')).toHaveValue('30');
  release();
  await run(page);
  await expect(readout(page)).toHaveText('Samples 30 to 199');
  await expect.poll(warns).toBe(false);
});

test('an exported JSON opens again, as does the command’s in UTF-16 or without curves', async ({
  page,
}) => {
  const name = '=1 <img src=x>.npy';
  await tested(page, LEAKY.files(name));
  const json = await saved(page, 'JSON');
  await button(page, 'Remove this result').click();
  await choose(page, [file('result.json', json)]);
  await expect(names(page)).toHaveText([name]);
  expect(JSON.parse(await saved(page, 'JSON'))).toEqual(JSON.parse(json));

  const [traces, labels] = onDisk(LEAKY.files());
  const printed = (...options) =>
    String(
      execFileSync(process.execPath, [
        'cli/chacha-lab.js',
        'tvla',
        traces,
        '--labels',
        labels,
        '--json',
        ...options,
      ]),
    );
  await drop(page, [
    file('wide.txt', Buffer.from(`\ufeff${printed().replaceAll('\n', '\r\n')}`, 'utf16le')),
  ]);
  await expect(heading(page)).toContainText(`wide.txt: ${LEAK}`);
  await expect(lane(page, 'wide.txt')).toContainText('source unknown');
  await button(page, 'Simulated').click();
  await expect(lane(page, 'wide.txt')).toContainText('simulated');
  await choose(page, LEAKY.files(), 'Choose them again');
  await expect(histograms(page)).toBeVisible();

  await drop(page, [file('brief.json', printed('--no-curves'))]);
  await reloaded(page, 3);
  await expect(heading(page)).toContainText(`brief.json: ${LEAK}`);
  await expect(inspector(page)).toContainText('Saved without curves');
  await expect(lane(page, 'wide.txt')).toContainText('simulated');
  expect(String(await saved(page, 'HTML'))).toContain('saved without its curves');
  await expectAccessible(page);
});

test('the first release’s files open, and are not believed against their own numbers', async ({
  page,
}) => {
  await page.goto('#/leakage');
  await choose(page, [file('page.json', released('page'))]);
  await expect(heading(page)).toContainText('No first-order leakage detected with 200 traces');
  await drop(page, [file('command.json', released('command'))]);
  await expect(heading(page)).toContainText('command.json: Leakage detected at sample 2');
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('earlier version');
});

test('a JSON that is cut short or too large is refused by name', async ({ page }) => {
  await page.goto('#/leakage');
  await choose(page, [file('cut.json', released('page').slice(0, 900))]);
  await expect(page.getByRole('alert')).toContainText(/cut\.json.* cut short/);
  const [large] = onDisk([file('large.json', released('page'))]);
  truncateSync(large, 600e6);
  await choose(page, [large]);
  await expect(page.getByRole('alert')).toContainText(/large\.json.* 600 MB.* up to 500 MB/);
  truncateSync(large, 0);
});

test('an inconclusive order opens first, unless another leaks', async ({ page }) => {
  await tested(page, LEAKY.files());
  const json = JSON.parse(await saved(page, 'JSON'));
  const judged = (name, ...outcomes) => {
    const orders = json.orders.map((test, at) => ({
      ...test,
      outcome: outcomes[at],
      verdict: `Order ${at + 1} is ${outcomes[at]}.`,
    }));
    return [file('result.json', JSON.stringify({ ...json, name, orders }))];
  };
  await drop(page, judged('A', 'not_detected', 'inconclusive'));
  await expect(heading(page)).toHaveText('A: Order 2 is inconclusive.');
  await expect(lane(page, 'A,')).toContainText('inconclusive');
  await drop(page, judged('B', 'inconclusive', 'detected'));
  await expect(heading(page)).toHaveText('B: Order 2 is detected.');
});

test('an aligned run says which samples it left out, on screen and in its exports', async ({
  page,
}) => {
  await page.goto('#/leakage');
  await choose(page, LEAKY.files());
  await page.getByLabel('Align the traces first').check();
  await page
    .getByLabel(/, first$/)
    .last()
    .fill('100');
  await page
    .getByLabel(/, last$/)
    .last()
    .fill('110');
  await page.getByLabel('Largest shift').fill('45');
  await run(page);
  const scope = await page.getByTestId('tested').textContent();
  expect(scope).toMatch(/samples 45 to 154.* 3,000 traces.* 90 samples.* single samples/);
  const report = String(await saved(page, 'HTML'));
  expect(report).toContain(scope);
  expect(report).toContain(
    '<th>Samples tested</th><td>45 to 154, of 200; alignment left out 90</td>',
  );
  expect(JSON.parse(await saved(page, 'JSON'))).toMatchObject({
    scope,
    manifest: {
      files: expect.arrayContaining([
        expect.objectContaining({ path: 'traces.npy', role: 'traces' }),
      ]),
    },
  });
});
