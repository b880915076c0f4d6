import { CHACHA_DESIGNS } from '../core/catalogue.ts';
import {
  button,
  dragFinger,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  readout,
  test,
} from './support.ts';

const onPath = (page) =>
  page.locator('[data-on-path]').evaluateAll((parts) => parts.map(({ dataset }) => dataset.onPath));
const tags = (page) => page.locator('.path-tag + text');
const chains = async (page) =>
  (
    await page.getByRole('figure', { name: 'Critical path' }).locator('figcaption').textContent()
  ).match(/carry chain/g).length;

test('a clicker follows one value, makes it late, and goes on to the whole design', async ({
  page,
}) => {
  await page.goto('#/timing?present=1');
  await expect(heading(page)).toContainText('a value leaves a register');
  await expect(page.locator('[data-element=carry]')).toHaveCount(4);
  await expect(page.locator('main')).not.toContainText('_q');
  for (const words of ['of the 4 additions', 'it is in time', 'it is late', 'fastest safe clock']) {
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText(words);
    await expectPresentable(page);
  }
  await expectAccessible(page);
  const [limit] = /[\d.]+ MHz/.exec(await heading(page).textContent());
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText(`so the clock is ${limit} at most`);
  await page.keyboard.press('PageUp');
  await expect(page.getByTestId('slack')).toHaveText('just in time');

  await page.getByLabel('Design').selectOption('unroll-2');
  await expect(page.locator('[data-element=carry]')).toHaveCount(8);
  await page.getByLabel('Clock rate').press('End');
  await expect(page.getByTestId('slack')).toContainText('ns late');
  await button(page, 'Show the whole design').click();
  await expect(page).toHaveURL(/timing\/unroll-2\?.*scene=design/);
});

