import { button, expect, expectPresentable, heading, readout, test } from './support.ts';

test('Ascon’s schematic goes round by round, and its AND leads to the source', async ({ page }) => {
  await page.goto('#/architectures/ascon-ti?present=1');
  await expect(heading(page)).toContainText('loaded with a constant, the key and the nonce');
  await expect(page.getByTestId('ascon-state')).toContainText('XOR to 80400c0600000000');
  await expectPresentable(page);

  await button(page, 'Next round').click();
  await expect(readout(page)).toContainText('cycle 8');
  await expect(heading(page)).toContainText('Round 1 of 12: the five products');
  await expectPresentable(page);

  await button(page, 'threshold AND').click();
  await expect(page.locator('.source')).toContainText('chacha_ti_and.sv');
  await button(page, 'Block diagram').click();
  await expect(page.getByRole('button', { name: /u_core/ }).first()).toBeVisible();
});
