import {
  button,
  expect,
  expectAccessible,
  expectLoaded,
  heading,
  notices,
  openView,
  readout,
  test,
} from './support.ts';

test('the opening page is a pipeline in mid-fill, with a question and the ways in', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.locator('[data-holds]')).toHaveCount(3);
  await expect(page.getByText('Where does block 1 go after stage 4?')).toBeVisible();
  await expect(page.getByText('ChaCha20 is a cipher')).toBeInViewport({ ratio: 1 });
  for (const name of ['Teach or learn', 'Explore designs', 'Test power traces'])
    await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-stage="1"]')).toHaveAttribute('data-holds', '1');

  await page.getByRole('main').getByRole('link', { name: 'Explore designs' }).click();
  await expect(page.getByLabel('Design')).toHaveValue('pipe-21');
});

test('Back, Forward and reload keep the frame', async ({ page }) => {
  await page.goto('#/architectures/pipe-2?cycle=7&counter=9');
  await expect(readout(page)).toContainText('cycle 7 of');
  // More steps than the address bar is updated for at once.
  for (let step = 0; step < 30; step++) await page.keyboard.press('ArrowRight');
  await page.getByLabel('Design').selectOption('comb-1qr');
  await expect(page).toHaveURL(/#\/architectures\/comb-1qr\?v=1&counter=9$/);
  await openView(page, 'Trade-offs');

  await page.goBack();
  await page.goBack();
  await expect(readout(page)).toContainText('cycle 37 of');
  await page.reload();
  await expect(readout(page)).toContainText('cycle 37 of');
  await page.goForward();
  await expect(page.getByLabel('Design')).toHaveValue('comb-1qr');
});

for (const [link, notice] of [
  ['#/nowhere', 'no page “/nowhere”'],
  ['#/architectures/pipe-3', 'no design “pipe-3”'],
  ['#/architectures/pipe-4?cycle=soon&speed=7', 'damaged “cycle” and “speed”'],
  ['#/architectures/pipe-4?cycle=99999', 'no cycle 99,999'],
  ['#/architectures/pipe-4?key=0102&hex=%zz', 'damaged “key” and “hex”'],
  ['#/architectures/pipe-4?panel=register&register=gone', 'damaged “register”'],
  ['#/architectures/pipe-4?panel=waveform&signals=gone', 'no signal “gone”'],
  ['#/architectures/pipe-4?v=99', 'another version'],
]) {
  test(`${link} falls back with a notice`, async ({ page }) => {
    await page.goto(link);
    await expect(notices(page)).toContainText(notice);
    await expect(page.locator('svg[data-figure]').first()).toBeVisible();
  });
}

for (const [what, pattern, message] of [
  ['netlist', /\.netlist$/, 'netlist of pipe-4 could not be downloaded'],
  ['engine', /\.wasm$/, 'engine could not be downloaded'],
  ['worker', /worker.*\.js$/, 'worker stopped'],
  ['view', /ArchitectureView.*\.js$/, 'code could not be downloaded'],
]) {
  test(`a failed ${what} download shows a message and a retry`, async ({ page, context }) => {
    await context.route(pattern, (route) => route.abort());
    await page.goto('#/architectures/pipe-4?cycle=5');
    await expect(page.getByRole('alert')).toContainText(message);
    await context.unroute(pattern);
    await button(page, 'Try again').click();
    await expect(heading(page)).toContainText('Block 1 wraps');
  });
}

test('a crashed worker shows a message, and a retry returns to the same frame', async ({
  page,
}) => {
  await page.goto('#/architectures/pipe-4?cycle=4');
  await expect(heading(page)).toContainText('Block 4 enters');
  await page
    .workers()[0]
    .evaluate(() => void setTimeout(() => self.reportError(new Error('crash'))));
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('alert')).toContainText('worker stopped', { timeout: 500 });
  }).toPass();
  await button(page, 'Try again').click();
  await expect(heading(page)).toContainText(/Block (4 enters|1 wraps)/);
});

test('every slider keeps its arrow keys while it has the focus', async ({ page }) => {
  for (const route of [
    '/architectures/pipe-4?cycle=4',
    '/timing/comb-4qr',
    '/tradeoffs?slices=2000&mbps=2500',
    '/tradeoffs/length',
  ]) {
    await page.goto(`#${route}`);
    await expectLoaded(page);
    await expect(page.getByRole('slider').first()).toBeVisible();
    for (const slider of await page.getByRole('slider').all()) {
      const before = await slider.inputValue();
      await slider.press(
        before === (await slider.getAttribute('min')) ? 'ArrowRight' : 'ArrowLeft',
      );
      await expect(slider, route).not.toHaveValue(before);
    }
  }
});
