import { DESIGNS } from '../core/catalogue.ts';
import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  notices,
  test,
} from './support.ts';

const designs = (page) => page.getByRole('rowheader');
const figure = (page, id, name) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('link', { name: id, exact: true }) })
    .locator(`[data-figure-name=${name}]`);
const sorted = (page) => page.locator('[aria-sort]');

test('simulated cycles stand beside the printed figures', async ({ page }) => {
  await page.goto('#/tradeoffs/tables');
  await expect(designs(page)).toHaveCount(DESIGNS.length);
  await expect(figure(page, 'pipe-4', 'slices')).toHaveText('1,752');
  await expect(figure(page, 'pipe-4', 'mbps')).toHaveText('2,815.83');
  await expect(figure(page, 'pipe-21', 'cycles')).toHaveText('0.13');
  await expect(figure(page, 'pipe-21', 'simulated')).toHaveText(String(8 / 64));
  await expect(figure(page, 'pipe-21', 'difference')).toHaveText('−3.8');
  await expect(figure(page, 'lc-1qr', 'efficiency')).toHaveText('< 0.01');
});

test('a design outside the thesis says whose it is', async ({ page }) => {
  await page.goto('#/tradeoffs/tables');
  for (const text of [
    /^ti-4qr-zero-carry Teaching variant:/,
    /^pipe-21-wide Ours:/,
    /^ti-prefix-4qr Ours:/,
    /^pfau-mem-8 Pfau’s memory core, ChaCha8 \(fewer rounds: not ChaCha20’s ciphertext\) note n ?0\.500/,
    /^aead Serrano et al\.:/,
  ])
    await expect(page.getByRole('row', { name: text })).toHaveCount(1);
});

test('the keyboard sorts, and the address keeps the order', async ({ page }) => {
  await page.goto('#/tradeoffs/tables');
  await page.getByRole('button', { name: /^Slices/ }).press('Enter');
  await expect(sorted(page)).toHaveAttribute('aria-sort', 'ascending');
  await expect(designs(page).first()).toHaveText('comb-1qr Combinatorial, 1 unit');
  await page.keyboard.press('Space');
  await expect(designs(page).first()).toHaveText('pipe-20 Pipelined, 20 stages');
  await page.reload();
  await expect(sorted(page)).toHaveText('Slices');
  await expect(sorted(page)).toHaveAttribute('aria-sort', 'descending');
  await page.goBack();
  await expect(designs(page).first()).toHaveText('comb-1qr Combinatorial, 1 unit');
});

for (const name of ['depth', 'mbps', 'simulated', 'difference']) {
  test(`sorting by ${name} goes by value, with gaps last`, async ({ page }) => {
    await page.goto(`#/tradeoffs/tables?sort=${name}&order=descending`);
    await expect(designs(page)).toHaveCount(DESIGNS.length);
    const texts = await page.locator(`[data-figure-name=${name}]`).allTextContents();
    const values = texts.map((text) =>
      text === '–' ? -1e9 : Number(text.replace(',', '').replace('−', '-')),
    );
    expect(values).not.toContain(NaN);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
  });
}

test('the CSV file follows the order, and says where each figure comes from', async ({ page }) => {
  await page.goto('#/tradeoffs/tables?sort=mbps&order=descending');
  const lines = String(await downloadedBy(page, () => button(page, 'Download CSV').click()))
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(DESIGNS.length + 1);
  expect(lines[0]).toContain('published_cycles_per_byte,simulated_cycles_per_byte');
  expect(lines[1]).toMatch(
    /^pipe-21,Pipelined,32,,21,4363,16318,11150,88,5624.40,1.29,0.13,0.125,-3.85,[\d.,]*".*64-bit port/,
  );
});

test('a damaged order falls back', async ({ page }) => {
  await page.goto('#/tradeoffs/tables?sort=price');
  await expect(notices(page)).toContainText('“sort”');
  await expect(designs(page).first()).toHaveText(/^seq8-1qr /);
});

for (const theme of ['light', 'dark']) {
  test(`the ${theme} table is presentable and accessible, and keeps its header`, async ({
    page,
  }) => {
    await page.goto(`#/tradeoffs/tables?present=1&theme=${theme}&sort=difference`);
    await expect(designs(page)).toHaveCount(DESIGNS.length);
    await expectPresentable(page);
    await expectAccessible(page);
    await designs(page).last().scrollIntoViewIfNeeded();
    await expect(sorted(page)).toBeInViewport();
  });
}

test('our measured counts stand alongside, with the note on LUT pairing', async ({ page }) => {
  await page.goto('#/tradeoffs/tables');
  await expect(figure(page, 'comb-1qr', 'our-ffs')).toHaveText(/^\d,\d{3}$/);
  await expect(figure(page, 'comb-1qr', 'ecp5-mhz')).toHaveText(/^\d+\.\d\d$/);
  await expect(page.getByLabel('Resource tables')).toContainText('Vivado pairs small LUTs');
});

test('rows follow the plot’s limits, and lead back to it', async ({ page }) => {
  await page.goto('#/tradeoffs/tables?slices=2000&mbps=2500');
  await expect(
    designs(page).filter({ hasNotText: /outside the limits|no Artix-7|not ChaCha20/ }),
  ).toHaveText(['pipe-4 Pipelined, 4 stages']);
  await expect(designs(page).filter({ hasText: 'pipe-5' })).toContainText('2,068 slices');
  await page.getByRole('link', { name: 'pipe-5' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(
    '(pipe-5): 2,068 slices, 2,947 Mb/s. It is outside',
  );
});

test('Pfau’s table keeps its digits, footnotes its units, and exports LaTeX', async ({ page }) => {
  await page.goto('#/tradeoffs/tables');
  await button(page, 'Pfau').click();
  await expect(page.getByLabel('Resource tables')).toContainText('175.82 is 188.8 Gb/s');
  const latex = String(await downloadedBy(page, () => button(page, 'Download LaTeX').click()));
  expect(latex).toContain(String.raw`chacha\_pipe & Virtex-7 & no & 1 & 368.7 & 9,138`);
});

test('on a phone a table says that it has more columns, and panning passes none', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const ids = ['resources', 'chacha', 'aes', 'pfau', 'serrano', 'tls', 'normalised'];
  for (const route of [...ids.map((id) => `tables?table=${id}`), 'protection?show=table']) {
    await page.goto('about:blank');
    await page.goto(`#/tradeoffs/${route}`);
    await expect(page.getByText('There is more to the right.'), route).toBeVisible();
    const scroller = page.locator('.table-scroll');
    const [all, names] = [await scroller.boundingBox(), await designs(page).first().boundingBox()];
    await button(page, 'Pan right').click();
    await expect(button(page, 'Pan left')).toBeEnabled();
    const moved = await scroller.evaluate(({ scrollLeft }) => scrollLeft);
    expect(moved, route).toBeLessThanOrEqual(all.width - names.width);
  }
});
