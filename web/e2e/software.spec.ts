import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  notices,
  readout,
  test,
} from './support.ts';

const left = (page) => page.getByTestId('first');
const right = (page) => page.getByTestId('second');
const settled = (page) => expect(page.locator('.software')).toHaveAttribute('aria-busy', 'false');

async function click(page, times = 1, key = 'PageDown') {
  for (let step = 0; step < times; step++) await page.keyboard.press(key);
  await settled(page);
}

async function open(page, query) {
  await page.goto(`#/software?${query}`);
  await settled(page);
}

test('each optimisation takes its instructions away, and leaves the ciphertext', async ({
  page,
}) => {
  await open(page, 'present=1');
  const instructions = page.locator('[data-instruction]');
  for (const [listed, total] of [
    [44, '3,509'],
    [36, '2,869'],
    [22, '1,749'],
    [20, '1,728'],
  ]) {
    await expect(instructions).toHaveCount(listed);
    await expect(right(page)).toContainText(total);
    await expect(page.getByTestId('ciphertext')).toHaveText('10 f1 e7 e4 d1 3b 59 15 50 0f …');
    await expect(page.getByTestId('quotation')).toHaveCount(0);
    await click(page, listed > 20 ? 2 : 1);
  }
  await expect(page.getByTestId('quotation')).toContainText('32,192 to 27,491, 14.6% fewer');

  await button(page, 'Inlining').click();
  await expect(instructions).toHaveCount(34);
  await page.reload();
  await expect(heading(page)).toContainText('rotation and unrolling, a block takes 2,848');
  await expectAccessible(page);
});

test('hardware is not always faster', async ({ page }) => {
  await open(page, 'scene=hardware');
  await expect(page.locator('main')).not.toContainText('216');
  await click(page, 4);
  await expect(left(page).locator('[data-lane="pipe-21"]')).toContainText('216 blocks');
  await expect(left(page).locator('[data-lane="seq8-1qr"]')).toContainText('0.58 blocks');
  await click(page, 4);
  await expect(heading(page)).toContainText('The software beats 2 of the 6');
  await page.getByLabel('Processor').selectOption('3000');
  await expect(heading(page)).toContainText('The software beats 4 of the 6');
  await expectAccessible(page);
});

test('both radices go through RFC 8439’s values to its tag', async ({ page }) => {
  const number = async (panel, name, bits) =>
    (await panel.locator(`[data-limbs="${name}"]`).last().locator('.mono').allTextContents())
      .reduceRight((high, limb) => (high << bits) + BigInt(`0x${limb}`), 0n)
      .toString(16);
  const expectBoth = async (name, value) =>
    expect([await number(left(page), name, 8n), await number(right(page), name, 26n)]).toEqual([
      value,
      value,
    ]);

  await open(page, 'scene=poly1305');
  await expectBoth('r', '806d5400e52447c036d555408bed685');
  await click(page);
  await expectBoth('m', '16f4620636968706172676f7470797243');
  await click(page, 2);
  await expect(left(page).locator('.product')).toHaveCount(289);
  await expect(right(page).locator('.product')).toHaveCount(25);
  await right(page).getByText('h0 r1', { exact: true }).click();
  await expect(right(page).getByTestId('product')).toContainText(
    `= ${(0x797243 * 0x3555502).toString(16)},`,
  );
  await expectAccessible(page);

  await click(page);
  await expect(left(page)).toContainText('times 320');
  await expect(right(page)).toContainText('times 5');
  for (const h of [
    '2c88c77849d64ae9147ddeb88e69c83fc',
    '2d8adaf23b0337fa7cccfb4ea344b30de',
    '28d31b7caff946c77c8844335369d03a7',
  ]) {
    await click(page);
    await expectBoth('h', h);
  }
  await click(page);
  await expect(page.getByTestId('tag')).toHaveText(
    Array(2).fill('a8061dc1305136c6c22b8baf0c0127a9'),
  );
  await click(page);
  await expect(page.getByTestId('quotation')).toContainText('87,482 to 27,091, 69.0% fewer');
});

test('a key and a message can be typed, and a bad one is named', async ({ page }) => {
  await open(page, 'scene=poly1305&at=6');
  await button(page, 'Key and message').click();
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await type('Key', '0'.repeat(63));
  await expect(page.getByRole('alert')).toContainText('63');
  await type('Key', `02${'00'.repeat(31)}`);
  await type('As text', ' é ');
  await expect(page.getByLabel('As hex')).toHaveValue('20c3a920');
  await type('As hex', 'FF:'.repeat(15) + 'FF');
  await expect(page.getByTestId('tag').first()).toHaveText(`03${'00'.repeat(15)}`);
  await expectAccessible(page);
  await type('As hex', '');
  await expect(page.locator('main')).toContainText('0 bytes in 0 blocks');
  await button(page, 'Use RFC 8439’s example').click();
  await expect(page.getByTestId('tag').first()).toHaveText('a8061dc1305136c6c22b8baf0c0127a9');
});

