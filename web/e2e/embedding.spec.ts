import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './host.ts';
import { button, downloadedBy, expect, heading } from './support.ts';
import { expectView, viewLinks } from './tour.ts';

const SANDBOX = 'allow-scripts allow-same-origin allow-downloads allow-forms';

/** Opens a course's page, on another site than the lab's, and gives the frame in it. */
async function embed(page, host, route, { width = 1280, height = 720, sandbox } = {}) {
  const course = (host.mounts['/notes/'] = test.info().outputPath());
  const frame = `<iframe src="${host.url}${route}" width="${width}" height="${height}" ${sandbox ? `sandbox="${sandbox}"` : ''}></iframe>`;
  mkdirSync(course, { recursive: true });
  writeFileSync(
    join(course, 'index.html'),
    `<!doctype html><style>body { margin: 0 } iframe { display: block; border: 0 }</style>${frame}`,
  );
  await page.goto(`${host.origin.replace('127.0.0.1', 'localhost')}/notes/`);
  return page.frameLocator('iframe');
}

const navigation = (frame) => frame.getByRole('navigation', { name: 'Views' });

for (const settings of [
  { width: 1280, height: 720 },
  { width: 800, height: 500, sandbox: SANDBOX },
]) {
  const { width, height, sandbox } = settings;
  test(`every view fits a${sandbox ? ' sandboxed' : ''} frame of ${width}×${height}, and its links stay in it`, async ({
    page,
    host,
  }) => {
    test.slow();
    await page.goto(host.url);
    const views = await viewLinks(page);
    const frame = await embed(page, host, '#/?embed=1', settings);
    const root = frame.locator('html');
    for (const { route, title } of [{ route: '#/' }, ...views]) {
      await root.evaluate((_, hash) => void (location.hash = hash), `${route}?embed=1`);
      await expect.poll(() => root.evaluate(() => document.title)).toContain(title ?? 'ChaCha Lab');
      // Some builds of Chromium give another site's frame no storage, and a view then says so.
      await expectView(frame, { except: 'this browser’s storage failed' });
      await expect(navigation(frame)).toHaveCount(0);
      const { overflow, leaving } = await root.evaluate((html) => ({
        overflow: html.scrollWidth - html.clientWidth,
        leaving: [...html.querySelectorAll('a[href]:not([download])')]
          .map((link) => link.getAttribute('href'))
          .filter((href) => !/^#.*[?&]embed=1/.test(href)),
      }));
      expect.soft({ overflow, leaving }, route).toEqual({ overflow: 0, leaving: [] });
    }
  });
}

test('a hidden answer stays hidden in a frame and its export, until it is revealed', async ({
  page,
  host,
}) => {
  const route = '#/architectures/pipe-4?cycle=3&block=2&hide=1&embed=1';
  const frame = await embed(page, host, route, { sandbox: SANDBOX });
  await expect(heading(frame)).toContainText('where is block 2');
  await expect(frame.locator('[data-stage]')).toHaveCount(4);
  expect(await frame.locator('main').innerHTML()).not.toMatch(/round 2|diagonal|data-holds/);
  await button(frame, 'Share and export').click();
  const svg = await downloadedBy(page, () => button(frame, 'Schematic as SVG').click());
  expect(String(svg)).not.toMatch(/round 2|diagonal/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('PageDown');
  await expect(frame.locator('main')).toContainText('diagonal');

  await frame.getByLabel('Design').selectOption('comb-1qr');
  await expect(frame.locator('[data-stage]')).toHaveCount(0);
  await expect(navigation(frame)).toHaveCount(0);
});

for (const [route, question, answer] of [
  ['#/race?by=cycle&ask=1', 'fewest cycles the fastest?', 'μs'],
  ['#/oscilloscope?scene=test&', 'Whose power gives away', '135'],
  ['#/rounds?mode=diffusion&at=1&lesson=diffusion.a-diagonal-round', 'Your prediction', '219'],
]) {
  test(`${route} keeps its answer back in a frame`, async ({ page, host }) => {
    const frame = await embed(page, host, `${route}&embed=1`);
    await expect(frame.getByText(question).or(frame.getByLabel(question)).first()).toBeVisible();
    await expectView(frame);
    await expect(frame.locator('body')).not.toContainText(answer);
  });
}

test('a lesson takes a prediction in a sandboxed frame @firefox', async ({ page, host }) => {
  const route = '#/rounds?mode=diffusion&at=1&lesson=diffusion.a-diagonal-round&embed=1';
  const frame = await embed(page, host, route, { sandbox: SANDBOX });
  await frame.getByLabel('Your prediction').fill('219');
  await button(frame, 'Check').click();
  await expect(frame.getByRole('region', { name: 'Lesson' }).getByLabel('Answer')).toHaveText(
    '219',
  );
  expect(await frame.locator('html').evaluate(() => location.hash)).toContain('embed=1');
});

test('a sandbox that is too tight is explained', async ({ page, host, faults }) => {
  const frame = await embed(page, host, '#/?embed=1', { sandbox: 'allow-scripts' });
  await expect(frame.getByText('allow-scripts allow-same-origin')).toBeVisible();
  // A frame with no origin has no `'self'` either.
  faults.length = 0;
});
