import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { saved } from './leakagePage.ts';
import { button, expect, expectLoaded, exported, heading, readout, test } from './support.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const each = (start, ends) => ends.split(' ').map((end) => start + end);

const SAMPLE_STUDY = ['Find what leaks', 'Try the sample “Hidden key”'];

/**
 * Every kind of figure on the site: routes, and the names of figures that they must have between
 * them. A route in a list is followed by buttons to press, and last by a figure to wait for.
 */
const KINDS = {
  rounds: {
    routes: ['/', ...each('/rounds?', 'at=5 mode=quarter&at=4 mode=diffusion&at=2')],
    names: 'Pipeline, Block function, Quarter round, Diffusion',
  },
  architectures: {
    routes: [
      ...each(
        '/architectures/',
        'seq8-4qr?cycle=5&panel=waveform unroll-4?cycle=9 pipe-4?cycle=3&hide=1 ti-4qr?cycle=12 aead?cycle=60 pfau-mem?cycle=40 acorn?cycle=40',
      ),
      ...each('/record?', 'scene=send scene=bus'),
      '/source/pipe-4?panel=download',
    ],
    names: 'Schematic, Phases, Block chart, Waveform, TLS record, Bus cost, Measurement bench',
  },
  comparisons: {
    routes: [
      ...each('/race?', 'at=600 ask=1&theme=dark'),
      '/timing?scene=path&at=3',
      '/timing/unroll-2?versus=pipe-4',
      ...each('/tradeoffs', '?design=pipe-4 /length'),
      ...each(
        '/tradeoffs/protection?show=',
        'map area energy depth clock&part=rebuilt map&part=together',
      ),
    ],
    names:
      'Race, One path, Critical path, Delays, Trade-offs, Message length, Cost factors, Eleven ciphers, Non-linear depth, Our factors and the paper’s, One FPGA',
  },
  scenes: {
    routes: [
      ...each(
        '/masking?scene=',
        'repair&at=4 shares xor carry adder&at=13 completeness price&at=1 sbox uniformity&at=4 probe glitches&at=1 overwrite',
      ),
      ...each('/software?scene=', 'chacha hardware poly1305 compare&at=3 scalar widths timing'),
      '/stream?scene=encrypt&at=3',
    ],
    names: 'Repairing the AND, The price, Shares that arrive late, Testing for leaks',
  },
  traces: {
    routes: [
      '/oscilloscope?scene=test',
      ...each('/oscilloscope?design=', 'comb-4qr&traces=500&plot=power aead&messages=2&zeros=16'),
      ...each('/leakage?try=unprotected&plot=', 'orders halves classes growth'),
      ...each('/attack?traces=300&target=', 'seq-pieces comb-annealing'),
    ],
    names:
      'Three designs, Power, Leakage by phase, t-test, Halves, Means and SNR, Growth of t, Histograms, Guessed key, Guess ranks, Correlation, Correct key bits',
  },
  'hidden leaks': {
    routes: [
      ['/leakage?try=messy', 'Clean the traces', 'Spectrum'],
      ['/leakage?try=messy', 'Look for a hidden leak', 'Why pairs leak'],
      ['/leakage?try=messy', 'Look for a hidden leak', 'Run the tests', 'Joint distributions'],
    ],
    names: 'Spectrum, Why pairs leak, Pairs of samples, Joint distributions',
  },
  studies: {
    routes: [
      ['/leakage?try=attack', 'Run the attack', 'Rank against traces', 'Rank against traces'],
      ['/leakage?try=control', ...SAMPLE_STUDY, 'Run the test', 'Means by group'],
      ['/leakage?try=control', ...SAMPLE_STUDY, 'A word inside ChaCha20', 'Quarter round'],
    ],
    names: 'Rank against traces, Means by group, Quarter round',
  },
};

test('the list of kinds has every figure that the source names', () => {
  const listed = Object.values(KINDS).flatMap(({ names }) => names.split(', '));
  const named = readdirSync('web', { recursive: true })
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => [
      ...readFileSync(`web/${file}`, 'utf8').matchAll(/<Figure\s[^>]*?\bname="([^"]+)"/g),
    ])
    .map(([, name]) => name);
  expect(named.length).toBeGreaterThan(15);
  expect(named.filter((name) => !listed.includes(name))).toEqual([]);
});

