import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { file } from './captures.ts';
import { choose, drop, LEAKY, onDisk, openReportForm, run, saved, tested } from './leakagePage.ts';
import { reloaded } from './storedResults.ts';
import { button, downloadedBy, expect, expectAccessible, heading, test } from './support.ts';

const BIN = resolve('cli/chacha-lab.js');
const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const form = (page) => page.getByRole('dialog', { name: 'A report for a client' });

/** Saves the report from its open form, and opens it. */
async function reportFrom(page) {
  const html = String(await downloadedBy(page, () => button(page, 'Save the report').click()));
  const report = await page.context().newPage();
  await report.setContent(html);
  await page.bringToFront();
  return report;
}

function inShell(line, cwd = test.info().outputPath()) {
  const script = line.replace(/^chacha-lab/, '"$NODE" "$BIN"');
  const env = { ...process.env, NODE: process.execPath, BIN };
  return execFileSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' });
}

test('a report has the details as text, every outcome, the hashes and a command that repeats it', async ({
  page,
}) => {
  const files = LEAKY.files(`-Q3 "chip's" $HOME.npy`);
  await page.goto('#/leakage');
  await choose(page, onDisk(files));
  await page.getByLabel('Samples, first').fill('30');
  await button(page, 'Swap classes').click();
  await run(page);

  const notes = '<script>alert(1)</script>\n</title></style> & more';
  await openReportForm(page);
  await page.getByLabel('Device').fill('</title><b>Board</b>');
  await page.getByLabel('Evaluator').fill('Lab 7');
  await page.getByLabel('Notes').fill(notes);
  await expectAccessible(page);
  const report = await reportFrom(page);
  await expect(report).toHaveTitle('Leakage assessment: </title><b>Board</b>');
  expect(await report.locator('td').allTextContents()).toEqual(
    expect.arrayContaining(['Lab 7', notes]),
  );
  await expect(report.locator('script, b, details')).toHaveCount(0);
  await expect(report.locator('#summary tbody tr')).toContainText([
    files[0].name,
    /First-order t-testleakage detected.* at sample 40/,
    /Second-order t-testleakage detected.* at sample 120/,
  ]);
  await expect(report.locator('#untested')).toContainText(
    /Third order.*Pairs of samples.*χ².*Key recovery.*Samples 0 to 29 \(30 of 200\), by any test/,
  );
  await expect(report.locator('#untested')).not.toContainText('Second order');
  await expect(report.locator('.files code')).toHaveText(files.map(({ buffer }) => sha256(buffer)));

  const own = JSON.parse(await saved(page, 'JSON'));
  const again = JSON.parse(inShell(`${await report.locator('pre').textContent()} --json`));
  expect([again.t1, again.t2, again.manifest]).toEqual([own.t1, own.t2, own.manifest]);

  await reloaded(page, 1);
  await openReportForm(page);
  await expect(page.getByLabel('Notes')).toHaveValue(notes);
  await expect((await reportFrom(page)).locator('.files code')).toHaveCount(2);
});

test('a restored result asks for its files, and a changed one gets no hash in silence', async ({
  page,
}) => {
  const paths = onDisk(LEAKY.files());
  const original = readFileSync(paths[0]);
  await page.goto('#/leakage');
  await choose(page, paths);
  await page.getByLabel('Samples, last').fill('150');
  await run(page);
  await reloaded(page, 1);
  await openReportForm(page);
  await expect(await reportFrom(page).then((report) => report.locator('.result'))).toContainText(
    'The files were not hashed. They were no longer open',
  );

  async function giveWithChange(sample) {
    const changed = Buffer.from(original);
    const width = Math.floor(changed.length / (3000 * 200));
    changed[changed.length - (200 - sample) * width + width - 1] ^= 1;
    writeFileSync(paths[0], changed);
    utimesSync(paths[0], 1e9 + sample, 1e9 + sample);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(form(page), 'Choose them again').click(),
    ]);
    await chooser.setFiles(paths);
    return changed;
  }
  await openReportForm(page);
  await giveWithChange(100);
  await expect(form(page).getByRole('alert')).toContainText('changed since the test');

  const changed = await giveWithChange(180);
  await expect(form(page)).toContainText('1 file (traces.npy) may have been copied or changed');
  const report = await reportFrom(page);
  await expect(report.locator('.result')).toContainText('may have been copied or changed');
  await expect(report.locator('.files code').first()).toHaveText(sha256(changed));
});

