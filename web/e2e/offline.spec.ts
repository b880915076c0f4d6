import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { POLICY } from '../core/site/policy.ts';
import { DIST, laterRelease, test } from './host.ts';
import { button, downloadedBy, expect, expectAccessible, heading } from './support.ts';
import { FLOWS, go, tour } from './tour.ts';

test.use({ serviceWorkers: 'allow' });

/** Without Yosys, which is saved only on request. */
const assetsOf = (site) =>
  readdirSync(join(site, 'assets'))
    .filter((name) => !name.endsWith('.yosys'))
    .map((name) => `assets/${name}`);
const status = (page) => page.locator('[data-offline]');
const offer = (page) => page.getByRole('complementary', { name: 'Update' });
const entry = (page) => page.locator('script[type=module]');
const expectSaved = (page) =>
  expect(status(page)).toHaveText('Saved: works offline', { timeout: 60_000 });
const reconnect = (page) => page.evaluate(() => void window.dispatchEvent(new Event('online')));

async function visit(page, url) {
  await page.goto(url);
  await expectSaved(page);
}

async function expectOpening(page) {
  await expect(page.locator('[data-holds]')).toHaveCount(3);
}

function savedAssets(page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return requests.flatMap(({ url }) => /assets\/[^?]+/.exec(url) ?? []).sort();
  });
}

test('after one visit, everything works with the server gone @firefox', async ({ page, host }) => {
  await visit(page, host.url);
  const firstUse = host.requests.slice(0, host.requests.indexOf('/course/lab/sw.js'));
  expect(firstUse.join()).not.toMatch(/hdf5|\.npy/);
  host.unplug();

  // This tab and its engine's worker began before there was a service worker.
  await tour(page);
  await go(page, '#/lessons');
  await downloadedBy(page, () => button(page, 'Export “Diffusion”').click());
  await expect(page.getByRole('dialog')).not.toContainText('There is no picture');

  await page.goto(`${host.url}index.html?from=slides#/architectures/seq8-1qr?zeros=64`);
  await expect(page.getByTestId('readout')).toContainText('cycle 1 of');
  const hashes = await page.evaluate(
    (paths) =>
      Promise.all(
        paths.map(async (path) => {
          const hash = await crypto.subtle.digest('SHA-1', await (await fetch(path)).arrayBuffer());
          return btoa(String.fromCharCode(...new Uint8Array(hash)));
        }),
      ),
    assetsOf(DIST),
  );
  const hashOf = (path) =>
    createHash('sha1')
      .update(readFileSync(join(DIST, path)))
      .digest('base64');
  expect(hashes).toEqual(assetsOf(DIST).map(hashOf));
});

test('the workbench works offline once Yosys has been saved', async ({ page, host }) => {
  test.slow();
  await visit(page, host.url);
  expect(host.requests.join()).not.toContain('.yosys');
  await go(page, '#/workbench?template=quarter-round');
  await button(page, 'Project').click();
  await button(page, 'Save Yosys for offline use').click();
  await expect(page.getByText('Yosys is saved')).toBeVisible({ timeout: 60_000 });
  host.unplug();
  await page.reload();
  await expect(heading(page)).toContainText('The output is right', { timeout: 60_000 });
});

test('an open tab keeps its release and its results, and is offered the new one @firefox', async ({
  page,
  context,
  host,
}) => {
  test.slow();
  host.headers = { 'content-security-policy': POLICY };
  await visit(page, host.url);
  await go(page, '#/leakage?try=control');
  await expect(heading(page)).toContainText('No first-order leakage detected');
  await page.evaluate(() => (window.isSameLoad = true));

  const second = await laterRelease('second');
  host.mounts['/course/lab/'] = second;
  host.requests.length = 0;
  await reconnect(page);
  await expect(offer(page)).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  expect(host.requests.join(), 'what has not changed').not.toMatch(/\.netlist|\.npy/);

  const newer = await context.newPage();
  await visit(newer, host.url);
  await expect(entry(newer)).toHaveAttribute('src', /-second\.js$/);
  await expect(offer(newer)).toBeHidden();
  await newer.close();

  // The server has none of the first release's scripts now.
  await expect(heading(page)).toContainText('No first-order leakage detected');
  await FLOWS['the gadget editor'](page);
  await FLOWS['the oscilloscope'](page);
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true);
  await go(page, '#/?present=1');
  await expect(offer(page)).toBeHidden();

  await go(page, '#/architectures/pipe-4?cycle=5');
  host.unplug();
  await button(page, 'Reload').click();
  await expect(entry(page)).toHaveAttribute('src', /-second\.js$/);
  await expect(heading(page)).toContainText('Block 1 wraps');
  await expect.poll(() => savedAssets(page)).toEqual(assetsOf(second).sort());
});

