import { button, expect, expectLoaded, openView, test } from './support.ts';

const expectTheme = (page, theme) =>
  expect(page.locator('html')).toHaveAttribute('data-theme', theme);

test('the chosen theme outlasts Back, a return and a link’s own theme', async ({
  page,
  context,
}) => {
  await page.goto('#/rounds?theme=light');
  await openView(page, 'Race');
  await button(page, 'Dark theme').click();
  await page.reload();
  await page.goBack();
  await expect(page).toHaveTitle(/Rounds/);
  await expectTheme(page, 'dark');

  await page.goto('#/masking?theme=light');
  await expect(page).toHaveTitle(/Masking/);
  await expectTheme(page, 'light');

  const later = await context.newPage();
  await later.goto('#/rounds');
  await expectLoaded(later);
  await expectTheme(later, 'dark');
});

test('the theme is set before the app’s code arrives', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('chacha-lab.theme.v1', '"dark"'));
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('#/rounds');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.goto('#/rounds?theme=light');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('Back neither ends a presentation nor starts it again', async ({ page }) => {
  await page.goto('#/rounds');
  await openView(page, 'Race');
  await expect(page).toHaveTitle(/Race/);
  await button(page, 'Present').click();
  await page.goBack();
  await expect(page).toHaveTitle(/Rounds/);
  await button(page, 'Leave presentation').click();
  await page.goForward();
  await expect(page).toHaveTitle(/Race/);
  await expect(button(page, 'Present')).toBeVisible();
});

test('the chosen theme outlasts a reload with storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('#/rounds');
  await button(page, 'Dark theme').click();
  await openView(page, 'Race');
  await page.reload();
  await expectLoaded(page);
  await expectTheme(page, 'dark');
});

test('every menu ends on the screen, in a lesson or not', async ({ page }) => {
  test.slow();
  for (const route of [
    'oscilloscope?traces=20',
    'timing/pipe-4?',
    'race?',
    'software?scene=scalar',
  ])
    for (const lesson of ['', 'pipeline.filling']) {
      await page.goto('about:blank');
      await page.goto(`#/${route}&lesson=${lesson}`);
      await expectLoaded(page);
      await expect(button(page, 'Share and export')).toBeVisible();
      for (const [width, height] of [
        [1280, 720],
        [844, 390],
        [390, 664],
      ]) {
        await page.setViewportSize({ width, height });
        // They are found and opened in one task, since a resize replaces some of them.
        const cut = await page.evaluate(() =>
          [...document.querySelectorAll('.menu')].flatMap((menu) => {
            menu.showPopover();
            const { bottom } = menu.getBoundingClientRect();
            menu.hidePopover();
            return bottom > innerHeight ? [menu.className] : [];
          }),
        );
        expect.soft(cut, `${route} ${lesson} at ${width}×${height}`).toEqual([]);
      }
    }
});