/** Runs in a page. The labels that can be seen in `drawing`, and where their first and last letters are. */
function labelsIn(drawing) {
  return [...drawing.querySelectorAll('text')]
    .filter((label) => label.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .filter((label) => getComputedStyle(label).fill !== 'none' && label.getNumberOfChars() > 0)
    .map((label) => {
      const matrix = drawing.getScreenCTM().inverse().multiply(label.getScreenCTM());
      const ends = [0, label.getNumberOfChars() - 1].map((letter) => {
        const { x, y, width, height } = label.getExtentOfChar(letter);
        const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(matrix);
        return { x: middle.x, y: middle.y };
      });
      return { text: label.textContent.replace(/\s+/g, ' ').trim(), ends };
    });
}

/** What librsvg, drawing programs or slide programs ignore or misread. */
const NOT_PORTABLE =
  /dominant-baseline|paint-order|\bclass=|style="[^"]*transform|="[^"]*(\dpx|var\(|rgba\(|color\(|color-mix\(|oklch\()|<a\b|<foreignObject/;

async function expectFileMatches(page, viewer, name) {
  const figure = page.locator(`svg[data-figure=${JSON.stringify(name)}]`).first();
  const shown = await figure.evaluate(labelsIn);
  const svg = String(await exported(page, name, 'SVG'));
  expect(NOT_PORTABLE.exec(svg)?.[0]).toBeUndefined();
  const path = test.info().outputPath(`${page.url().split('#')[1]}${name}`.replace(/\W+/g, '-'));
  // Kept for a look in other programs.
  writeFileSync(`${path}.svg`, svg);
  await viewer.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
  await viewer.evaluate(() => document.fonts.ready);
  const drawing = viewer.locator('svg > g').first();
  const filed = await drawing.evaluate(labelsIn);

  expect(shown.length).toBeGreaterThan(0);
  const texts = shown.map(({ text }) => text);
  expect(filed.map(({ text }) => text)).toEqual(texts);
  const unseen = (await drawing.locator('text, title').allTextContents()).filter(
    (text) => text.trim() && !texts.includes(text.replace(/\s+/g, ' ').trim()),
  );
  expect(unseen).toEqual([]);
  // Letters are fitted to the screen's pixels, so a long label's ends differ a little.
  const moved = shown.filter(({ text, ends }, at) =>
    ends.some(({ x, y }, end) => {
      const other = filed[at].ends[end];
      return Math.hypot((x - other.x) / (1 + text.length / 3), y - other.y) > 2;
    }),
  );
  expect(moved).toEqual([]);
}

for (const [kind, { routes, names }] of Object.entries(KINDS)) {
  test(`each exported figure of ${kind} has the screen’s labels, in their places`, async ({
    page,
    context,
  }) => {
    test.slow();
    const viewer = await context.newPage();
    await page.bringToFront();
    const found = new Set();
    for (const way of routes) {
      const [route, ...presses] = [way].flat();
      const awaited = presses.pop();
      await page.goto('about:blank');
      await page.goto(`#${route}`);
      await expectLoaded(page);
      for (const name of presses) await button(page, name).click();
      if (awaited) await page.locator(`[data-figure="${awaited}"]`).waitFor();
      // These come last, from a second pass over the traces.
      if (route.endsWith('classes')) await page.locator('[data-figure=Histograms]').waitFor();
      // Again if the figure was still changing.
      await expect(async () => {
        await expect(heading(page)).not.toContainText(/^(Testing|Recording|Simulating)/);
        const figures = await page
          .locator('svg[data-figure]')
          .evaluateAll((all) => all.map(({ dataset }) => dataset.figure));
        expect(figures).not.toEqual([]);
        for (const name of new Set(figures)) {
          await expectFileMatches(page, viewer, name);
          found.add(name);
        }
      }, route).toPass({ timeout: 40_000 });
    }
    expect(names.split(', ').filter((name) => !found.has(name))).toEqual([]);
  });
}

test('a report has the same plots in both themes, and leaves the screen’s as it was', async ({
  page,
}) => {
  const plots = {};
  for (const theme of ['light', 'dark']) {
    await page.goto('about:blank');
    await page.goto(`#/leakage?try=unprotected&theme=${theme}`);
    await expect(heading(page)).toContainText(/leakage detected/i);
    await expect(readout(page)).toBeVisible();
    plots[theme] = String(await saved(page, 'HTML')).match(/data:image\/svg[^"]+/g);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  }
  expect(plots.light.length).toBeGreaterThan(2);
  const coloursOf = (all) =>
    all.map((plot) =>
      decodeURIComponent(plot)
        .match(/rgb\(.*?\)/g)
        .join(),
    );
  expect(coloursOf(plots.dark)).toEqual(coloursOf(plots.light));
});

test('a page in the dark theme is printed in the light one', async ({ page }) => {
  const inkAfter = (event) =>
    page.evaluate((name) => {
      window.dispatchEvent(new Event(name));
      return getComputedStyle(document.body).color;
    }, event);
  for (const route of ['/', '/lessons/glossary', '/tradeoffs/tables']) {
    await page.goto('about:blank');
    await page.goto(`#${route}?theme=dark`);
    await expectLoaded(page);
    expect(await inkAfter('beforeprint')).toBe('rgb(22, 32, 44)');
    expect(await inkAfter('afterprint')).toBe('rgb(234, 239, 245)');
  }
});
