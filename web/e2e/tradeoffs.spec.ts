import {
  button,
  downloadedBy,
  dragFinger,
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
  await page.getByLabel('Throughput, Mb/s at least').pressSequentially('2.5 Gb/s');
  await expect(heading(page)).toHaveText(
    'Only “Pipelined, 4 stages” (pipe-4) meets the limits: 1,752 slices, 2,816 Mb/s.',
  );
  expect(String(await exported(page, 'Trade-offs', 'SVG'))).toContain(
    'Only “Pipelined, 4 stages” (pipe-4) meets the limits',
  );
  const lines = String(await downloadedBy(page, () => button(page, 'Download CSV').click())).split(
    '\r\n',
  );
  expect(lines.filter((line) => /,Artix-7,\w+,yes,/.test(line))).toEqual([
    expect.stringMatching(/^pipe-4,1752,/),
  ]);

  // Not the 1 that it starts with, and the message outlasts the focus.
  await page.getByLabel('Slices at most').clear();
  await page.getByLabel('Slices at most').pressSequentially('1 MHz');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('alert')).toContainText(
    /is a clock rate.*still at most 2,000 slices/,
  );
  await button(page, 'Design').click();
  await expect(page.getByLabel('Arithmetic')).toContainText('1,752 slices');
  await button(page, 'Limits').click();
  await page.reload();
  await expect(heading(page)).toContainText('Only “Pipelined, 4 stages” (pipe-4)');
});

test('a dragged box sets both limits', async ({ page }) => {
  await page.goto('#/tradeoffs');
  const { x, y } = await mark(page, 'pipe-4').boundingBox();
  await page.mouse.move(x - 60, y - 35);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(heading(page)).toContainText('Only “Pipelined, 4 stages” (pipe-4) meets the limits');
});

test('parameters move a design, whose arithmetic and pins follow', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await mark(page, 'pipe-4').click();
  await expect(page.getByLabel('Arithmetic')).toContainText('52 cycles ÷ 256 B = 0.203 a byte');
  await expect(page.getByRole('link', { name: 'Timing', exact: true }).last()).toHaveAttribute(
    'href',
    '#/timing/pipe-4',
  );
  await button(page, 'Pin to compare').click();
  await page.getByLabel('Masking').selectOption('threshold');
  await expect(heading(page)).toContainText('(ti-4qr): 5,717 slices');
  await expect(
    page.getByRole('img', { name: /ti-4qr, in miniature/ }).locator('.boundary'),
  ).toBeAttached();
  await button(page, 'Pin to compare').click();
  await button(page, 'Compare').click();
  await expect(page.getByRole('region', { name: 'Slices' })).toContainText(
    /pipe-4.*1,752.*ti-4qr.*5,717/,
  );
});

test('our figures replace the published ones, and limits and pins come back with those', async ({
  page,
}) => {
  await page.goto('#/tradeoffs?slices=900&pins=pipe-4');
  await button(page, 'Ours: ECP5').click();
  const plot = page.getByRole('figure', { name: 'Trade-offs' });
  await expect(plot).toContainText('LUT4s (measured)');
  await expect(plot).not.toContainText('published');
  await expect(heading(page)).toContainText('on the frontier');
  await expect(page.getByLabel('Set aside')).toContainText('at most 900 slices');
  await button(page, 'Other papers: Virtex-7').click();
  await expect(page.getByLabel('Set aside')).toContainText('no Virtex-7 figures: pipe-4');
  await button(page, 'Length').click();
  await button(page, 'Remove aead').click();
  await button(page, 'Dani’s thesis: Artix-7').click();
  await expect(heading(page)).toContainText('(comb-1qr) is fastest within the limits');
  await expect(page.getByRole('region', { name: 'pipe-4' })).toContainText(
    'Outside the limits: 1,752 slices',
  );
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true, reducedMotion: 'reduce' });

  const centres = (marks) =>
    marks.evaluateAll((all) =>
      all.map((each) => {
        const { x, y } = new DOMPoint(0, 0).matrixTransform(each.getScreenCTM());
        return {
          x,
          y,
          name:
            each.closest('[data-arrow]')?.dataset.arrow ??
            each.querySelector('[role=button]').ariaLabel.split(':')[0],
        };
      }),
    );

  for (const [route, marks, param] of [
    ['?figures=measured&panel=compare', '.scatter g.moving', 'design'],
    ['/protection', '[data-figure="Eleven ciphers"] .arrow', 'cipher'],
  ])
    for (const device of ['mouse', 'finger'])
      test(`a ${device} chooses the nearest mark in ${route}`, async ({ page }) => {
        await page.goto(`#/tradeoffs${route}`);
        await expect(page.locator('.placed').first()).toBeVisible();
        const all = await centres(page.locator(marks));
        const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
        const crowded = all.filter((one) => {
          const gap = Math.min(
            ...all.filter((other) => other !== one).map((other) => apart(one, other)),
          );
          return gap > 2 && gap < 16;
        });
        expect(crowded.length).toBeGreaterThan(1);
        for (const { x, y, name } of crowded) {
          await (device === 'mouse' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
          await expect
            .poll(() => new URLSearchParams(page.url().split('?')[1]).get(param))
            .toBe(name);
        }
      });

  test('a finger drags the length’s cursor all the way @firefox', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('#/tradeoffs/length');
    const { x, y, width } = await page.locator('.seek').boundingBox();
    await dragFinger(page, { x: x + 5, y: y + 60 }, { x: x + width + 4, y: y + 70 });
    await expect(readout(page)).toHaveText('65,536 bytes');
  });
});

test('a design with fewer rounds says that it is not ChaCha20, wherever it is shown', async ({
  page,
}) => {
  for (const route of [
    'tradeoffs?figures=virtex7',
    'tradeoffs/length?figures=measured&pins=pfau-reg-8',
    'architectures/pfau-reg-8',
    'timing/pfau-reg?versus=pfau-reg-8',
    'source/pfau-reg-8',
    'race?designs=comb-4qr,pfau-reg-8',
  ]) {
    await page.goto(`#/${route}`);
    await expect(page.locator('.reduced-note'), route).toContainText(
      /ChaCha8, a different cipher.*not ChaCha20’s/,
    );
  }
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
  await expect(heading(page)).toContainText('before its first output');
  for (let block = 2; block <= 20; block++) await page.keyboard.press('PageDown');
  await expect(readout(page)).toHaveText('1,280 bytes');
  await expect(heading(page)).toContainText('64 bits × 88 MHz = 5,632 Mb/s');
  await expect(page.getByRole('region', { name: 'pipe-21' })).toContainText(
    /set-up 12fill 20stall 0output 160/,
  );
  await expect(page.getByRole('figure')).toContainText(
    '(pipe-21) stays ahead of “Unrolled, 2 rounds”',
  );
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
