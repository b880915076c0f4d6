import { openssl, seededRandom } from '../test-support/oracle.ts';
import { VECTORS } from '../test-support/rfc8439.ts';
import { button, downloadedBy, expect, readout, test } from './support.ts';

const field = (page, name) => page.getByRole('textbox', { name: new RegExp(`^${name} `) });
const ciphertext = (page) => page.getByLabel('Ciphertext in hex');
const hex = (bytes) => Buffer.from(bytes).toString('hex');

async function openForm(page, id) {
  await page.goto(`#/architectures/${id}?panel=ciphertext`);
  await button(page, 'Inputs').click();
}

test('a pasted key, nonce and text give the RFC’s ciphertext, and survive a reload', async ({
  page,
}) => {
  const example = VECTORS.find(({ section }) => section === '2.4.2');
  await openForm(page, 'pipe-5');
  await field(page, 'Key').fill(
    example.key.toUpperCase().replace(/../g, '$&:').replace(/.{48}/, '$&\n'),
  );
  await field(page, 'Nonce').fill(`0x${example.nonce}`);
  await button(page, 'Text').click();
  await field(page, 'Message').fill(Buffer.from(example.plaintext, 'hex').toString());
  await expect(ciphertext(page)).toHaveValue(example.ciphertext);
  await expect(page.getByText('Keys and messages stay in this tab')).toBeVisible();

  await page.reload();
  await expect(ciphertext(page)).toHaveValue(example.ciphertext);
});

test('text that looks like markup or an address stays text', async ({ page }) => {
  const text = '<img src=x> & a=b#c?%2C, é 😀\n+';
  await openForm(page, 'comb-4qr');
  await button(page, 'Text').click();
  await field(page, 'Message').fill(text);
  await page.reload();
  await button(page, 'Inputs').click();
  await expect(field(page, 'Message')).toHaveValue(text);
});

test('errors name the field, and nothing typed is lost', async ({ page }) => {
  await openForm(page, 'comb-4qr');
  await field(page, 'Key').fill('a'.repeat(63));
  await field(page, 'Counter').fill('4294967295');
  await expect(field(page, 'Key')).toHaveAccessibleDescription(
    'The key has 63 hex digits; it needs 64 (32 bytes): 1 missing.',
  );
  await expect(field(page, 'Counter')).toHaveAccessibleDescription(/would wrap/);
  await expect(page.getByTestId('summary')).toContainText('e4e7f110');

  await button(page, 'Inputs').click();
  await page.getByLabel('Design').selectOption('pipe-2');
  await button(page, 'Inputs').click();
  await expect(field(page, 'Key')).toHaveValue('a'.repeat(63));
  await expect(field(page, 'Counter')).toHaveValue('4294967295');
});

test('an empty message is a run of set-up alone', async ({ page }) => {
  await page.goto('#/architectures/unroll-4?text=&panel=ciphertext');
  await expect(page.getByTestId('summary')).toHaveText('0 bytes in 0 cycles, after 12 of set-up.');
  await page.keyboard.press('Home');
  await expect(readout(page)).toHaveText('cycle −12 of 0');
});

test('64 KiB on a slow design can be stopped, explored and finished', async ({ page }) => {
  const stimulus = seededRandom('long').stimulus(65536);
  await page.goto(
    `#/architectures/seq32-1qr?panel=ciphertext&key=${hex(stimulus.key)}&nonce=${hex(stimulus.nonce)}&counter=${stimulus.counter}&hex=${hex(stimulus.message)}`,
  );
  await button(page, 'Stop').click();
  await expect(page.getByTestId('summary')).toContainText('of 65,536 bytes so far');
  await button(page, 'Next round').click();
  await expect(readout(page)).toHaveText('cycle 53');

  await button(page, 'Resume').click();
  await expect(page.getByTestId('summary')).toContainText('65,536 bytes in 1,068,047 cycles', {
    timeout: 80_000,
  });
  expect(hex(await downloadedBy(page, () => button(page, 'Download the ciphertext').click()))).toBe(
    openssl(stimulus),
  );
});

test('a key of 32-bit words is warned of, and a 64-bit nonce is converted', async ({ page }) => {
  await openForm(page, 'comb-4qr');
  await field(page, 'Key').fill(`{${'0x03020100, '.repeat(8)}}`);
  await field(page, 'Nonce').fill("64'h4551370e99b2d74c");
  await expect(field(page, 'Key')).toHaveAccessibleDescription(/32-bit words.*(00010203){8}/);
  await expect(field(page, 'Key')).toHaveAttribute('aria-invalid', 'false');
  await expect(field(page, 'Nonce')).toHaveAccessibleDescription(/000000004551370e99b2d74c/);
});
