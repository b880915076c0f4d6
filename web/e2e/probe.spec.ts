import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { lane } from './leakagePage.ts';
import {
  button,
  expect,
  expectAccessible,
  exported,
  heading,
  readout,
  savedIn,
  test,
} from './support.ts';

const cause = (page) => page.getByRole('region', { name: 'Root cause' });
const ranking = (page) => cause(page).getByRole('listitem');
const peakCycle = async (page) => /in cycle (\d+)/.exec(await heading(page).textContent())[1];

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('with the probe on, a spike leads to the same cycle, register and line', async ({ page }) => {
  await page.goto('#/oscilloscope?design=lc-4qr&traces=20000&rounds=1');
  await expect(ranking(page).first()).toBeVisible();
  const [cycle, register] = [await peakCycle(page), await ranking(page).first().textContent()];
  const cycles = Number(/to (\d+)/.exec(await readout(page).textContent())[1]);

  await button(page, 'Settings').click();
  await button(page, 'Probe: off').click();
  await page.getByLabel('Record as a probe would').check();
  await type(page, 'Samples', '1');
  await expect(page.getByRole('alert')).toContainText('a whole number from 2 to 64');
  await type(page, 'Samples', '4');
  await expect(readout(page)).toHaveText(`Samples 0 to ${(4 * cycles - 1).toLocaleString('en')}`);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await peakCycle(page)).toBe(cycle);
  await expect(ranking(page).first()).toHaveText(register);
  await expect(cause(page).getByRole('figure')).toContainText(/at sample [\d,]+: [\d,]+ fixed/);

  for (let step = 0; step < 4; step++) await button(page, 'Next sample').click();
  await expect(page).toHaveURL(/probe=1.*samplesPerCycle=4.*sample=\d+/);
  await page.reload();
  await expect(cause(page).getByRole('heading').first()).toContainText(
    `Cycle ${Number(cycle) + 1}:`,
  );
  await ranking(page)
    .first()
    .getByRole('link', { name: /^Source of/ })
    .click();
  await expect(heading(page)).toContainText(/Line \d+ declares/);
});

test('the axis counts samples with their cycles, and the export names the probe', async ({
  page,
}) => {
  await page.goto(
    '#/oscilloscope?design=seq32-4qr&traces=2000&probe=1&jitter=9&from=120&to=155&cycle=12',
  );
  await expect(readout(page)).toHaveText('Samples 120 to 155');
  await expect(page.locator('.cycle-row text')).toHaveText(['Cycle', '11', '12', '13', '14']);
  await expect(cause(page).getByRole('heading').first()).toContainText('Cycle 12:');
  await expect(page.getByTestId('sample')).toContainText('may be 1 cycle earlier or later');
  const picture = String(await exported(page, 't-test', 'SVG'))
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
  expect(picture).toContain('trigger jitter ±9 samples');
});

test('the three designs and the phases of a test vector take the probe too', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/oscilloscope?run=1&traces=1000&rounds=1&probe=1&samplesPerCycle=4');
  await expect(readout(page)).toBeVisible();
  const target = page.locator('.panel-target').first();
  await target.click({ position: { x: 0.7 * (await target.boundingBox()).width, y: 20 } });
  await expect(page.getByTestId('operation')).toContainText('round 1: four units mix the columns');
  await expect(page).toHaveURL(/cause=comb-4qr.*sample=\d/);

  await page.goto('#/oscilloscope?design=aead&traces=500&messages=1&campaign=nonce&probe=1');
  await expect(heading(page)).toContainText(
    'starts in the nonce phase, and peaks in the one-time key',
  );
  await expect(page.getByTestId('phase')).toContainText('One-time key phase (1: encrypt)');
  await expect(page.getByRole('figure').first()).toContainText(
    /Key: max \|t\| [\d.]+, with leakage in 0 samples/,
  );
});

test('the command that is shown writes the probe’s files', async ({ page }) => {
  await page.goto(
    '#/oscilloscope?design=seq32-4qr&traces=1200&probe=1&samplesPerCycle=7&clock=24&bandwidth=9.5&clockPulse=0&jitter=3&wander=0.5&drift=20&bits=6',
  );
  await expect(readout(page)).toBeVisible();
  await expect(page.getByText('over twice the noise')).toBeVisible();
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  await button(page, 'Download').click();
  const [, ...args] = (await page.locator('.command').textContent()).trim().split(' ');
  execFileSync(process.execPath, [resolve('cli/chacha-lab.js'), ...args], {
    cwd: folder,
    stdio: 'pipe',
  });
  for (const [label, name] of [
    ['Traces as .npy', 'traces.npy'],
    ['All as .trs', 'traces.trs'],
  ]) {
    const saved = await savedIn(folder, page, () => button(page, label).click());
    expect(readFileSync(saved).equals(readFileSync(`${folder}/${name}`)), name).toBe(true);
  }
});

test('Evaluate opens the same traces in the leakage view, as simulated', async ({ page }) => {
  await page.goto('#/oscilloscope?design=seq32-4qr&traces=3000&probe=1');
  await expect(readout(page)).toBeVisible();
  const [, t] = /t = (\S+) in/.exec(await heading(page).textContent());
  await button(page, 'Evaluate these traces').click();
  await expect(heading(page)).toContainText('3,000 traces of 324 samples');
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText(`first-order t = ${t}, 3,000 traces`);
  await expect(lane(page, 'First order')).toContainText('simulated');
});

test('Evaluate can be cancelled, and refuses more than a page holds', async ({ page }) => {
  await page.goto('#/oscilloscope?design=lc-4qr&traces=90000&probe=1');
  await button(page, 'Evaluate these traces').click();
  await button(page, 'Cancel the evaluation').click();
  await expect(button(page, 'Evaluate these traces')).toBeEnabled();
  await page.goto('#/oscilloscope?design=comb-4qr&traces=100000000');
  await button(page, 'Evaluate these traces').click();
  await expect(page.getByRole('alert')).toContainText('2 GB, which is 15,748,031 of these traces');
  await expect(page).toHaveURL(/oscilloscope/);
});

test('an attack’s campaign is evaluated with its inputs, down to its key', async ({ page }) => {
  await page.goto(
    '#/oscilloscope?design=seq32-4qr&campaign=attack&rounds=1&traces=4000&probe=1&samplesPerCycle=4',
  );
  await button(page, 'Evaluate these traces').click();
  await button(page, 'Recover the key').click();
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toContainText('The key was recovered', { timeout: 60_000 });
  await expect(page.getByRole('main')).toContainText(/00010203.*1c1d1e1f/s);
});

test('the sample with a hidden key opens the attack, after a failed fetch too', async ({
  page,
  context,
}) => {
  await context.route(/\.npy$/, (route) => route.abort());
  await page.goto('#/leakage?try=attack');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await context.unroute(/\.npy$/);
  await button(page, 'Try again').click();
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toContainText('The key was recovered from 4,000 traces', {
    timeout: 60_000,
  });
});
