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
const WORDS = KEY.match(/.{8}/g).map((word) => word.match(/../g).reverse().join(''));

test('a class watches a key fall to the attack, and masking hold', async ({ page }) => {
  test.slow();
  await page.goto(`#/attack?key=${KEY}&at=0&present=1`);
  await expect(heading(page)).toContainText('give away its 256-bit key?');
  await expect(page.locator('main')).not.toContainText(WORDS[0]);

  await test.step('stopping ends every worker, and resuming carries on', async () => {
    await expect(page.getByRole('slider')).not.toHaveAttribute('max', '0');
    await button(page, 'Stop').click();
    await expect.poll(() => page.workers().length).toBe(0);
    await button(page, 'Resume').click();
  });

  await test.step('a clicker adds traces, and the crosses are the wrong bits', async () => {
    await page.keyboard.press('PageDown');
    await expect(readout(page)).toHaveText('100 of 20,000 traces');
    const guessed = await page.getByTestId('key-word').locator('.mono').allTextContents();
    for (const [index, word] of WORDS.entries()) {
      const wrong = (parseInt(word, 16) ^ parseInt(guessed[index], 16)) >>> 0;
      const drawn = await page
        .getByTestId('key-word')
        .nth(index)
        .locator('.key-bit')
        .evaluateAll((bits) => bits.map((bit) => Number(bit.matches('.wrong'))).join(''));
      expect(drawn).toBe(wrong.toString(2).padStart(32, '0'));
    }
    expect(guessed).not.toEqual(WORDS);
    await expect(page).toHaveURL(/at=100\b/);
  });

  await test.step('both unprotected designs give up the key', async () => {
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 180_000 });
    await page.keyboard.press('End');
    await expect(page.getByTestId('key-word').locator('.mono')).toHaveText(WORDS);
    await expect(page.getByText('36 of 36 are first')).toBeVisible();

    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(/^comb-4qr .* as by chance/);
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(/^Annealing .* give the whole key/);
    await expect(page.getByTestId('key-word').locator('.mono')).toHaveText(WORDS);
  });

  await test.step('the masked one does so only with its masks off', async () => {
    await button(page, 'ti-4qr, piece by piece').click();
    await expect(heading(page)).toContainText(/no better than chance.* 6 times .* 1\/57 /);
    await expect(page.getByTestId('ti-annealing')).toContainText('chance');
    await expect(page.getByTestId('ti-unmasked')).toContainText('Whole key');
    await expectPresentable(page);
    await expectAccessible(page);
    expect(String(await exported(page, 'Correct key bits', 'SVG'))).toContain('Simulated traces');
  });

  await test.step('settings are checked, and kept in the link', async () => {
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Trace budget' }).selectOption('1000');
    await page.getByRole('textbox', { name: 'Key' }).fill(KEY.slice(1));
    await expect(page.getByRole('alert')).toContainText('1 missing');
    await button(page, 'Draw a random key').click();
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page).not.toHaveURL(new RegExp(KEY));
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
