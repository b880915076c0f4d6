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

/** Pairs of labels in one figure that overlap, and labels that leave it. */
const collisions = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('svg[data-figure]')].flatMap((figure) => {
      const frame = figure.getBoundingClientRect();
      const labels = [...figure.querySelectorAll('text')].map((text) => [
        text.textContent,
        text.getBoundingClientRect(),
      ]);
      return labels.flatMap(([text, a], place) => [
        ...(a.left < frame.left - 1 || a.right > frame.right + 1 ? [`${text} is cut`] : []),
        ...labels
          .slice(0, place)
          .filter(
            ([, b]) =>
              a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom,
          )
          .map(([other]) => `${text} on ${other}`),
      ]);
    }),
  );

test('a clicker goes through the metrics to the reason, and no label collides', async ({
  page,
}) => {
  await page.goto('#/tradeoffs/protection?present=1');
  await expect(page.getByRole('figure', { name: 'Eleven ciphers' }).locator('.placed')).toHaveCount(
    11,
  );
  for (const sentence of [
    '11 ciphers 3.1× larger and 1.8× slower',
    'With masking, area grows 3.1× on average. For Dani’s ChaCha20 designs, it is 6.5× to 7.6×',
    'With masking, throughput falls 1.8× on average. For Dani’s ChaCha20 designs, it is 57× to 172×',
    'throughput per area falls 5.6×',
    'power grows 3.4×',
    'With masking, energy per bit grows 3.4× on average. For ChaCha20’s switching',
    'Which of these circuits finishes first?',
    'Layer 2: every S-box is done',
    'Layer 6: the prefix adder is done too',
    'a ripple adder is 31',
  ]) {
    await expect(heading(page)).toContainText(sentence);
    await expect(page.locator('svg[data-figure] text').first()).toBeVisible();
    if (sentence.includes('average')) await expect(page.locator('[data-cipher]')).toHaveCount(11);
    expect(await collisions(page)).toEqual([]);
    await expectPresentable(page);
    await page.keyboard.press('PageDown');
  }
  await expect(page.getByRole('row', { name: /^Average/ })).toContainText('3.061.825.593.413.41');
  await expectAccessible(page);
  await page.keyboard.press('PageUp');
  await expect(page.locator('[data-circuit="ChaCha20’s adder"]')).toContainText(
    '23 cycles become 2,906',
  );
  await page.keyboard.press('ArrowLeft');
  await expect(readout(page)).toHaveText('Layer 30');
  await expectAccessible(page);
});

test('a chosen cipher is kept in the link, and the figures export', async ({ page }) => {
  await page.goto('#/tradeoffs');
  await button(page, 'Protection').click();
  await page.getByRole('button', { name: 'Ascon: from' }).click();
  await expectAccessible(page);
  await button(page, 'Area').click();
  await page.reload();
  await expect(page.locator('.protection-note')).toContainText('draws 192 fresh bits a cycle');
  await expect(page.locator('[data-cipher]').first()).toHaveText('1ACORN5492,732');
  await expect(
    page.getByRole('button', { name: 'ti-4qr: 7.0× (thesis, published)' }),
  ).toBeVisible();
  await expectAccessible(page);
  expect(String(await exported(page, 'Cost factors', 'SVG'))).toContain('Diehl');
  expect(String(await downloadedBy(page, () => button(page, 'Download CSV').click()))).toContain(
    'Ascon,2048,6364,3.11,9,10,8',
  );
});

test('on a phone every cipher keeps its label', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/tradeoffs/protection');
  await expect(page.getByRole('figure', { name: 'Eleven ciphers' }).locator('.placed')).toHaveCount(
    11,
  );
  expect(await collisions(page)).toEqual([]);
  for (const metric of ['Per area', 'Energy']) {
    await button(page, metric).click();
    await expect(page.locator('[data-cipher]')).toHaveCount(11);
    expect(await collisions(page)).toEqual([]);
  }
});

test('the clicker goes on through our rebuild and the one FPGA', async ({ page }) => {
  await page.goto('#/tradeoffs/protection?present=1&show=table');
  await expect(heading(page)).toContainText('as factors');
  for (const [sentence, rows] of [
    ['We rebuilt the 11 ciphers', 6],
    ['Our cycles a block are within', 0],
    ['Area grows 3.1× in the paper', 12],
    ['Clock falls 1.8× in the paper', 12],
    ['Throughput falls 1.8× in the paper', 12],
    ['Throughput per area falls 5.6× in the paper', 12],
    ['Power grows 3.4× in the paper', 12],
    ['Energy per bit grows 3.4× in the paper', 12],
    ['what it cost the paper’s', 0],
    ['On one FPGA', 13],
    ['Area:', 17],
  ]) {
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(sentence);
    await expect(page.locator('[data-factor], [data-cipher], .placed')).toHaveCount(rows);
    expect(await collisions(page)).toEqual([]);
    if (rows > 0) await expectPresentable(page);
  }
});

test('a cipher explains its factor, and leads to its designs and their variants', async ({
  page,
}) => {
  await page.goto('#/tradeoffs/protection?show=power&cipher=CLOC-TWINE');
  await button(page, 'Our rebuild').click();
  const panel = page.getByRole('region', { name: 'Explanation' });
  await expect(panel.getByRole('row', { name: /^mW/ })).toHaveText('mW10.371.67.0×');
  await expectAccessible(page);
  expect(String(await downloadedBy(page, () => button(page, 'Download CSV').click()))).toMatch(
    /simulated_gate_transitions_per_cycle_factor.*\nCLOC-TWINE,10\.3,71\.6,6\.95,\d/s,
  );
  await page.getByRole('link', { name: 'Run our CLOC-TWINE' }).click();
  await expect(panel).toContainText(/cloc-twine-ti-branch\) is built to leak/);
  await expect(panel).toContainText(/cloc-twine-ti-hardened\) repairs .* the LUTs \(measured\)/);
  const links = panel.getByRole('group', { name: 'CLOC-TWINE, protected', exact: true });
  await expect(links.getByRole('link', { name: 'Oscilloscope' })).toHaveAttribute(
    'href',
    /#\/oscilloscope\?.*design=cloc-twine-ti(&|$)/,
  );
  await links.getByRole('link', { name: 'Source' }).click();
  await expect(page).toHaveURL(/#\/source\/cloc-twine-ti\b/);
});
