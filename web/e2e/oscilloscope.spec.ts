import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { choose, lane } from './leakagePage.ts';
import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  openView,
  readout,
  savedIn,
  test,
} from './support.ts';

const published = (page) => page.getByRole('region', { name: 'Measurements of a real chip' });
const cause = (page) => page.getByRole('region', { name: 'Root cause' });
const ranking = (page) => cause(page).getByRole('listitem');
const tracesDone = (page) =>
  page.getByRole('progressbar', { name: 'Traces recorded' }).evaluate(({ value }) => value);

async function type(page, label, text) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('task 7: a clicker grows the three panels, switches randomness off, and finds the cause', async ({
  page,
}) => {
  await page.goto('#/oscilloscope?scene=test&present=1');
  await expect(heading(page)).toContainText('Whose power gives away');
  await expect(page.locator('body')).not.toContainText('135');
  expect(String(await exported(page, 'Three designs', 'SVG'))).not.toMatch(/>[^<]*\b(135|11\.6)\b/);
  await expectPresentable(page);

  await page.keyboard.press('PageDown');
  await expect(lane(page, 'Low-cost')).toContainText(/max \|t\| [\d.]+ at [\d,]{2,6} traces/);
  const verdict =
    'At 100,000 traces: first-order leakage detected in the unprotected and low-cost designs; none in the threshold design.';
  await expect(heading(page)).toHaveText(verdict, { timeout: 60_000 });
  await expect(lane(page, 'Unprotected')).toContainText(/simulated.*max \|t\| 838\.7/);
  await expect(lane(page, 'Threshold')).toContainText('no first-order leakage detected');
  await expect(published(page)).toContainText(/published.*135.*within ±4\.5.*11\.6/);
  await expectPresentable(page);

  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText(/^With masks off.*detected in all three/, {
    timeout: 60_000,
  });
  await expect(lane(page, 'Threshold')).toContainText('max |t| 681.5');
  await page.keyboard.press('PageUp');
  await expect(heading(page)).toHaveText(verdict);

  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText(
    'the largest |t| was 135 (unprotected), within ±4.5 (threshold) and 11.6 (low-cost)',
  );
  await page.keyboard.press('PageDown');
  await expect(cause(page).getByRole('heading').first()).toHaveText('Cycle 816: t = 49.3');
  await expect(page.getByTestId('operation')).toContainText('round 2: c + d replaces c');
  await expect(ranking(page).first()).toHaveText('c_q unit[2].quarter115.3');
  await expect(cause(page).getByRole('figure')).toContainText(/at cycle 816: [\d,]+ fixed.*random/);
  await expectPresentable(page);
  await expectAccessible(page);

  await ranking(page).first().getByRole('link').first().click();
  await expect(heading(page)).toContainText('round 2: c + d replaces c');
  await expect(page.getByRole('combobox', { name: 'Register', exact: true })).toHaveValue(
    'u_block.gen_unit[2].u_quarter.c_q',
  );
  await page.goBack();
  const source = ranking(page)
    .first()
    .getByRole('link', { name: /^Source of/ });
  const [, file, line] = /hdl\/rtl\/(.*), line (\d+)/.exec(await source.getAttribute('title'));
  expect(readFileSync(`hdl/rtl/${file}`, 'utf8').split('\n')[line - 1]).toMatch(/ c_q;$/);
  await source.click();
  await expect(heading(page)).toContainText(`Line ${line} declares c_q`);
});

