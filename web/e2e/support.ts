import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/** Gathers what a context does that the content security policy forbids. */
async function watchPolicy(context, faults) {
  // Chromium logs violations by itself, those of workers too.
  await context.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  context.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (/^(?!http:\/\/(127\.0\.0\.1|localhost):)(http|ws)/.test(request.url()))
      faults.push(`A request to ${request.url()}`);
  });
}

/** Over BiDi, `fill` assigns the value, which React takes for its own doing and ignores. */
function letReactSeeFills() {
  document.addEventListener(
    'input',
    ({ isTrusted, target }) => isTrusted || target._valueTracker?.setValue('\0'),
    true,
  );
}

/** Any test fails if the page throws, breaks its policy or calls another host. */
export const test = base.extend({
  faults: async ({ context }, provide) => {
    const faults = [];
    await watchPolicy(context, faults);
    await provide(faults);
    expect(faults).toEqual([]);
  },
  page: async ({ page, faults, browserName }, provide) => {
    if (browserName === 'firefox') await page.context().addInitScript(letReactSeeFills);
    page.on('pageerror', (error) => faults.push(error.message));
    await provide(page);
    // A spare worker may still be loading through a test's route as the test ends.
    await Promise.all(
      [page, page.context()].map((scope) => scope.unrouteAll({ behavior: 'ignoreErrors' })),
    );
  },
});

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const readout = (page) => page.getByTestId('readout');
export const notices = (page) => page.getByRole('complementary', { name: 'Notices' });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A view arrives after the bars around it, and its design later still. */
export async function expectLoaded(page) {
  await expect(heading(page)).toBeVisible();
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
}

export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(axe.source);
  await expectLoaded(page);
  const { violations } = await page.evaluate('axe.run()');
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`),
  ).toEqual([]);
}

/** Nothing scrolls, and no visible text is under 18 px. */
export async function expectPresentable(page) {
  await expectLoaded(page);
  const faults = await page.evaluate(() => {
    const found = [];
    for (const element of document.querySelectorAll('html, .stage')) {
      if (
        element.scrollHeight > element.clientHeight + 1 ||
        element.scrollWidth > element.clientWidth + 1
      ) {
        found.push(`${element.className || 'the page'} scrolls`);
      }
    }
    for (const element of document.querySelectorAll('#root *')) {
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === 3 && node.data.trim(),
      );
      if (!hasText || !element.checkVisibility() || element.closest('.visually-hidden, sub, sup'))
        continue;
      const matrix = element.getScreenCTM?.();
      const size =
        parseFloat(getComputedStyle(element).fontSize) *
        (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      if (size < 17.95) found.push(`“${element.textContent}” is ${size.toFixed(1)} px`);
    }
    return found;
  });
  expect(faults).toEqual([]);
}

export async function downloadedBy(page, action) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    action(),
  ]);
  return readFileSync(await download.path());
}

/** Saves the download under the name that the page gave it, and gives its path. */
export async function savedIn(folder, page, action) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    action(),
  ]);
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return path;
}

/** `name` is the figure's name in the share menu; `format` is SVG or PNG. */
export async function exported(page, name, format) {
  await button(page, 'Share and export').click();
  const file = await downloadedBy(page, () => button(page, `${name} as ${format}`).click());
  await page.keyboard.press('Escape');
  return file;
}

const isChromium = (page) => page.context().browser().browserType().name() === 'chromium';

async function touchOverCdp(page, [first, ...others]) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [first]);
  for (const point of others) await touch('touchMove', [point]);
  await touch('touchEnd', []);
}

/** Playwright can only tap, and has no public way to its WebDriver BiDi session. */
async function touchOverBidi(page, points) {
  const session = page._connection.toImpl(page).delegate._session;
  const [first, ...others] = points.map((point) => ({ type: 'pointerMove', ...point }));
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' } };
  await session.send('input.performActions', {
    context: session.sessionId,
    actions: [{ ...finger, actions: [first, down, ...others, up] }],
  });
}

/** Real touches, which a browser may take for scrolling. */
export async function dragFinger(page, from, to) {
  const points = Array.from({ length: 11 }, (_, step) => {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 10;
    return { x: along('x'), y: along('y') };
  });
  await (isChromium(page) ? touchOverCdp : touchOverBidi)(page, points);
}

/** What the share menu's button of that name copies. */
export async function copied(page, name = 'Copy a link to this frame') {
  if (isChromium(page))
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share and export').click();
  await button(page, name).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Through the top bar's menus, on a screen of any width. */
export async function openView(page, title) {
  const views = page.getByRole('navigation', { name: 'Views' });
  const link = page.locator(`a:text-is("${title}")`);
  await views.locator('.dropdown', { has: link }).getByRole('button').click();
  const folded = views.locator('details:not([open])', { has: link });
  if (await folded.count()) await folded.locator('summary').click();
  await views.locator(link).click();
}