test('a file that changes while it is open is not hashed', async ({ page }) => {
  const paths = onDisk(LEAKY.files());
  await tested(page, paths);
  writeFileSync(paths[0], readFileSync(paths[0]).fill(0, 5000, 6000));
  utimesSync(paths[0], 1e9, 1e9);
  await openReportForm(page);
  const report = await reportFrom(page);
  await expect(report.locator('.result')).toContainText(/The files were not hashed\..*changed/);
  await expect(report.locator('.files code')).toHaveCount(0);
});

test('a large file is hashed in blocks, and that can be cancelled', async ({ page, context }) => {
  const paths = onDisk(LEAKY.files());
  truncateSync(paths[0], 70e6);
  await tested(page, paths);
  await context.route(/worker-.*\.js$/, () => undefined);
  await openReportForm(page);
  await expect(button(page, 'Save the report')).toBeDisabled();
  await button(page, 'Cancel hashing').click();
  await expect((await reportFrom(page)).locator('.result')).toContainText('Hashing was cancelled');

  await context.unrouteAll();
  await openReportForm(page);
  await expect((await reportFrom(page)).locator('.files code').first()).toHaveText(
    sha256(readFileSync(paths[0])),
  );
});

test('the command’s JSON gives a whole report, without the results of other captures', async ({
  page,
}) => {
  const files = LEAKY.files('client.npy');
  onDisk(files);
  const json = inShell('chacha-lab tvla client.npy labels.npy --traces 0:2000 --hash --json');
  await tested(page, LEAKY.files('private.npy'));
  await drop(page, [file('client.json', json)]);
  await expect(heading(page)).toContainText('client.json');
  await openReportForm(page);
  await expect(form(page).getByRole('checkbox', { name: 'private.npy' })).not.toBeChecked();
  const download = page.waitForEvent('download');
  const report = await reportFrom(page);
  expect((await download).suggestedFilename()).toBe('tvla-client-json.html');
  expect(await report.content()).not.toContain('private');
  await expect(report.locator('.files code')).toHaveText(files.map(({ buffer }) => sha256(buffer)));
  await expect(report.locator('#untested')).toContainText('Traces 2,000 to 2,999 (1,000 of 3,000)');
  const again = JSON.parse(inShell(`${await report.locator('pre').textContent()} --json`));
  expect(again.t1).toEqual(JSON.parse(json).t1);
});

test('a search and the χ² test are reported with their steps, and their command repeats them', async ({
  page,
}) => {
  await tested(page, onDisk(LEAKY.files()));
  await button(page, 'Look for a hidden leak').click();
  await page.getByLabel('Pearson’s χ² test').check();
  await button(page, 'Run the tests').click();
  await expect(page.getByText('Trial of the search')).toBeAttached();
  const own = JSON.parse(await saved(page, 'JSON'));
  await openReportForm(page);
  const report = await reportFrom(page);
  await expect(report.locator('#summary')).toContainText(
    /Search in pairs.*χ² testleakage detected/,
  );
  await expect(report.locator('#untested')).not.toContainText(
    /Pairs of samples, where|The χ² test, which/,
  );
  await expect(report.locator('#result-2')).toContainText('1. dcRemove the mean');
  await expect(report.locator('#result-2 .files code')).toHaveCount(2);
  const again = JSON.parse(
    inShell(`${await report.locator('#result-2 pre').textContent()} --json`),
  );
  expect([again.t1, again.pairs, again.chi2_log10p]).toEqual([own.t1, own.pairs, own.chi2_log10p]);
});

