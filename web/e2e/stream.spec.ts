import { RFC_BLOCK_EXAMPLE } from '../core/simulation/examples.ts';
import { fromHex } from '../core/text/hex.ts';
import { openssl } from '../test-support/oracle.ts';
import { button, expect, expectAccessible, expectPresentable, heading, test } from './support.ts';

const row = (page, label) => page.locator(`[data-row="${label}"]`);
const scene = (page) => page.getByLabel('Scene', { exact: true });

async function click(page, times) {
  for (let done = 0; done < times; done++) await page.keyboard.press('PageDown');
}

test('a clicker encrypts, decrypts, reads a message by a reused nonce, and then cannot', async ({
  page,
}) => {
  await page.goto('#/stream?present=1');
  await expect(row(page, 'Eavesdropper')).toHaveText('Meet at the old mill');
  await click(page, 3);
  await expect(row(page, 'Receiver')).toHaveText('Meet at the old mill');
  await expect(row(page, 'Eavesdropper')).not.toContainText('mill');
  await click(page, 1);
  // RFC 8439, section 2.3.2.
  await expect(row(page, 'Keystream')).toHaveText('10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c7');
  await click(page, 5);
  const bits = page.locator('[data-bits]');
  await expect(bits).toHaveText(['01100101', '11110001', '????????']);
  await expect(page.locator('figcaption')).not.toContainText('10010100');
  await click(page, 1);
  await expect(bits.last()).toHaveText('10010100');
  await expectPresentable(page);
  await expectAccessible(page);
  await click(page, 3);
  await expect(row(page, 'As text')).toHaveText('Meet at the old mill');
  await click(page, 7);
  await expect(row(page, 'Result')).toHaveText(' code');
  await click(page, 1);
  await expect(row(page, 'Result')).toHaveText('My door code is 7305');
  await click(page, 3);
  await expect(heading(page)).toContainText('never use a nonce twice');
  await expect(row(page, 'Result')).not.toContainText('door');
});

test('a typed key, messages and guess are used, and stay out of the address', async ({ page }) => {
  const key = 'c0ffee'.padEnd(64, '7');
  await page.goto('#/stream?scene=reuse');
  await page.getByLabel('Message 2').fill('');
  await expect(heading(page)).toContainText('A message is empty');
  await page.getByLabel('Message 2').fill('Grüße 😀 aus Köln');
  await page.getByLabel('Message 1').fill('The marker is long enough to need a slider');
  await button(page, 'Key').click();
  await page.getByRole('textbox', { name: 'Key' }).fill(key);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  const inputs = { key: fromHex(key), nonce: fromHex(RFC_BLOCK_EXAMPLE.nonce), counter: 1 };
  await expect(row(page, 'Ciphertext 2')).toHaveText(
    openssl({ ...inputs, message: Buffer.from('Grüße 😀 aus Köln') }).slice(0, 40),
  );

  await scene(page).selectOption('guess');
  await page.getByLabel('Guess', { exact: true }).fill('ker is l');
  await page.getByRole('slider', { name: 'Slide it to byte' }).fill('8');
  await expect(page).toHaveURL(/byte=8/);
  await page.reload();
  await expect(row(page, 'Result')).toHaveText(' 😀 au');
  await expect(heading(page)).toContainText('right at byte 8 of message 1');
  expect(page.url()).not.toMatch(/c0ffee|ker|aus/);
});