test('one click records, and a click on a spike explains it', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/oscilloscope?traces=3000');
  await expect(heading(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Record 3,000 traces of each').click();
  await expect(readout(page)).toBeVisible();
  const target = page.locator('.panel-target').first();
  const { width } = await target.boundingBox();
  await target.click({ position: { x: 0.4 * width, y: 20 } });
  await expect(page.getByTestId('operation')).toHaveText(
    'Block 1, round 1: four units mix the columns.',
  );
  await expect(ranking(page)).toHaveText([/^state_q/]);
  await expect(page).toHaveURL(/cause=comb-4qr&cycle=2/);
});

test('the ports make a masked design leak, and the link keeps the settings', async ({ page }) => {
  await page.goto('#/oscilloscope?design=ti-4qr&traces=2000&rounds=1');
  await expect(heading(page)).toHaveText(
    'Threshold masking, 4 units (ti-4qr): no first-order leakage detected at 2,000 traces.',
  );
  await button(page, 'Settings').click();
  await expect(page.getByTestId('counted')).toContainText(
    'in u_block and u_masks, but not the ports’ u_config and u_encrypt',
  );
  await type(page, 'Rounds', '21');
  await expect(page.getByRole('alert')).toContainText('up to 20');
  await type(page, 'Rounds', '1-1');
  await type(page, 'Traces', '3,000');
  await page.getByLabel('Count the port registers too').check();
  await expect(heading(page)).toContainText(/leakage detected at 3,000 traces.* in cycle 0\./);
  await expect(ranking(page).first()).toContainText('counter_q config');
  await expectAccessible(page);
  const verdict = await heading(page).textContent();
  await page.reload();
  await expect(heading(page)).toHaveText(verdict);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('operation')).toHaveText(
    'Set-up: the host writes key word 8 of 8.',
  );
  await expect(cause(page)).toContainText('nothing here differs');
});

test('a reduced design of Pfau’s shortens the rounds, and its spike leads to the schematic', async ({
  page,
}) => {
  await page.goto('#/oscilloscope?design=pfau-reg-8&traces=1000&rounds=1-20');
  await expect(page.getByRole('alert')).toContainText('has 8 rounds, so there is no round 20');
  await page.goto('#/oscilloscope?design=pfau-reg&traces=1000&rounds=1-20');
  await page.getByLabel('Design', { exact: true }).selectOption('pfau-mem-8');
  await expect(page).toHaveURL(/design=pfau-mem-8.*rounds=1-8/);
  await expect(heading(page)).toContainText('(pfau-mem-8): first-order leakage detected');
  await ranking(page).first().getByRole('link').first().click();
  await expect(page).toHaveURL(/architectures\/pfau-mem-8\?.*register=gen_cores/);
});

