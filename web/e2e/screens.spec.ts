import { readdirSync } from 'node:fs';
import { lessonId } from '../core/lessons/markup.ts';
import { expectSuitsEveryScreen, layoutFaults, PHONE, PHONE_SIDEWAYS } from './layout.ts';
import { button, dragFinger, expect, expectLoaded, readout, test } from './support.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const each = (start, ends) => ends.split(' ').map((end) => start + end);

/** Every view, and each of its layouts that no lesson opens. */
const ROUTES = {
  'the opening pages': ['/', '/lessons', ...each('/lessons/', 'glossary references errata')],
  'the manual': ['/about', '/manual', '/manual/results/benchmarks', '/manual?search=nonce'],
  homework: ['/homework', '/homework?assignment=cipher-homework', '/homework/set', '/marking'],
  rounds: each('/rounds?', 'at=5 mode=quarter&at=2 mode=diffusion&at=3 at=993'),
  architectures: each(
    '/architectures/',
    'comb-1qr?cycle=5 pipe-10?cycle=12&panel=waveform unroll-20?cycle=30 lc-4qr?cycle=14 aead?cycle=60 pfau-reg?cycle=9 pfau-mem?cycle=40 pfau-pipe?cycle=9',
  ),
  'the TLS record': each('/record?scene=', 'tag&at=3 send receive&cycle=end bus'),
  'the stream cipher': each('/stream?scene=', 'purpose&at=3 encrypt&at=3 reuse'),
  'race and timing': [
    '/race',
    '/race?at=9999',
    '/timing?scene=path&at=3',
    '/race?designs=aead,pfau-mem-x4,ti-4qr-free-running,seq8-1qr&by=cycle&at=22&zeros=64',
    ...each('/timing/', 'comb-4qr ti-4qr aead pfau-pipe'),
  ],
  'trade-offs': each('/tradeoffs', '?panel=design /length /tables /protection'),
  masking: each(
    '/masking?scene=',
    'split naive&at=2 repair&at=4 xor carry completeness probe glitches&at=4 overwrite',
  ),
  software: each('/software?scene=', 'chacha hardware poly1305 scalar widths timing'),
  traces: [
    '/oscilloscope?design=comb-4qr&traces=2000',
    '/oscilloscope?design=aead',
    ...each('/oscilloscope?probe=1&traces=500&design=', 'seq32-4qr&jitter=8 aead'),
    '/leakage?try=unprotected',
  ],
  'the first scenes on power': [
    ...each('/oscilloscope?scene=', 'flips&at=9 gap&at=6 test'),
    ...each('/attack?scene=', 'guess&at=1 rank&at=9 pieces&at=8'),
  ],
  'messages of one byte': [
    ...each(
      '/',
      'rounds?at=994&zeros=1 race?zeros=1&at=99999 tradeoffs/length?bytes=1 software?zeros=1',
    ),
    '/source/comb-1qr?panel=download&zeros=1',
  ],
  'the workbench': [
    '/workbench',
    ...each('/workbench?template=quarter-round&', 'pane=setup show=waveform'),
  ],
  source: each('/source/', 'ti-4qr pipe-4?panel=download'),
};

for (const [name, routes] of Object.entries(ROUTES)) {
  test(`every screen can show ${name}`, async ({ page }) => {
    test.slow();
    for (const route of routes) {
      await page.goto('about:blank');
      await page.goto(`#${route}`);
      await expectSuitsEveryScreen(page, route);
      await expect(page.getByRole('complementary', { name: 'Notices' })).toBeEmpty();
    }
  });
}

const stepOf = (page) => /lesson=([^&]+)/.exec(page.url())?.[1];

for (const lesson of readdirSync('web/views/lessons/content').map(lessonId)) {
  test(`each step of the lesson ${lesson} suits every screen`, async ({ page }) => {
    test.slow();
    await page.goto(`#/lessons/${lesson}`);
    await expect.poll(() => stepOf(page)).toBeDefined();
    for (let checked; stepOf(page);) {
      if (stepOf(page) !== checked) await expectSuitsEveryScreen(page, (checked = stepOf(page)));
      const before = page.url();
      await page.keyboard.press('PageDown');
      await expect(page).not.toHaveURL(before);
    }
  });
}

test('the check finds a squeezed figure, small text, and text that collides or is cut', async ({
  page,
}) => {
  await page.goto('#/architectures/pipe-4?cycle=4');
  await expectLoaded(page);
  const faultsWith = async (selector, style) => {
    await page.locator(selector).evaluate((element, css) => (element.style.cssText = css), style);
    const faults = await layoutFaults(page, PHONE);
    await page.locator(selector).evaluate((element) => (element.style.cssText = ''));
    return faults.join();
  };
  expect(await faultsWith('[data-figure=Schematic]', 'height: 50px')).toMatch(
    /50 px high.* is 2\.\d px/,
  );
  expect(await faultsWith('h1', 'translate: 0 -50px')).toContain('is printed over');
  expect(await faultsWith('h1', 'flex: 0 0 60px; overflow: hidden; white-space: nowrap')).toContain(
    'cut off',
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const [route, parts] of [
    ['/', ['stage 3', 'stage 4']],
    ['/architectures/pipe-4?cycle=4', ['stage 4']],
    ['/architectures/pipe-4?cycle=5', ['stage 1']],
    ['/architectures/pipe-21?cycle=30', ['stage 21', 'out']],
    ['/architectures/seq32-4qr?cycle=5', ['unit Q1', '32-bit adder']],
    ['/architectures/unroll-4?cycle=9', ['round 5', 'round 8']],
    ['/architectures/ti-4qr?cycle=30', ['24']],
    ['/architectures/ti-prefix-4qr?cycle=9', ['bit 0', 'level 2']],
  ]) {
    test(`${route} opens on the part under discussion`, async ({ page }) => {
      await page.goto(`#${route}`);
      const figure = page.locator('.figure.wide');
      for (const part of parts)
        await expect(figure.getByText(part, { exact: true }).first()).toBeInViewport({
          ratio: 0.9,
        });
    });
  }

  test('a figure says which way it pans, and has buttons that pan it', async ({ page }) => {
    await page.goto('#/architectures/pipe-4?cycle=1');
    const hint = page.locator('.pan-bar');
    await expect(hint).toHaveText('There is more to the right.');
    await button(page, 'Pan right').tap();
    await expect(page.getByText('stage 4', { exact: true })).toBeInViewport();
    await expect(hint).toHaveText(/There is more (to the left|on both sides)/);
    await page.setViewportSize(PHONE_SIDEWAYS);
    await expect(hint).toHaveCount(0);
    await expect(page.locator('[data-figure=Schematic]')).toBeInViewport({ ratio: 0.99 });
  });

  test('a finger drags the cursor across the block chart @firefox', async ({ page }) => {
    await page.goto('#/architectures/pipe-4?cycle=4');
    const chart = page.locator('.seek');
    await expect(readout(page)).toContainText('cycle 4 of');
    const { x, y, width } = await chart.boundingBox();
    await dragFinger(page, { x: x + 0.3 * width, y: y + 20 }, { x: x + 0.9 * width, y: y + 20 });
    const dragged = /cycle (\d+)/.exec(await readout(page).textContent())[1];
    await page.mouse.click(x + 0.3 * width, y + 20);
    await expect(readout(page)).not.toContainText(`cycle ${dragged} of`);
    await page.mouse.click(x + 0.9 * width, y + 20);
    await expect(readout(page)).toContainText(`cycle ${dragged} of`);
  });
});
