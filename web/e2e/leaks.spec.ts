import { execFileSync } from 'node:child_process';
import { createCipheriv } from 'node:crypto';
import { randomOf } from '../core/trace-files/test-support/captures.ts';
import { file, npy } from './captures.ts';
import { choose, drop, lane, onDisk, run, saved } from './leakagePage.ts';
import { button, expect, expectAccessible, heading, test } from './support.ts';

const [COUNT, SAMPLES] = [3000, 60];
const random = randomOf(21);
const KEY = Buffer.from(Array.from({ length: 32 }, () => random(256)));
/** The counter, then the nonce. */
const INPUTS = Array.from({ length: COUNT }, () =>
  Buffer.from(Array.from({ length: 16 }, () => random(256))),
);
const weight = (value) => value.toString(2).replaceAll('0', '').length;

/** Word 6 after the last round, from OpenSSL's keystream. */
function lastWord(inputs) {
  const stream = createCipheriv('chacha20', KEY, inputs).update(Buffer.alloc(64));
  return (stream.readUInt32LE(24) - KEY.readUInt32LE(8)) >>> 0;
}

// Sample 20 leaks byte 5 of the inputs, and sample 45 that word.
const values = INPUTS.flatMap((inputs) => {
  const leaks = { 20: 8 * weight(inputs[5]), 45: 4 * weight(lastWord(inputs)) };
  return Array.from(
    { length: SAMPLES },
    (_, sample) => random(30) + random(30) + (leaks[sample] ?? 0),
  );
});
const TRACES = npy('traces.npy', Int16Array.from(values), [COUNT, SAMPLES]);
const hexFile = (rows) => file('nonces.txt', rows.map((row) => row.toString('hex')).join('\r\n'));

async function openForm(page) {
  await page.goto('#/leakage');
  await choose(page, onDisk([TRACES]));
  await page.getByRole('button', { name: /^There are no classes/ }).click();
  await button(page, 'Find what leaks').click();
  await expect(heading(page)).toContainText('we need each trace’s inputs');
}