test('a release that is half uploaded never replaces the saved one', async ({ page, host }) => {
  await visit(page, host.url);
  const second = await laterRelease('second');
  const damaged = assetsOf(second).find((path) => path.includes('gadgets_bg'));
  writeFileSync(join(second, damaged), 'half');
  host.mounts['/course/lab/'] = second;

  await page.reload();
  await expect(entry(page)).toHaveAttribute('src', /-second\.js$/);
  await expect(status(page)).toHaveText('Not saved for offline use yet', { timeout: 60_000 });
  await expect(offer(page)).toBeHidden();

  host.unplug();
  await page.reload();
  await expect(entry(page)).not.toHaveAttribute('src', /-second\.js$/);
  await FLOWS['the gadget editor'](page);
});

test('an interrupted copy is resumed, and an emptied one is refilled', async ({ page, host }) => {
  host.intercept = (request) => request.url.includes('simulated-') && request.socket.destroy();
  await page.goto(host.url);
  await expect(status(page)).toHaveText('Not saved for offline use yet', { timeout: 60_000 });
  host.requests.length = 0;
  host.plugIn();
  await expectSaved(page);
  expect(host.requests.join()).not.toContain('hdf5_util');

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expectSaved(page);
  expect(await savedAssets(page)).toEqual(assetsOf(DIST).sort());
});

test('the saved page stands in for a server that hangs or fails', async ({ page, host }) => {
  await visit(page, host.url);
  for (const intercept of [() => true, (_, response) => response.writeHead(502).end()]) {
    host.intercept = intercept;
    await page.reload();
    await expectOpening(page);
    await expectSaved(page);
  }
});

test('two deployments share an origin, and one gives way to another site', async ({
  page,
  host,
}) => {
  test.slow();
  host.mounts['/'] = await laterRelease('outer');
  await visit(page, `${host.origin}/`);
  await visit(page, host.url);
  host.unplug();
  await page.goto(`${host.origin}/`);
  await expectOpening(page);
  await expect(entry(page)).toHaveAttribute('src', /-outer\.js$/);
  await page.goto('about:blank');

  host.plugIn();
  host.mounts['/'] = test.info().outputPath('other');
  mkdirSync(host.mounts['/']);
  writeFileSync(join(host.mounts['/'], 'index.html'), '<h1>Another site</h1>');
  await page.goto(`${host.origin}/`);
  await expect(heading(page)).toHaveText('Another site');
  const scopes = await page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  );
  expect(scopes).toEqual([host.url]);
  expect(await savedAssets(page)).toEqual(assetsOf(DIST).sort());

  host.unplug();
  await page.goto(host.url);
  await expectOpening(page);
  await expect(entry(page)).not.toHaveAttribute('src', /-outer\.js$/);
});

const OBSTACLES = {
  'plain http': [
    'Offline use needs HTTPS',
    () => {
      Object.defineProperty(window, 'isSecureContext', { value: false });
      for (const name of ['serviceWorker', 'locks', 'clipboard'])
        Reflect.deleteProperty(Navigator.prototype, name);
    },
  ],
  'no service workers': [
    'This browser blocks offline use',
    () => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'),
  ],
  'blocked storage': [
    'This browser blocks offline use',
    () => {
      // Firefox runs this on the blank first page too, which has neither.
      if (!isSecureContext) return;
      const refuse = () => Promise.reject(new DOMException('Denied.', 'SecurityError'));
      navigator.serviceWorker.register = navigator.locks.request = refuse;
    },
  ],
};

for (const [obstacle, [text, imitate]] of Object.entries(OBSTACLES)) {
  test(`with ${obstacle}, the site works online and says so`, async ({ page }) => {
    await page.addInitScript(imitate);
    await page.goto('');
    await expectOpening(page);
    await expect(status(page)).toHaveText(text);
  });
}
