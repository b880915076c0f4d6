import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  heading,
  readout,
  test,
} from './support.ts';

const row = async (page, part, index) =>
  (await page.getByTestId(part).locator(`[data-row="${index}"] .mono`).allTextContents()).join('');
const scene = (page) => page.getByRole('combobox', { name: 'Scene' });

async function click(page, times = 1, key = 'PageDown') {
  for (let done = 0; done < times; done++) await page.keyboard.press(key);
}

test('a clicker goes from one register’s flips to the three designs', async ({ page }) => {
  await page.goto('#/oscilloscope?present=1');
  await expect(heading(page)).toContainText('whenever a stored bit flips');
  await click(page);
  await expect(heading(page)).toContainText('Count the bits that flip');
  await expect(page.getByTestId('sample')).toHaveCount(1);
  const [before, after] = [await row(page, 'register', 0), await row(page, 'register', 1)];
  const flips = [...before].filter((bit, place) => bit !== after[place]).length;
  await expect(page.getByRole('figure')).not.toContainText(`${flips} flips`);
  await click(page);
  await expect(page.getByTestId('sample').last()).toHaveText(`${flips} + 2 = ${flips + 2}`);
  await expectPresentable(page);

  await scene(page).selectOption('gap');
  await scene(page).blur();
  await click(page, 3);
  await expect(page.getByTestId('arithmetic')).toHaveCount(4);
  const numbers = (await page.getByTestId('arithmetic').allTextContents()).map((text) =>
    text.match(/\d[\d.]*/g).map(Number),
  );
  const [[fixed, random, gap], , [spread0, count0, spread1, count1, error], [, , t]] = numbers;
  expect(fixed - random).toBeCloseTo(gap, 9);
  expect(count0 + count1).toBe(100);
  expect(Math.sqrt(spread0 ** 2 / count0 + spread1 ** 2 / count1)).toBeCloseTo(error, 2);
  expect(gap / error).toBeCloseTo(t, 1);
  await expectPresentable(page);
  await expectAccessible(page);

  await click(page, 7);
  await expect(heading(page)).toContainText('Whose power gives away');
  await expect(page).toHaveURL(/oscilloscope\?v=1&scene=test&present=1$/);
  await click(page, 1, 'PageUp');
  await expect(heading(page)).toContainText('this circuit’s power depends on its data');
});

test('a guess at four bits of any key wins, and leads on to the whole key', async ({ page }) => {
  const key = 'c46ec1b18ce8a878725a37e780dfb7351f68ed2e194c79fbc6aebee1a667975d';
  await page.goto(`#/attack?key=${key}&present=1`);
  await button(page, 'Guess 1011').click();
  await click(page);
  await expect(readout(page)).toHaveText('Trace 1');
  const addend = parseInt(await row(page, 'addition', 1), 2);
  expect(parseInt(await row(page, 'addition', 3), 2)).toBe((0b1011 ^ (0b1011 + addend)) & 31);
  await expectPresentable(page);

  await click(page, 17);
  await expect(heading(page)).toContainText('The best after 20,000 traces is 0110');
  await expect(page.getByRole('figure')).not.toContainText('true');
  await click(page);
  await expect(heading(page)).toContainText('The true bits are 0110, and');
  await expectPresentable(page);
  await expectAccessible(page);

  await click(page, 9);
  await expect(heading(page)).toContainText('All 256 bits are right');
  await expect(page.getByTestId('found')).toContainText('b1c16ec4');
  await click(page);
  await expect(page.getByTestId('correct-bits')).toBeVisible();
  await expect(page).toHaveURL(/scene=key/);
});

test('a link without a scene keeps the frame that it had', async ({ page }) => {
  await page.goto('#/attack?at=0&traces=100');
  await expect(readout(page)).toHaveText('0 of 100 traces');
  await page.goto('#/oscilloscope?lesson=leakage.three-designs');
  await expect(heading(page)).toContainText('Whose power gives away');
  // Its last parameter goes, and it must not fall back to the first scene.
  await page.goto('#/oscilloscope?run=1');
  await button(page, 'Predict').click();
  await expect(heading(page)).toContainText('Whose power gives away');
});