/** The stored studies, as text. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('chacha-lab.studies'));
    const studies = await done(database.transaction('studies').objectStore('studies').getAll());
    database.close();
    return JSON.stringify(studies);
  });

test('traces without classes lead to the byte that leaks, which a reload keeps', async ({
  page,
}) => {
  await openForm(page);
  await drop(page, [hexFile(INPUTS.slice(1))]);
  await expect(page.getByRole('alert')).toContainText('2,999 inputs, but there are 3,000 traces');
  await expect(button(page, 'Run the test')).toBeDisabled();
  await choose(page, onDisk([hexFile(INPUTS)]), 'Choose a file of inputs');
  await expect(heading(page)).toContainText('bytes 0 to 15');
  await expectAccessible(page);
  await button(page, 'Run the test').click();

  const verdict =
    'Leakage detected in 1 of the 16 values tested. It is byte 5 of the inputs, at sample 20.';
  await expect(heading(page)).toHaveText(verdict);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Byte 6 .* not detected/ }).click();
  await expect(lane(page, 'SNR of byte 6')).toBeVisible();
  const exported = await saved(page, 'JSON');
  const { variables } = JSON.parse(exported);
  const rows = String(await saved(page, 'CSV')).split('\n');
  expect(rows[21].split(',').map(Number)).toEqual([20, ...variables.map(({ snr }) => snr[20])]);

  await button(page, 'Change').click();
  await page.getByRole('button', { name: /^Byte 5 / }).click();
  await page.getByLabel('Statistic').selectOption('bit');
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('Leakage detected in 8 of the 8 values');

  await expect.poll(() => stored(page)).toContain('bit 7 of byte 5');
  await page.reload();
  await expect(lane(page, 'Largest |t| of all 8')).toBeVisible();
  await button(page, 'Studies').click();
  await page.getByRole('button', { name: /^traces.npy SNR/ }).click();
  await expect(heading(page)).toHaveText(verdict);
  await button(page, 'Studies').click();
  await page.getByRole('button', { name: /^Remove .* SNR/ }).click();
  await button(page, 'Undo').click();
  await expect(heading(page)).toHaveText(verdict);
  await page.keyboard.press('Escape');

  await drop(page, [file('again.json', String(exported).replace('traces.npy', 'Again'))]);
  await expect.poll(() => stored(page)).toContain('Again');
  expect(JSON.parse(await saved(page, 'JSON')).variables).toEqual(variables);
});

test('a result leads to a study of its random class, in its own samples', async ({ page }) => {
  const labels = npy(
    'labels.npy',
    Uint8Array.from(INPUTS, (_, trace) => Number(trace % 3 > 0)),
  );
  await page.goto('#/leakage');
  await choose(page, onDisk([TRACES, labels, hexFile(INPUTS)]));
  await page.getByLabel('Samples, first').fill('10');
  await run(page);
  await button(page, 'Find what leaks').click();
  await run(page);
  await expect(heading(page)).toContainText('It is byte 5 of the inputs, at sample 20');
  await expect(page.getByTestId('tested')).toContainText(
    'samples 10 to 59 (50 of 60) in the 2,000 traces of the random class',
  );
  await page.goBack();
  await expect(lane(page, 'First order')).toBeVisible();
});

test('the command’s JSON opens as a study', async ({ page }) => {
  const args = [
    'cli/chacha-lab.js',
    'snr',
    ...onDisk([TRACES, hexFile(INPUTS)]),
    '--bytes',
    '5',
    '--by',
    'bit',
  ];
  const printed = (...more) =>
    execFileSync(process.execPath, [...args, '--pre', 'average:3', ...more], { encoding: 'utf8' });
  await page.goto('#/leakage');
  await choose(page, onDisk([file('brief.json', printed('--no-curves'))]));
  await expect(page.getByRole('alert')).toContainText('It has no curves');
  const text = printed('--json');
  await drop(page, [file('bits.json', text)]);
  await expect(heading(page)).toHaveText(JSON.parse(text).verdict);
  await expect(lane(page, 'Largest |t| of all 8')).toContainText('source unknown');
  expect(String(await saved(page, 'HTML'))).toContain(JSON.parse(text).verdict);
});

test('a word is chosen in the quarter round, and a typed key is recorded only on request', async ({
  page,
}) => {
  const key = KEY.toString('hex');
  await openForm(page);
  await drop(page, [hexFile(INPUTS)]);
  await button(page, 'A word inside ChaCha20').click();
  await expect(page.getByRole('alert')).toContainText('Type the key as 64 hex digits');
  await page.getByRole('textbox', { name: 'Key', exact: true }).fill(key);
  await page.getByRole('combobox', { name: /^Round/ }).selectOption('20');
  await button(page, 'Step 12: b <<<= 7').click();
  await expect(heading(page)).toContainText('word b after round 20, quarter round 2, step 12');
  await expectAccessible(page);
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText(
    /^Leakage of the Hamming weight of word b .* sample 45/,
  );

  await expect.poll(() => stored(page)).toContain('word b');
  for (const text of [
    page.url(),
    await stored(page),
    String(await saved(page, 'JSON')),
    await page.content(),
  ])
    for (const form of [key, [...KEY].join()]) expect(text).not.toContain(form);

  await button(page, 'Change').click();
  await button(page, 'Step 9: d <<<= 8').click();
  await page.getByLabel('Store and report the key too').check();
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('No leakage of the Hamming weight of word d');
  await expect.poll(() => stored(page)).toContain(key);
});

test('a study that is cancelled at once goes back to its form', async ({ page }) => {
  await openForm(page);
  await drop(page, [hexFile(INPUTS)]);
  await page.getByLabel('Bytes', { exact: true }).fill('3-4');
  await expect(button(page, 'Run the test')).toBeEnabled();
  // The run never gets as far as its first trace.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await button(page, 'Run the test').click();
  await button(page, 'Cancel').click();
  await expect(heading(page)).toContainText('Test bytes 3 to 4');
});

test('a form follows the address, and files with only labels lead to a sample', async ({
  page,
}) => {
  await page.goto('#/leakage?try=control');
  await button(page, 'Recover the key').click();
  await expect(heading(page)).toContainText('which these files lack');
  await expect(page.getByLabel('Taken from')).toHaveCount(0);
  await expectAccessible(page);
  await page.goBack();
  await expect(lane(page, 'First order')).toBeVisible();
  await page.goForward();
  await button(page, 'Clean the traces first').click();
  await expect(heading(page)).not.toContainText('which these files lack');
  await page.goBack();
  await expect(heading(page)).toContainText('which these files lack');

  await page.goto('#/rounds');
  await page.goto('#/leakage?try=unprotected');
  await expect(heading(page)).toContainText(/leakage detected/i);
  await button(page, 'Recover the key').click();
  await button(page, 'Try the sample “Hidden key”').click();
  await expect(button(page, 'Run the attack')).toBeEnabled();
});
