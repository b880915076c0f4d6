import { BLOCK_STATES } from '../test-support/rfc8439.ts';
import { button, expect, expectAccessible, expectPresentable, heading, test } from './support.ts';

const atCycle = (page, cycle) =>
  expect(page.locator('.architecture')).toHaveAttribute('data-cycle', `${cycle}`);
const shares = (page) => page.locator('[data-share]');
const recombined = (page) => page.locator('[data-recombined]');
const firstColumn = (words) => words.filter((_, word) => word % 4 === 0);

for (const [id, shareCount] of [
  ['ti-4qr', 3],
  ['lc-1qr', 2],
]) {
  test(`${id}: re-randomising changes every share, and leaves their XOR alone`, async ({
    page,
  }) => {
    await page.goto(`#/architectures/${id}`);
    await expect(recombined(page)).toHaveText(firstColumn(BLOCK_STATES.initial));
    const before = await shares(page).allTextContents();
    expect(before).toHaveLength(4 * shareCount);

    await button(page, 'Re-randomise').click();
    await expect(shares(page).first()).not.toHaveText(before[0]);
    const after = await shares(page).allTextContents();
    expect(after.filter((share, index) => share === before[index])).toEqual([]);
    await expect(recombined(page)).toHaveText(firstColumn(BLOCK_STATES.initial));

    await page.reload();
    await expect(shares(page)).toHaveText(after);
  });
}

test('with randomness off, share 0 is the secret itself', async ({ page }) => {
  await page.goto('#/architectures/ti-4qr');
  await button(page, 'Switch randomness off').click();
  await expect(page.locator('[data-share="0"]')).toHaveText(firstColumn(BLOCK_STATES.initial));
  await expect(page.locator('[data-share="2"]')).toHaveText(Array(4).fill('00000000'));
  await expect(heading(page)).toContainText('masks of zero');
});

test('a clicker ripples the carry a bit a cycle, up to the sum', async ({ page }) => {
  await page.goto('#/architectures/ti-4qr?cycle=3&unit=4');
  await atCycle(page, 3);
  const carries = page.locator('[data-carry]');
  await expect(carries).toHaveText(['0']);
  await page.keyboard.press('PageDown');
  await expect(carries).toHaveCount(2);

  await page.goto('#/architectures/ti-4qr?cycle=35&unit=4');
  const [a, b] = [BLOCK_STATES.initial[3], BLOCK_STATES.initial[7]];
  const [left, right] = [a, b].map((word) => parseInt(word, 16));
  await expect(recombined(page)).toHaveText([a, b, (left + right).toString(16)]);
  const expected = ((left + right) ^ left ^ right).toString(2).padStart(32, '0');
  await expect(carries).toHaveText([...expected].reverse());
});

test('the keystream stays in shares until the first word is decoded', async ({ page }) => {
  await page.goto('#/architectures/lc-1qr?zeros=64');
  await expect(page.getByTestId('readout')).toContainText('of 32,963');
  await button(page, 'Next block').click();
  await expect(page.getByTestId('out')).toHaveText('e4e7f110');
  await expect(page.locator('[data-shared=keystream] [data-recombined]')).toHaveText('e4e7f110');
  await expect(shares(page).getByText('e4e7f110')).toHaveCount(0);
});

test('a masked schematic opens its registers, and can be presented', async ({ page }) => {
  await page.goto('#/architectures/ti-4qr?cycle=20&present=1');
  await atCycle(page, 20);
  await expectPresentable(page);
  await button(page, 'carry register').click();
  await expect(page.getByRole('region', { name: 'Register' })).toContainText('carry_q;');
  await expectAccessible(page);
});

test('a clicker fills the prefix tree a level a cycle, and doubles the carries', async ({
  page,
}) => {
  await page.goto('#/architectures/ti-prefix-4qr?cycle=6&unit=4&present=1');
  await atCycle(page, 6);
  const carries = page.locator('[data-carry]');
  await expect(carries).toHaveCount(0);
  await expectPresentable(page);
  for (const [level, fresh] of [62, 28, 26, 22, 14, 'no'].entries()) {
    await page.keyboard.press('PageDown');
    await expect(page.locator('[data-written=true]')).toHaveCount(level + 1);
    await expect(carries).toHaveCount(Math.min(2 ** level, 31));
    await expect(page.getByTestId('fresh-bits')).toHaveText(`${fresh} fresh bits`);
  }

  await page.keyboard.press('PageDown');
  const words = [3, 7, 15].map((word) => BLOCK_STATES.initial[word]);
  const [a, b, d] = words.map((word) => parseInt(word, 16));
  const mixed = (d ^ (a + b)).toString(16).padStart(8, '0');
  await expect(recombined(page)).toHaveText([
    ...words.slice(0, 2),
    (a + b).toString(16),
    mixed.slice(4) + mixed.slice(0, 4),
  ]);
  const expected = (((a + b) ^ a ^ b) >>> 1).toString(2).padStart(31, '0');
  await expect(carries).toHaveText([...expected].reverse());
  await button(page, 'level 3 register').click();
  await expect(page.getByRole('region', { name: 'Register' })).toContainText('generate_q;');
  await expectAccessible(page);
});
