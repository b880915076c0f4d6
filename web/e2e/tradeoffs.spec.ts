import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  readout,
  test,
} from './support.ts';

const mark = (page, id) => page.getByRole('button', { name: `${id}: ` });

test('area and throughput limits leave pipe-4, and the result exports', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await page.getByLabel('Slices at most').fill('2,000');
  await page.getByLabel('Throughput, Mb/s at least').fill('2500');
  await expect(heading(page)).toHaveText('Only pipe-4 survives: 1,752 slices, 2,816 Mb/s.');
  expect(String(await exported(page, 'Trade-offs', 'SVG'))).toContain('Only pipe-4 survives');
  const lines = String(await downloadedBy(page, () => button(page, 'Download CSV').click())).split(
    '\r\n',
  );
  expect(lines.filter((line) => /,Artix-7,\w+,yes,/.test(line))).toEqual([
    expect.stringMatching(/^pipe-4,1752,/),
  ]);

  await page.getByLabel('Slices at most').fill('2,0');
  await expect(page.getByRole('alert')).toContainText('Type a number of slices');
  await page.reload();
  await expect(heading(page)).toContainText('Only pipe-4');
});

test('a dragged box sets both limits', async ({ page }) => {
  await page.goto('#/tradeoffs');
  const { x, y } = await mark(page, 'pipe-4').boundingBox();
  await page.mouse.move(x - 60, y - 35);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(heading(page)).toContainText('Only pipe-4 survives');
});

test('knobs move a design, whose arithmetic and pins follow', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await mark(page, 'pipe-4').click();
  await expect(page.getByLabel('Arithmetic')).toContainText('52 cycles ÷ 256 B = 0.203 a byte');
  await expect(page.getByRole('link', { name: 'Timing', exact: true }).last()).toHaveAttribute(
    'href',
    '#/timing/pipe-4',
  );
  await button(page, 'Pin to compare').click();
  await page.getByLabel('Masking').selectOption('threshold');
  await expect(heading(page)).toContainText('ti-4qr: 5,717 slices');
  await expect(
    page.getByRole('img', { name: /ti-4qr, in miniature/ }).locator('.boundary'),
  ).toBeAttached();
  await button(page, 'Pin to compare').click();
  await button(page, 'Compare').click();
  await expect(page.getByRole('region', { name: 'Slices' })).toContainText(
    /pipe-4.*1,752.*ti-4qr.*5,717/,
  );
});

test('our figures replace the published ones, and drop the limits on area', async ({ page }) => {
  await page.goto('#/tradeoffs?slices=900');
  await button(page, 'Ours: ECP5').click();
  const plot = page.getByRole('figure', { name: 'Trade-offs' });
  await expect(plot).toContainText('LUT4s (measured)');
  await expect(plot).not.toContainText('published');
  await expect(heading(page)).toContainText('on the frontier');
});

for (const query of [
  '',
  'present=1',
  'figures=measured',
  'present=1&figures=measured',
  'present=1&figures=virtex7',
]) {
  test(`no label collides at any preset with “${query}”`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`#/tradeoffs?${query}`);
    await expect(page.locator('.placed').first()).toBeVisible();
    for (const title of await page.getByLabel('Preset').locator('option').allTextContents()) {
      await page.getByLabel('Preset').selectOption(title);
      const { labels, marks, frontierLabels, frontier, collisions } = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const meet = (a, b) =>
          Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
        const things = all('.scatter text, .moving .mark');
        return {
          labels: all('.placed').length,
          marks: all('.moving .mark').length,
          frontierLabels: all('.placed.strong').length,
          frontier: all('.moving .mark.filled').length,
          collisions: all('.placed')
            .filter((label) =>
              things.some(
                (thing) =>
                  thing !== label &&
                  meet(label.getBoundingClientRect(), thing.getBoundingClientRect()),
              ),
            )
            .map((label) => label.textContent),
        };
      });
      expect(collisions, title).toEqual([]);
      expect(frontierLabels, title).toBe(frontier);
      // In a crowd, the marks inside a cluster go without.
      expect(labels, title).toBeGreaterThanOrEqual(marks > 25 ? 0.6 * marks : marks - 3);
    }
  });
}

test('a clicker sweeps the length, and pipe-21 ends at its port’s limit', async ({ page }) => {
  await page.goto('#/tradeoffs/length');
  await expect(heading(page)).toContainText('Set-up and fill take');
  for (let block = 2; block <= 20; block++) await page.keyboard.press('PageDown');
  await expect(readout(page)).toHaveText('1,280 bytes');
  await expect(heading(page)).toContainText('64 bits × 88 MHz = 5,632 Mb/s');
  await expect(page.getByRole('region', { name: 'pipe-21' })).toContainText(
    /set-up 12fill 20stall 0output 160/,
  );
  await expect(page.getByRole('figure')).toContainText('pipe-21 stays ahead of unroll-2');
});

for (const [theme, route] of [
  ['light', '?design=seq16-4qr&panel=design'],
  ['dark', '?slices=3000&protection=masked'],
  ['dark', '/length?measure=latency'],
]) {
  test(`${route} is presentable and accessible in the ${theme} theme`, async ({ page }) => {
    await page.goto(`#/tradeoffs${route}&present=1&theme=${theme}`);
    await expect(page.getByRole('figure')).toBeVisible();
    await expectPresentable(page);
    await expectAccessible(page);
  });
}
