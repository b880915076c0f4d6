import { fromHex } from '../core/text/hex.ts';
import { RFC_BLOCK_EXAMPLE } from '../core/simulation/examples.ts';
import { opensslSeal } from '../test-support/oracle.ts';
import { AEAD_VECTORS } from '../test-support/rfc8439Aead.ts';
import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  heading,
  readout,
  test,
} from './support.ts';

const wire = async (page) => (await page.locator('[data-wire]').allTextContents()).join('');

test('a record is sealed as OpenSSL seals it, and a clicker takes it on to be accepted', async ({
  page,
}) => {
  await page.goto('#/record?content=hello&sequence=258&type=handshake');
  await expect(readout(page)).toContainText('of');
  expect(await wire(page)).toBe('1703030016');
  for (const phase of ['aad', 'message', 'lengths', 'tag']) {
    await button(page, 'Next phase').click();
    await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
  }
  await page.keyboard.press('End');
  await expect(heading(page)).toContainText('The record is complete: 27 bytes');
  const [key, nonce] = [RFC_BLOCK_EXAMPLE.key, '000000090000004a00000102'].map(fromHex);
  const { ciphertext, tag } = opensslSeal(
    { key, nonce, message: Buffer.from('hello\x16') },
    fromHex('1703030016'),
  );
  expect(await wire(page)).toBe(`1703030016${ciphertext}${tag}`);

  await page.keyboard.press('PageDown');
  await expect(page.getByLabel('Scene', { exact: true })).toHaveValue('receive');
  await expect(heading(page)).toContainText('The receiver’s circuit makes');
  expect(await wire(page)).toBe(`1703030016${ciphertext}${tag}`);
  await page.keyboard.press('PageUp');
  await expect(heading(page)).toContainText('The record is complete');
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText('The receiver’s circuit makes');
  await expect(readout(page)).toContainText('of');
  await page.keyboard.press('End');
  await expect(page.getByTestId('verdict')).toHaveText('accepted');
  await expect(page.getByTestId('opened')).toHaveText('hello16');
});

test('a clicker goes from the record, past a flipped bit and its tag, into the circuit', async ({
  page,
}) => {
  const row = (label) => page.locator(`[data-row="${label}"]`);
  async function click(times, key = 'PageDown') {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  }
  const [key, nonce] = [RFC_BLOCK_EXAMPLE.key, '000000090000004a00000002'].map(fromHex);
  const seal = (text) =>
    opensslSeal({ key, nonce, message: Buffer.from(text) }, fromHex('1703030023'));
  const [sent, altered] = ['Transfer 100 euros\x17', 'Transfer 900 euros\x17'].map(seal);

  await page.goto('#/record?present=1');
  await expect(heading(page)).toContainText('a header, the ciphertext and a tag');
  await click(1);
  await expect(row('Ciphertext')).toHaveText(sent.ciphertext);
  await click(2);
  await expect(row('The receiver reads')).toHaveText('Transfer ?00 euros17');
  await click(1);
  await expect(row('The receiver reads')).toHaveText('Transfer 900 euros17');
  await click(2);
  await expect(page.getByTestId('verdict')).toContainText('Accepted');
  await click(2);
  await expect(row('Computed tag')).toHaveText(altered.tag);
  await expect(row('Received tag')).toHaveText(sent.tag);
  await expect(page.getByTestId('verdict')).toContainText('Rejected');
  await expectPresentable(page);

  await click(1);
  await expect(readout(page)).toContainText('of 144');
  await click(1, 'PageUp');
  await button(page, 'Flip a bit of byte 11').click();
  await page.reload();
  await expect(row('Computed tag')).toHaveText(seal('Transfer 180 euros\x17').tag);
  await button(page, 'Show the circuit').click();
  await expect(readout(page)).toContainText('of 144');
  await page.keyboard.press('End');
  await expect.poll(() => wire(page)).toBe(`1703030023${sent.ciphertext}${sent.tag}`);
});

test('a flipped bit is rejected wherever it is, and is part of the link', async ({ page }) => {
  await page.goto('#/record?scene=send&present=1');
  await button(page, 'Flip a bit').click();
  await expect(heading(page)).toContainText('One bit of the ciphertext was flipped');
  await expect(page.getByTestId('opened')).toHaveText('Transfer 900 euros17');
  await button(page, 'Flip bit 1').click();
  await page.reload();
  await expect(page.getByTestId('opened')).toHaveText('Transfer 300 euros17');
  await expect(page.getByTestId('verdict')).toHaveText('rejected');
  await expectPresentable(page);
  await expectAccessible(page);

  for (const [byte, part] of [
    [2, 'header'],
    [40, 'tag'],
  ]) {
    await button(page, `Flip a bit of byte ${byte}, in the ${part}`).click();
    await expect(heading(page)).toContainText(`One bit of the ${part} was flipped`);
  }
  await button(page, 'Restore').click();
  await expect(page.getByTestId('verdict')).toHaveText('accepted');
});

test('the bus’s cost follows its latency, and bad inputs are named', async ({ page }) => {
  await page.goto('#/record?scene=bus&flip=9999');
  await expect(page.getByText('damaged “flip”')).toBeVisible();
  await expect(heading(page)).toContainText('the bus adds nothing');
  await button(page, 'A latency of 10 cycles').click();
  await expect(heading(page)).toContainText('the bus adds 4.75');
  await expect(page.getByTestId('record-cycles')).toContainText('cycles for 19 bytes');

  await button(page, 'Inputs').click();
  await page.getByLabel('Content', { exact: true }).fill(' a ');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('record-cycles')).toContainText('cycles for 4 bytes');
  await page.getByLabel('IV', { exact: true }).fill('0011');
  await expect(page.getByText('The IV has 4 hex digits; it needs 24')).toBeVisible();
});

test('aead’s own page takes associated data, and a tag to check', async ({ page }) => {
  const [{ key, nonce, aad, plaintext, ciphertext, tag }] = AEAD_VECTORS;
  const open = (hex) =>
    page.goto(`#/architectures/aead?panel=ciphertext&key=${key}&nonce=${nonce}&hex=${hex}`);
  async function enter(label, text) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  const summary = page.getByTestId('summary');
  await open(plaintext);
  await button(page, 'AAD and tag').click();
  await enter('AAD', 'abc');
  await expect(page.getByRole('alert')).toContainText('The associated data has 3 hex digits');
  await enter('AAD', aad);
  await expect(summary).toContainText(`The tag is ${tag}.`);

  await open(ciphertext);
  await enter('Tag to check', tag);
  await expect(summary).toContainText('The tag does not match');
  await enter('AAD', aad);
  await expect(summary).toContainText('its tag matches');
  await expect(page.getByLabel('Plaintext in hex')).toHaveValue(plaintext);
});