test('the critical path runs through the unit’s four adders, and each step links to its line', async ({
  page,
}) => {
  await page.goto('#/timing/comb-1qr');
  await expect(heading(page)).toContainText('through 4 additions to the cipher state');
  await expect
    .poll(async () => (await onPath(page)).map((signal) => signal.split('.').at(-1)))
    .toEqual(expect.arrayContaining(['a1', 'c1', 'a2', 'c2', 'state_q']));
  await page
    .getByRole('figure', { name: 'Delays' })
    .getByRole('link', { name: /^carry chain/ })
    .first()
    .click();
  await expect(page).toHaveURL(/#\/source\/comb-1qr.*chacha_quarter_round\.sv&line=\d+/);
});

// Their measured paths run from one controller to another.
const ALL_IN_CONTROL = ['seq16-1qr', 'lc-4qr-hardened'];

for (const family of new Set(CHACHA_DESIGNS.map((design) => design.origin.family.name))) {
  test(`every ${family} design shows its path on its own schematic`, async ({ page }) => {
    for (const { id } of CHACHA_DESIGNS.filter((design) => design.origin.family.name === family)) {
      await page.goto('about:blank');
      await page.goto(`#/timing/${id}`);
      if (ALL_IN_CONTROL.includes(id))
        await expect(tags(page)).toHaveText(['this path’s logic is not drawn']);
      else await expect(page.locator('[data-on-path]').first(), id).toBeAttached();
    }
  });
}

test('a control register that the schematic lacks is named, and links to its line', async ({
  page,
}) => {
  await page.goto('#/timing/comb-1qr');
  await expect(heading(page)).toContainText('From the quarter-round counter');
  await expect(tags(page)).toHaveText(['quarter-round counter']);
  await page.getByRole('link', { name: 'lane_q in the source' }).click();
  await expect(page).toHaveURL(/#\/source\/comb-1qr\?/);
  await expect(page.getByTestId('source-file')).toContainText('chacha_scheduler.sv:');
  await expect(page.locator('.code mark')).toContainText('logic [1:0] lane_q;');
});

test('a clicker moves the front through one period, and back', async ({ page }) => {
  await page.goto('#/timing/comb-1qr');
  await expect(heading(page)).toContainText('MHz at most');
  const counts = [];
  for (let click = 1; click <= 10; click++) {
    const before = await readout(page).textContent();
    await page.keyboard.press('PageDown');
    await expect(readout(page)).not.toHaveText(before);
    counts.push(
      /estimated ([\d,]+) of ([\d,]+)/
        .exec(await heading(page).textContent())
        .slice(1)
        .map((text) => Number(text.replace(',', ''))),
    );
  }
  const ready = counts.map(([count]) => count);
  expect(ready).toEqual(ready.toSorted((a, b) => a - b));
  expect(ready[0]).toBeLessThan(ready.at(-1));
  expect(ready.at(-1)).toBe(counts[0][1]);
  await page.keyboard.press('Home');
  await expect(heading(page)).toContainText('MHz at most');
});

test('dragging the clock faster makes the state fail first', async ({ page }) => {
  await page.goto('#/timing/comb-1qr');
  await expect(page.locator('[data-on-path]').first()).toBeAttached();
  await expect(page.locator('[data-failing]')).toHaveCount(0);
  const handle = await page.locator('.clock-handle').boundingBox();
  await page.mouse.move(handle.x + 0.85 * handle.width, handle.y + 8);
  await page.mouse.down();
  await page.mouse.move(handle.x + 0.6 * handle.width, handle.y + 8, { steps: 3 });
  await page.mouse.up();
  await expect(heading(page)).toContainText(
    /ns late\. By the scaled estimate, [\d,]+ flip-flops miss the edge/,
  );
  await expect(page.locator('[data-failing="u_block.state_q"]')).toBeAttached();
  await expect(page.getByLabel('Slack').getByRole('row').nth(1)).toContainText(/state_q.*−/);
  const text = await heading(page).textContent();
  await page.reload();
  await expect(heading(page)).toHaveText(text);
});

test('unrolling lengthens the path, and both clocks are shown', async ({ page }) => {
  await page.goto('#/timing/unroll-2');
  await expect(page.getByLabel('Slack')).toContainText('Artix-7: 40 MHz');
  await expect(page.getByRole('figure', { name: 'Delays' })).toContainText(
    /unroll-2, slow.*unroll-2, fast/,
  );
  const few = await chains(page);
  await page.getByLabel('Design', { exact: true }).selectOption('unroll-20');
  await expect(page.getByLabel('Slack')).toContainText('Artix-7: 4 MHz');
  expect(await chains(page)).toBeGreaterThan(8 * few);
  await page.getByLabel('Compare with').selectOption('pipe-21');
  await expect(heading(page)).toContainText(
    /20 rounds” takes \d\d\.?\d? times as long as that of “Pipelined, 21/,
  );
  expect(String(await exported(page, 'Delays', 'SVG'))).toContain('Pipelined, 21 stages');
  await expect(page.getByLabel('Compare with').locator('[value=pfau-reg-8]')).toContainText(
    'ChaCha8',
  );
});

for (const [theme, route] of [
  ['light', 'unroll-4?mhz=30'],
  ['dark', 'ti-4qr?at=100&versus=pipe-4'],
]) {
  test(`${route} is presentable and accessible in the ${theme} theme`, async ({ page }) => {
    await page.goto(`#/timing/${route}&present=1&theme=${theme}`);
    await expect(page.locator('[data-part]').first()).toBeAttached();
    await expectPresentable(page);
    await button(page, 'Details').click();
    await expect(page.getByRole('row', { name: /^all/ })).toContainText('%');
    await expectAccessible(page);
  });
}

test('the flag starts at the heading’s clock, and says whose it is', async ({ page }) => {
  const delays = page.getByRole('figure', { name: 'Delays' });
  await page.goto('#/timing/unroll-5');
  await expect(heading(page)).toContainText('The fast clock sets the limit');
  const [rate] = /[\d.]+ MHz/.exec(await heading(page).textContent());
  await expect(delays).toContainText(`${rate}measured for an ECP5`);
  await page.goto('#/timing/unroll-5?mhz=5');
  await expect(delays).toContainText('5 MHzset by you');
});

test('an element’s link opens the stage that it names', async ({ page }) => {
  await page.goto('#/timing/pipe-21');
  const link = page.getByRole('link', { name: /^LUT: \w+, stage \d+/ }).last();
  const [, stage] = /stage (\d+)/.exec(await link.getAttribute('aria-label'));
  await link.click();
  await expect(page.locator('.code mark')).toBeVisible();
  expect(decodeURIComponent(page.url())).toContain(`instance=u_block.gen_stage[${stage}]`);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a finger drags the flag all the way @firefox', async ({ page }) => {
    await page.goto('#/timing/comb-1qr');
    const { x, y, width } = await page.locator('.clock-handle').boundingBox();
    await dragFinger(page, { x: x + 0.82 * width, y: y + 10 }, { x: x + 0.4 * width, y: y + 10 });
    // The finger has halved the period, of about 21 ns.
    await expect(readout(page)).toContainText(/of (8|9|10)\.\d+ ns/);
  });
});

test('a phone opens on the critical path', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/timing/seq16-4qr');
  await expect(page.locator('[data-on-path]').last()).toBeInViewport({ ratio: 0.9 });
  await expect(tags(page)).toBeInViewport({ ratio: 0.9 });
});

test('a pipeline’s path follows the wires that its schematic draws', async ({ page }) => {
  await page.goto('#/timing/pipe-4?scene=design');
  await expect(page.locator('.segment')).toHaveCount(2);
  await expect(page.locator('.segment.undrawn')).toHaveCount(0);
});