test('timing finds a tag byte by byte, until its check takes constant time', async ({ page }) => {
  const comparisons = page.getByTestId('comparisons');
  await open(page, 'scene=compare&at=1');
  await expect(page.locator('main')).not.toContainText('4 comparisons');
  await click(page);
  await expect(comparisons).toHaveText('Rejected after 4 comparisons');
  await click(page, 3);
  // RFC 8439, section 2.5.2.
  await expect(page.getByTestId('offered')).toHaveText('a8061dc1305136c6c22b8baf0c0127a9');
  await expect(comparisons).toContainText('Accepted');
  await click(page);
  await expect(page.getByTestId('offered')).toHaveText('00'.repeat(16));
  await expect(comparisons).toHaveText('Rejected after 16 comparisons');
});

test('double-and-add spells out the scalar, and the window does not', async ({ page }) => {
  const revealed = async (panel) =>
    (await panel.locator('[data-inferred]').allTextContents()).join('');
  await open(page, 'scene=scalar');
  await click(page, 7);
  expect(await revealed(left(page))).toBe((0x4fe94d).toString(2).padStart(24, '0'));
  expect(await revealed(right(page))).toBe('??????');
  await expect(page.locator('[data-read="true"]')).toHaveCount(16);
  await page.getByLabel('Window method').selectOption('stop-early');
  await expect(page.locator('[data-read="true"]')).toHaveCount(14);
  expect(await revealed(right(page))).toBe(await revealed(left(page)));

  await click(page, 2);
  await page.getByLabel('Window width').selectOption('5');
  await expect(right(page).getByTestId('work')).toContainText('83 additions');
  await expect(page.getByTestId('point')).toHaveText(
    Array(2).fill('d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a'),
  );
  await expectAccessible(page);

  await button(page, 'Scalar').click();
  await page.getByLabel('In hex').fill('f'.repeat(65));
  await expect(page.getByRole('alert')).toContainText('65 hex digits; it needs 1 to 64');
  await page.getByLabel('In hex').fill('-1');
  await expect(page.getByRole('alert')).toContainText('cannot be negative');
  await page.getByLabel('In hex').fill('0x1');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('point').first()).toHaveText(`58${'66'.repeat(31)}`);
});

test('the t-test exposes the branch, each shortcut, and at last the addresses', async ({
  page,
}) => {
  const outcomes = page.getByTestId('outcome');
  await open(page, 'scene=timing');
  await expect(outcomes).toHaveCount(0);
  await click(page, 3);
  await expect(outcomes).toHaveText(['leaks', 't is undefined']);
  await expect(right(page)).toContainText(/proves nothing about a real\s*processor/);
  await expectAccessible(page);
  const svg = (await exported(page, 'Testing for leaks', 'SVG')).toString();
  expect(svg).toContain('256 of 256 cross');
  expect(svg).toContain('The operation counts are ours');

  for (const expected of [
    ['leaks', 'none detected'],
    ['leaks', 'leaks'],
    ['leaks', 'leaks'],
    ['leaks', 't is undefined'],
    ['t is undefined', 'leaks'],
  ]) {
    await click(page);
    await expect(outcomes).toHaveText(expected);
  }
  await click(page, 9, 'PageUp');
  await expect(page.getByTestId('additions')).toHaveText([
    '115',
    '257',
    '131',
    '93',
    '79',
    '83',
    '106',
  ]);
  await expectAccessible(page);
});

test('a long test shows how far it is, and gives way to the next choice', async ({ page }) => {
  await open(page, 'scene=timing');
  await page.getByLabel('Runs').selectOption('10000');
  await expect(page.getByText(/^Run [\d,]+ of 10,000…$/)).toBeVisible();
  await page.getByLabel('Runs').selectOption('20');
  await expect(heading(page)).toContainText('After 20 runs');
});

test('every frame of the lecture fits a projector', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, 'present=1&theme=dark');
  const seen = new Set();
  for (
    let text;
    !seen.has((text = await page.locator('figcaption').textContent()));
    await click(page)
  ) {
    seen.add(text);
    expect(text).not.toMatch(/NaN|\[object|= undefined/);
    await expectPresentable(page);
  }
  await expect(readout(page)).toHaveText('Frame 9 of 9');
  await expect(page).toHaveURL(/scene=timing/);
  await expectAccessible(page);
});

test('a phone stacks the panels, and a damaged link falls back', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, 'scene=poly1305&at=4&otk=12&window=7');
  await expect(notices(page)).toContainText('damaged “otk” and “window”');
  const [first, second] = [await left(page).boundingBox(), await right(page).boundingBox()];
  expect(second.y).toBeGreaterThan(first.y + first.height);
  await expectAccessible(page);
});

test('a failed download shows a message and a retry', async ({ page, context }) => {
  await context.route(/software.*\.wasm$/, (route) => route.abort());
  await page.goto('#/software?scene=widths');
  await expect(page.getByRole('alert')).toContainText('software engine could not be downloaded');
  await context.unroute(/software.*\.wasm$/);
  await button(page, 'Try again').click();
  await expect(heading(page)).toContainText('115 additions');
});
