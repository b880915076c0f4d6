// The switch removes a design's drawing, so these are also the tests of a design that has none.
import { BLOCK_STATES } from '../test-support/rfc8439.ts';
import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  notices,
  test,
} from './support.ts';

const block = (page, title) => page.locator(`[data-block="${title}"]`);
const here = (page) => page.locator('[aria-current=location]');

test('a block diagram opens by keyboard, is lit by each cycle, and is a link', async ({ page }) => {
  await page.goto('#/architectures/comb-4qr?cycle=21');
  await expect(button(page, 'Next round')).toBeVisible();
  expect(page.workers().filter((worker) => worker.url().includes('elk'))).toEqual([]);
  await button(page, 'Block diagram').click();
  await expect(heading(page)).toContainText('register bits change: all in u_block.');
  for (const name of ['Next round', 'Blocks']) await expect(button(page, name)).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Source of out_o' })).toBeVisible();

  await button(page, 'Open u_block, changed').press('Enter');
  await expect(here(page)).toHaveText('u_block');
  await expect(page.getByRole('navigation', { name: 'Hierarchy' })).toBeFocused();
  await expect(block(page, 'state_q')).toHaveAttribute('data-note', /^\d+ of 512$/);
  await expect(block(page, 'initial_q')).not.toHaveAttribute('data-note');
  await button(page, 'state_q register, changed').click();
  await page.reload();
  await expect(page.getByTestId('register-value').locator('span')).toHaveText(
    BLOCK_STATES.afterRounds,
  );
  await expectAccessible(page);
  expect(String(await exported(page, 'Block diagram', 'SVG'))).toMatch(/state_q.*\d+ of 512/s);
  await page.keyboard.press('p');
  await expectPresentable(page);

  await button(page, 'Up one level').click();
  await expect(here(page)).toHaveText('chacha_iterative');
  await page.goBack();
  await expect(here(page)).toHaveText('u_block');
  await button(page, 'Ciphertext').click();
  await expect(page.getByTestId('summary')).toContainText('e4e7f110');
  await button(page, 'Schematic').click();
  await expect(page.locator('[data-word]')).toHaveText(BLOCK_STATES.afterRounds);
});

test('an instance that the design lacks gives the top level and a notice', async ({ page }) => {
  await page.goto('#/architectures/aead?diagram=blocks&instance=<b>');
  await expect(notices(page)).toContainText('damaged “instance”');
  await button(page, /^Open u_core/).click();
  const wires = page.locator('.link.control');
  await expect(block(page, 'u_poly')).toBeVisible();
  const before = await wires.count();
  await button(page, /^Show \d+ control wires/).click();
  await expect.poll(() => wires.count()).toBeGreaterThan(before);
});

test('Timing shows a path over the block diagram', async ({ page }) => {
  await page.goto('#/timing/comb-4qr?diagram=blocks');
  await expect(block(page, 'state_q')).toHaveAttribute('data-note', /^at [\d.]+ ns$/);
  await page.goto('#/timing/comb-4qr?diagram=blocks&mhz=200');
  await expect(block(page, 'state_q')).toHaveAttribute('data-note', /^\d+ late$/);
  await expectAccessible(page);
});
