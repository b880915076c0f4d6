import { createCipheriv, createHash } from 'node:crypto';
import { npy } from './captures.ts';
import { choose, drop, lane, saved } from './leakagePage.ts';
import { button, expect, expectAccessible, heading, test } from './support.ts';

const KEY = Buffer.from('2b7e151628aed2a6abf7158809cf4f3c', 'hex');
const key = (page) => page.getByTestId('key');
const findings = (page) => page.getByRole('region', { name: 'Findings' });

/** AES whose byte n leaks the weight of plaintext XOR key at sample 5 + 2n, in uniform noise. */
function aesFiles({ gain, withCiphertext }) {
  const [traces, samples] = [400, 40];
  const random = createHash('shake128', { outputLength: traces * (16 + samples) }).digest();
  const plaintexts = random.subarray(0, 16 * traces);
  const ciphertexts = createCipheriv('aes-128-ecb', KEY, null).update(plaintexts);
  const values = Int16Array.from(random.subarray(16 * traces));
  const rows = [];
  for (let trace = 0; trace < traces; trace++) {
    const [plain, cipher] = [plaintexts, ciphertexts].map((all) =>
      all.subarray(16 * trace, 16 * trace + 16),
    );
    rows.push(...plain, ...(withCiphertext ? cipher : []));
    plain.forEach((byte, n) => {
      const weight = (byte ^ KEY[n]).toString(2).replaceAll('0', '').length;
      values[trace * samples + 5 + 2 * n] += gain * weight;
    });
  }
  return [
    npy('traces.npy', values, [traces, samples]),
    npy('inputs.npy', Uint8Array.from(rows), [traces, rows.length / traces]),
  ];
}

async function openForm(page, device) {
  const [traces, inputs] = aesFiles(device);
  await page.goto('#/leakage');
  await choose(page, [traces]);
  await page.getByRole('button', { name: /no classes/ }).click();
  await button(page, 'Recover the key').click();
  await choose(page, [inputs], 'Choose a file of inputs');
  await expect(page.getByRole('alert')).toContainText('Which cipher');
  await expect(button(page, 'Run the attack')).toBeDisabled();
  await page.getByLabel('Target').selectOption('aes-first-round');
}

test('the sample’s hidden key is recovered, and kept over a reload', async ({ page }) => {
  await page.goto('#/leakage');
  await page.getByRole('button', { name: /Hidden key/ }).click();
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toHaveText(/^The key was recovered/, { timeout: 60_000 });
  const found = createHash('sha256').update('The sample set’s hidden key').digest('hex');
  await expect(key(page)).toHaveText(found);
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Key word 5/ }).click();
  await expect(lane(page, 'Key word 5')).toContainText(/r = 0\.\d+ at sample/);
  await button(page, 'Rank against traces').click();
  await expect(page.locator('.plot-main')).toContainText('Rank of the final best guess');
  await page.reload();
  await expect(key(page)).toHaveText(found);
  await expect(findings(page)).toContainText('Key word 5 is sure');
});

test('an AES key is checked by encrypting, ranked against a known key, and saved', async ({
  page,
}) => {
  await openForm(page, { gain: -60, withCiphertext: true });
  await page.getByLabel('Known key').fill('2b7e');
  await expect(page.getByRole('alert')).toContainText('has 4 hex digits; it needs 32');
  await page.getByLabel('Known key').fill(KEY.toString('hex').replace(/../g, '$& '));
  await expectAccessible(page);
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toHaveText(/checked by encrypting/);
  await expect(key(page)).toHaveText(KEY.toString('hex'));
  await expect(findings(page)).toContainText(/matches the known key in 16 of 16 bytes/);
  await page.getByRole('button', { name: /^Key byte 3:/ }).click();
  await expect(findings(page)).toContainText(/S-box’s input, inverted.*at sample 11/);

  const json = JSON.parse(String(await saved(page, 'JSON')));
  expect(json).toMatchObject({ key: KEY.toString('hex'), verified: true, ranked: 'known key' });
  expect(json.parts[3].correlations).toHaveLength(40);
  expect(page.url()).not.toContain('2b7e');

  const again = JSON.stringify({ ...json, name: 'Again' });
  await drop(page, [{ name: 'again.json', buffer: Buffer.from(again) }]);
  await expect(button(page, 'Change')).toBeHidden();
  expect(JSON.parse(String(await saved(page, 'JSON')))).toMatchObject({
    name: 'Again',
    key: json.key,
    verdict: json.verdict,
    parts: json.parts,
  });
});

test('the heading says that the known key is another', async ({ page }) => {
  await openForm(page, { gain: -60, withCiphertext: true });
  await page.getByLabel('Known key').fill('00'.repeat(16));
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toHaveText(/differs from the known key/);
  await expect(findings(page)).toContainText('Inverted means');
});

test('a doubtful key is called a best guess', async ({ page }) => {
  await openForm(page, { gain: 60 });
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toHaveText(/^Inconclusive: no byte of the best guess is sure/);
  await expect(page.locator('.typed-key')).toContainText(`Best guess${KEY.toString('hex')}`);
});

test('without a leak no key is shown', async ({ page }) => {
  await openForm(page, { gain: 0 });
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toHaveText('No key was recovered from 400 traces.');
  await expect(key(page)).toHaveCount(0);
  await expect(findings(page)).not.toContainText('Rank');
  await expect(page.getByRole('group', { name: 'Bytes' }).getByRole('button').first()).toHaveText(
    '??',
  );
});