test('studies are reported, a key only on request, and their commands repeat them', async ({
  page,
}) => {
  const names = ['simulated-attack.npy', 'simulated-attack-inputs.npy'];
  const files = names.map((name) => file(name, readFileSync(`build/samples/${name}`)));
  onDisk(files);
  await page.goto('#/leakage');
  await page.getByRole('button', { name: /^Hidden key/ }).click();
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toContainText('The key was recovered', { timeout: 60_000 });
  const { key } = JSON.parse(await saved(page, 'JSON'));
  await button(page, 'Studies').click();
  await button(page, 'Find what leaks').click();
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('Leakage detected');
  const { variables } = JSON.parse(await saved(page, 'JSON'));

  await page.reload();
  await openReportForm(page);
  const again = button(form(page), 'Fetch the sample again');
  await expect(again).toHaveCount(2);
  await again.first().click();
  await expect(form(page)).toContainText('fetched again');
  const report = await reportFrom(page);
  await expect(report.locator('#summary')).toContainText(
    /key recovered.*SNR of the inputsleakage detected/,
  );
  await expect(report.locator('#result-1 .files code')).toHaveText(
    files.map(({ buffer }) => sha256(buffer)),
  );
  await expect(report.locator('#result-2')).toContainText('The files were not hashed');
  expect(await report.content()).not.toContain(key.slice(0, 8));
  const [attack, snr] = (await report.locator('pre').allTextContents()).map((line) =>
    JSON.parse(inShell(`${line} --json`)),
  );
  expect([attack.key, snr.variables]).toEqual([key, variables]);

  await openReportForm(page);
  await page.getByLabel('Write recovered keys in the report').check();
  await expect((await reportFrom(page)).locator('#result-1')).toContainText(key);
});

test('a report of a search has its alignment, thresholds and pair, and each warning once', async ({
  page,
  browserName,
}) => {
  await page.goto('#/leakage?try=messy');
  await button(page, 'Look for a hidden leak').click();
  await page.getByLabel('Pearson’s χ² test').check();
  await button(page, 'Run the tests').click();
  const correlations = /have a correlation of .* random class/;
  const [onScreen] = correlations.exec(await page.getByText(correlations).textContent());
  await openReportForm(page);
  const report = await reportFrom(page);
  const plain = await report.locator('#result-1').textContent();
  expect(plain.match(/The level differs/g)).toHaveLength(1);
  await expect(report.locator('#result-2')).toContainText(
    /Alignmentby the step align:.*Thresholds.*for the pairs of all trials.*for χ²/,
  );
  const searched = await report.locator('#result-2').textContent();
  expect(searched).toContain(`Samples tested${/covers samples (\d+ to \d+)/.exec(searched)[1]},`);
  await expect(report.getByAltText(onScreen)).toBeVisible();
  if (browserName !== 'chromium') return;
  // Kept for a look.
  const path = test.info().outputPath('report.pdf');
  const pdf = (await report.pdf({ path, preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(8);
});

test('repeated studies are numbered, and only those of the capture on screen are ticked', async ({
  page,
}) => {
  await page.goto('#/leakage?try=unprotected');
  await button(page, 'Find what leaks').click();
  await button(page, 'Try the sample “Hidden key”').click();
  await run(page);
  await button(page, 'Change').click();
  await run(page);
  await button(page, 'Studies').click();
  const listed = page.getByRole('list', { name: 'Studies' }).locator('strong');
  await expect(listed).toHaveText(['Hidden key', 'Hidden key (2)']);
  await page.keyboard.press('Escape');
  await openReportForm(page);
  const ticks = form(page).locator('label:has([type=checkbox])');
  await expect(ticks).toHaveText([/^Unprotected core/, /^Hidden key: /, /^Hidden key \(2\): /]);
  await expect(ticks.filter({ has: page.locator(':checked') })).toHaveText([/^Hidden/, /^Hidden/]);
  const download = page.waitForEvent('download');
  await reportFrom(page);
  expect((await download).suggestedFilename()).toBe('tvla-Hidden-key.html');
});

test('a report fits on A4 paper', async ({ page, browserName }) => {
  test.skip(browserName !== 'chromium', 'Playwright prints only in Chromium.');
  await tested(page, LEAKY.files(`${'long-name'.repeat(20)}.npy`));
  await openReportForm(page);
  const report = await reportFrom(page);
  await report.emulateMedia({ media: 'print' });
  // What the margins leave of 210 by 297 mm.
  const paper = { width: 657, height: 997 };
  await report.setViewportSize(paper);
  const misfits = await report
    .locator('table, figure, pre, .together')
    .evaluateAll(
      (all, { width, height }) =>
        all.filter(
          (each) =>
            each.scrollWidth > width + 1 ||
            (each.tagName !== 'TABLE' && each.offsetHeight > height),
        ).length,
      paper,
    );
  expect(misfits).toBe(0);
  await expect(report.locator('figure').first()).toHaveCSS('break-inside', 'avoid');
  const pdf = (await report.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf).toMatch(/MediaBox \[0 0 59[45]\.?\d* 84[12]/);
});