test('downloads give the same t when uploaded, and the command writes the same bytes', async ({
  page,
}) => {
  await page.goto(
    '#/oscilloscope?design=lc-4qr&traces=5000&masks=off&noise=2.5&seed=3&counter=9&text=abc',
  );
  await expect(readout(page)).toBeVisible();
  const [, t, cycle] = /t = (\S+) in cycle (\d+)/.exec(await heading(page).textContent());
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  await button(page, 'Download').click();
  const [, ...args] = (await page.locator('.command').textContent()).trim().split(' ');
  execFileSync(process.execPath, [resolve('cli/chacha-lab.js'), ...args], { cwd: folder });
  const saved = [];
  for (const name of ['Traces', 'Labels', 'Inputs']) {
    const kind = `${name.toLowerCase()}.npy`;
    saved.push(await savedIn(folder, page, () => button(page, `${name} as .npy`).click()));
    expect(saved.at(-1)).toBe(`${folder}/simulated-lc-4qr-${kind}`);
    expect(readFileSync(saved.at(-1)).equals(readFileSync(`${folder}/${kind}`)), name).toBe(true);
  }

  await page.getByRole('link', { name: 'leakage view' }).click();
  await choose(page, saved);
  await expect(button(page, 'Simulated')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText(
    `sample ${cycle - 1} (first-order t = ${t}, 5,000 traces)`,
  );
});

test('a long run shows progress, and cancelling ends its workers', async ({ page }) => {
  await page.goto('#/oscilloscope?design=comb-4qr&traces=100000000');
  await expect.poll(() => tracesDone(page)).toBeGreaterThan(1000);
  await button(page, 'Cancel').click();
  await expect(heading(page)).toHaveText(
    'Cancelled, so there is no verdict on Combinatorial, 4 units (comb-4qr).',
  );
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(lane(page, 'First order')).toContainText(/max \|t\| .* at [\d,]+ traces/);
});

test('finished runs leave no worker behind', async ({ page }) => {
  for (let traces = 2001; traces <= 2012; traces++) {
    await page.goto(`#/oscilloscope?design=comb-4qr&traces=${traces}`);
    await expect(heading(page)).toContainText(traces.toLocaleString('en'));
    await expect(ranking(page).first()).toBeVisible();
  }
  // The simulator's worker stays.
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const query of ['design=comb-4qr&text=abc', 'run=1', 'design=aead']) {
  test(`a recording goes on while another view is open: ${query}`, async ({ page }) => {
    await page.goto(`#/oscilloscope?${query}&traces=100000000`);
    await expect.poll(() => tracesDone(page), { timeout: 60_000 }).toBeGreaterThan(0);
    const before = await tracesDone(page);
    const [worker] = page.workers();
    await openView(page, 'Leakage');
    await expect(button(page, 'Choose files')).toBeVisible();
    await openView(page, 'Oscilloscope');
    // One that had started again would be at zero, with another worker.
    expect(await tracesDone(page)).toBeGreaterThanOrEqual(before);
    await expect.poll(() => tracesDone(page), { timeout: 60_000 }).toBeGreaterThan(before);
    expect(page.workers()).toContain(worker);
    await button(page, 'Cancel').click();
    await expect.poll(() => page.workers().length).toBe(0);
  });
}

test('a download goes on while another view is open, and the result is there on coming back', async ({
  page,
}) => {
  await page.goto('#/oscilloscope?design=comb-4qr&traces=2000');
  await expect(ranking(page).first()).toBeVisible();
  const verdict = await heading(page).textContent();
  let leave;
  const left = new Promise((resolve) => (leave = resolve));
  await page.context().route(/comb-4qr-.*\.netlist/, (route) => left.then(() => route.continue()));
  await button(page, 'Download').click();
  await button(page, 'Traces as .npy').click();
  await page.keyboard.press('Escape');
  await openView(page, 'Leakage');
  await expect(button(page, 'Choose files')).toBeVisible();
  const path = await savedIn(test.info().outputPath(), page, leave);
  expect(readFileSync(path, 'latin1')).toContain("'shape': (2000, ");
  await openView(page, 'Oscilloscope');
  await expect(heading(page)).toHaveText(verdict);
});

test('a failed download spoils only its own panel, and can be tried again', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.context().route('**/ti-4qr-*.netlist', (route) => route.abort());
  await page.goto('#/oscilloscope?run=1&traces=500&rounds=1');
  await expect(heading(page)).toHaveText('ti-4qr could not be recorded.');
  await expect(page.getByRole('alert')).toContainText('netlist of ti-4qr could not be downloaded');
  await expect(lane(page, 'Unprotected')).toContainText('leakage detected');
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await expect(heading(page)).toContainText('At 500 traces');
});

test('the attack’s campaign has traces but no test, and a damaged link falls back', async ({
  page,
}) => {
  await page.goto('#/oscilloscope?campaign=attack&traces=1000&rounds=9-3');
  await expect(page.getByText('This link has a damaged “rounds”')).toBeVisible();
  await expect(heading(page)).toHaveText(
    'Combinatorial, 4 units (comb-4qr): 1,000 traces, each with a random counter and nonce.',
  );
  await expect(lane(page, 'Mean').locator('.curve')).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'See the attack' })).toHaveAttribute(
    'href',
    /^#\/attack\?.*target=comb-annealing.*traces=1000$/,
  );
});

test('simulated and uploaded traces each load only their own source', async ({ page, context }) => {
  let requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const sources = () => new Set(requests.join().match(/\/(capture-|recording-|power_bg)/g));

  await page.goto('#/leakage?try=control');
  await expect(heading(page)).toContainText('No first-order leakage');
  expect(sources()).toEqual(new Set(['/capture-']));

  await page.goto('about:blank');
  requests = [];
  await page.goto('#/oscilloscope?design=comb-4qr&traces=500');
  await expect(heading(page)).toContainText('leakage detected');
  expect(sources()).toEqual(new Set(['/recording-', '/power_bg']));
});
