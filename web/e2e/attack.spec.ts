import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  readout,
  test,
} from './support.ts';

const KEY = 'c46ec1b18ce8a878725a37e780dfb7351f68ed2e194c79fbc6aebee1a667975d';
const digits = async (page, row) =>
  (await page.locator(`[data-digit=${row}]`).allTextContents()).join('');

test('a class watches a key fall to the attack, and masking hold', async ({ page }) => {
  test.slow();
  await page.goto(`#/attack?key=${KEY}&at=0&present=1`);
  await expect(heading(page)).toContainText('give away its 256-bit key?');
  await expect.poll(() => digits(page, 'true')).toBe('?'.repeat(64));
  await expect(page.locator('main')).not.toContainText(KEY.slice(0, 8));

  await test.step('stopping ends every worker, and resuming carries on', async () => {
    await expect(page.getByRole('slider')).not.toHaveAttribute('max', '0');
    await button(page, 'Stop').click();
    await expect.poll(() => page.workers().length).toBe(0);
    await button(page, 'Resume').click();
  });

  await test.step('a clicker adds traces, and the crosses are the wrong bits', async () => {
    await page.keyboard.press('PageDown');
    await expect(readout(page)).toHaveText('100 of 20,000 traces');
    expect(await digits(page, 'true')).toBe(KEY);
    const wrong = BigInt(`0x${KEY}`) ^ BigInt(`0x${await digits(page, 'guess')}`);
    const drawn = await page
      .getByTestId('key-word')
      .locator('.key-bit')
      .evaluateAll((bits) => bits.map((bit) => Number(bit.matches('.wrong'))).join(''));
    expect(drawn).toBe(wrong.toString(2).padStart(256, '0'));
    expect(wrong).not.toBe(0n);
    const right = drawn.replaceAll('1', '').length;
    await expect(page.getByTestId('correct-bits')).toHaveText(`${right} of 256 key bits right`);
    await expect(heading(page)).toContainText(`${right} bits are right`);
    await expect(page.getByTestId('seq-pieces')).toContainText(`${right} bits`);
    await expect(page).toHaveURL(/at=100\b/);
  });

  await test.step('both unprotected designs give up the key', async () => {
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 180_000 });
    await page.keyboard.press('End');
    await expect.poll(() => digits(page, 'guess')).toBe(KEY);
    await expect(page.getByText('36 of 36 are first')).toBeVisible();

    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(
      /^This design stores only whole rounds.* as chance would give/,
    );
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(/^A search .* give the whole key/);
    await expect.poll(() => digits(page, 'guess')).toBe(KEY);
  });

  await test.step('the masked one does so only with its masks off', async () => {
    await button(page, 'Threshold masking, 4 units: piece by piece').click();
    await expect(heading(page)).toContainText(/no better than chance.* 6 times .* 57 times /);
    await expect(page.getByTestId('ti-annealing')).toContainText('chance');
    await expect(page.getByTestId('ti-unmasked')).toContainText('Whole key');
    await expectPresentable(page);
    await expectAccessible(page);
    expect(String(await exported(page, 'Correct key bits', 'SVG'))).toContain('Simulated traces');
  });

  await test.step('settings are checked, and outlast a reload', async () => {
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Traces to record' }).selectOption('1000');
    await page.getByRole('textbox', { name: 'Key' }).fill(KEY.slice(1));
    await expect(page.getByRole('alert')).toContainText('1 missing');
    await button(page, 'Draw a random key').click();
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page.getByRole('textbox', { name: 'Key' })).not.toHaveValue(KEY);
    await expect(readout(page)).toHaveText('1,000 of 1,000 traces');
    const before = await page.getByTestId('key-word').allTextContents();
    await page.reload();
    await expect(readout(page)).toHaveText('1,000 of 1,000 traces');
    await expect(page.getByTestId('key-word')).toHaveText(before);

    await button(page, 'Settings').click();
    await page.getByRole('link', { name: 'Open these traces' }).click();
    await expect(page).toHaveTitle(/^Oscilloscope/);
    await expect(page).toHaveURL(/design=ti-4qr&campaign=attack&rounds=1-1.*traces=1000/);
    await expect(page.locator('.notice')).toHaveCount(0);
  });
});
