import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  test,
} from './support.ts';

const designs = (page) => page.getByRole('rowheader');
const figure = (page, id, name) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: id, exact: true }) })
    .locator(`[data-figure-name=${name}]`);
const sorted = (page) => page.locator('[aria-sort]');

test('simulated cycles stand beside the printed figures', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await expect(designs(page)).toHaveCount(23);
  await expect(figure(page, 'pipe-4', 'slices')).toHaveText('1,752');
  await expect(figure(page, 'pipe-4', 'mbps')).toHaveText('2,815.83');
  await expect(figure(page, 'pipe-21', 'cycles')).toHaveText('0.13');
  await expect(figure(page, 'pipe-21', 'simulated')).toHaveText(String(8 / 64));
  await expect(figure(page, 'pipe-21', 'difference')).toHaveText('−3.8');
  await expect(figure(page, 'lc-1qr', 'efficiency')).toHaveText('< 0.01');
});

test('the keyboard sorts, and the address keeps the order', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await page.getByRole('button', { name: /^Slices/ }).press('Enter');
  await expect(sorted(page)).toHaveAttribute('aria-sort', 'ascending');
  await expect(designs(page).first()).toHaveText('comb-1qr');
  await page.keyboard.press('Space');
  await expect(designs(page).first()).toHaveText('pipe-20');
  await page.reload();
  await expect(sorted(page)).toHaveText('Slices');
  await expect(sorted(page)).toHaveAttribute('aria-sort', 'descending');
  await page.goBack();
  await expect(designs(page).first()).toHaveText('comb-1qr');
});

for (const name of ['depth', 'mbps', 'simulated', 'difference']) {
  test(`sorting by ${name} goes by value, with gaps last`, async ({ page }) => {
    await page.goto(`#/tradeoffs?sort=${name}&order=descending`);
    await expect(designs(page)).toHaveCount(23);
    const texts = await page.locator(`[data-figure-name=${name}]`).allTextContents();
    const values = texts.map((text) =>
      text === '–' ? -1e9 : Number(text.replace(',', '').replace('−', '-')),
    );
    expect(values).not.toContain(NaN);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
  });
}

test('the CSV file follows the order, and says where each figure comes from', async ({ page }) => {
  await page.goto('#/tradeoffs?sort=mbps&order=descending');
  const lines = String(await downloadedBy(page, () => button(page, 'Download CSV').click()))
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(24);
  expect(lines[0]).toContain('published_cycles_per_byte,simulated_cycles_per_byte');
  expect(lines[1]).toMatch(
    /^pipe-21,Pipelined,32,,21,4363,16318,11150,88,5624.40,1.29,0.13,0.125,-3.85,".*64-bit port/,
  );
});

test('a damaged order falls back', async ({ page }) => {
  await page.goto('#/tradeoffs?sort=price');
  await expect(page.getByLabel('Notices')).toContainText('“sort”');
  await expect(designs(page).first()).toHaveText('seq8-1qr');
});

for (const theme of ['light', 'dark']) {
  test(`the ${theme} table is presentable and accessible, and keeps its header`, async ({
    page,
  }) => {
    await page.goto(`#/tradeoffs?present=1&theme=${theme}&sort=difference`);
    await expect(designs(page)).toHaveCount(23);
    await expectPresentable(page);
    await expectAccessible(page);
    await designs(page).last().scrollIntoViewIfNeeded();
    await expect(sorted(page)).toBeInViewport();
  });
}
