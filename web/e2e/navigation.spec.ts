import { layoutFaults, PHONE } from './layout.ts';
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

const HELP = 'What am I looking at?';
const views = (page) => page.getByRole('navigation', { name: 'Views' });
const help = (page) => page.getByRole('complementary', { name: HELP });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });

test('the grouped views work by keyboard and on a phone, and say where you are', async ({
  page,
}) => {
  await page.goto('#/architectures/pipe-4?counter=9');
  await expect(page.getByLabel('Design').locator('optgroup[label=Pipelined] :checked')).toHaveText(
    'Pipelined, 4 stages · pipe-4',
  );
  for (const width of [1100, 1240]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(button(page, 'Dark theme')).toBeInViewport({ ratio: 1 });
  }
  await button(page, 'Explore designs: Architectures').press('ArrowDown');
  await expect(link(views(page), 'Architectures')).toHaveAttribute('aria-current', 'page');
  await page.keyboard.press('ArrowDown');
  await expect(link(views(page), 'Race')).toBeFocused();
  await expect(link(views(page), 'Race')).toHaveAccessibleDescription(/several circuits/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/race\?.*counter=9/);
  await expect(button(page, 'Explore designs: Race')).toBeFocused();
  await expect(views(page).getByRole('link')).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await openView(page, 'Glossary');
  await expect(page).toHaveTitle('Glossary · ChaCha Lab');
  await button(views(page), 'Glossary').click();
  await expect(link(views(page), 'About')).toBeInViewport({ ratio: 1 });
});

test('the help fits the scene, with its real colours, wherever the view is shown', async ({
  page,
}) => {
  await page.goto('#/architectures/pipe-4?cycle=4&theme=dark');
  await expectLoaded(page);
  await button(page, HELP).click();
  await expect(help(page).getByRole('heading', { level: 2 })).toContainText('A pipeline');
  const drawn = await page
    .locator('[data-block] .solid')
    .first()
    .evaluate((token) => getComputedStyle(token).fill);
  await expect(
    help(page).getByRole('listitem').filter({ hasText: 'A block on its way' }).locator('.solid'),
  ).toHaveCSS('fill', drawn);
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(readout(page)).toContainText('cycle 5 of');
  await page.keyboard.press('Escape');
  await expect(button(page, HELP)).toBeFocused();

  for (const [route, text] of [
    [
      '#/rounds?mode=diffusion&at=1&lesson=diffusion.a-diagonal-round',
      /^Diffusion.*lesson’s next step/,
    ],
    ['#/leakage?try=unprotected&plot=halves&embed=1', /^The test on each half/],
    ['#/lessons/glossary?present=1', /^The glossary/],
  ]) {
    await page.goto(route);
    await expectLoaded(page);
    await button(page, HELP).click();
    await expect(help(page)).toHaveText(text, { timeout: 30_000 });
    await page.keyboard.press('?');
    await expect(help(page)).toBeHidden();
  }
});

test('the manual is searched, read, followed into a view and printed', async ({ page }) => {
  const article = page.getByRole('article');
  const section = (name) => article.getByRole('heading', { name, exact: true });
  await page.goto('#/manual/nowhere?theme=dark');
  await expect(notices(page)).toContainText('no page “nowhere”');
  await page.keyboard.press('/');
  await page.keyboard.type('recording probe');
  await link(article, 'Oscilloscope: Recording with a probe').click();
  await expect(section('Recording with a probe')).toBeInViewport();
  await expect(page).toHaveTitle('Oscilloscope · ChaCha Lab');
  await expectAccessible(page);

  // Back returns to the place that was being read, and not to the section in the address.
  const last = article.getByRole('link', { name: 'Probe', exact: true }).last();
  await last.click();
  await expect(section('The probe')).toBeInViewport();
  await page.goBack();
  await expect(last).toBeInViewport();

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeGreaterThan(2000);
  await page.emulateMedia({ media: 'screen' });

  await page.setViewportSize(PHONE);
  await button(page, 'Contents').click();
  await page.getByRole('navigation', { name: 'Contents' }).getByText('See the cipher').click();
  await link(page.getByRole('navigation', { name: 'Contents' }), 'Rounds').click();
  await expect(heading(page)).toHaveText('Rounds');
  expect(await layoutFaults(page, PHONE)).toEqual([]);
  expect(
    await article.locator('table').evaluateAll((all) => all.map((one) => one.offsetWidth < 390)),
  ).not.toContain(false);
  await link(article, '#/rounds').click();
  await expect(readout(page)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
