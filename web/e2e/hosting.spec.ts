import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { POLICY } from '../core/site/policy.ts';
import { DIST, test } from './host.ts';
import { expect } from './support.ts';
import { tour } from './tour.ts';

test('everything works under a sub-path, with the policy as a header too', async ({
  page,
  host,
}) => {
  host.headers = { 'content-security-policy': POLICY, 'x-content-type-options': 'nosniff' };
  await page.goto(host.url);
  await tour(page);
  expect(host.requests.filter((path) => !path.startsWith('/course/lab/'))).toEqual([]);
});

test('with no headers, the page’s own policy refuses inline code and other origins @firefox', async ({
  page,
  host,
  faults,
}) => {
  await page.goto(host.url);
  await expect(page.locator('[data-holds]')).toHaveCount(3);
  expect(faults).toEqual([]);
  // This same server, by another name.
  const elsewhere = `${host.origin.replace('127.0.0.1', 'localhost')}/elsewhere`;
  await page.evaluate(async (url) => {
    for (const [tag, textContent] of [
      ['script', 'document.title = "ran"'],
      ['style', 'body { display: none }'],
    ])
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    await fetch(url).catch(() => undefined);
  }, elsewhere);
  await expect(page).toHaveTitle('ChaCha Lab');
  await expect(page.locator('body')).toBeVisible();
  expect(host.requests).not.toContain('/elsewhere');
  for (const directive of ['script-src', 'style-src', 'connect-src'])
    await expect.poll(() => faults.join()).toContain(`Policy: ${directive}`);
  faults.length = 0;
});

test('opened as a file, the page says that it needs a server', async ({ page, browserName }) => {
  test.skip(browserName === 'firefox', 'Under automation, it lets files load each other.');
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expect(page.getByText('It must come from a web server')).toBeVisible();
});
