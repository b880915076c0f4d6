import { BLOCK_STATES } from '../test-support/rfc8439.ts';
import { expect, heading, test } from './support.ts';

test('the register core draws the RFC’s state, and its block comes out a cycle later', async ({
  page,
}) => {
  await page.goto('#/architectures/pfau-reg?cycle=80');
  await expect(page.locator('[data-word]')).toHaveText(BLOCK_STATES.afterRounds);
  await page.getByRole('button', { name: 'Next block' }).click();
  await expect(heading(page)).toContainText('Block 1 comes out, and block 2 takes its place');
  await expect(page.getByTestId('out')).toContainText('e4e7f110');
});

test('a memory core’s blocks take turns, and a RAM can be read in full', async ({ page }) => {
  await page.goto('#/architectures/pfau-mem?cycle=13');
  await expect(heading(page)).toContainText('so block 1 takes its turn, for round 2');
  await expect(page.getByTestId('slot')).toHaveText([
    'block 1: round 2',
    'block 2 waits',
    'block 3: round 1',
  ]);
  await page.getByRole('button', { name: 'RAM a' }).click();
  await expect(page.getByTestId('register-value')).toContainText('abbaa25c');
});

test('stalls slow a pipeline, and leave its ciphertext alone', async ({ page }) => {
  await page.goto('#/architectures/pfau-pipe-8?panel=ciphertext');
  await expect(page.getByTestId('summary')).toContainText('in 52 cycles');
  const ciphertext = await page.getByLabel('Ciphertext in hex').inputValue();
  await page.getByRole('button', { name: 'Stalls' }).click();
  await expect(page.getByTestId('summary')).toContainText(/bytes in (?!52 )\d+ cycles/);
  await expect(page.getByLabel('Ciphertext in hex')).toHaveValue(ciphertext);
});

test('the paper’s figures have a plot of their own, in powers of ten', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await page.getByText('Other papers: Virtex-7').click();
  await page.getByRole('button', { name: /^pfau-pipe-8/ }).click();
  await expect(heading(page)).toContainText('2,982 slices, 188,785 Mb/s');
  await page.getByRole('button', { name: /^aead/ }).click();
  await expect(heading(page)).toContainText(/3,034 slices, 948 Mb\/s.*which does not authenticate/);
});

test('a race across parts and rounds says so', async ({ page }) => {
  await page.goto('#/race?designs=pipe-21,pfau-pipe-8&at=99999');
  await expect(heading(page)).toContainText('The designs’ FPGAs and rounds differ.');
  await expect(page.getByTestId('lane-pfau-pipe-8')).toContainText('Virtex-7');
});
