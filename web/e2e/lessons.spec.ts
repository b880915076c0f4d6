import {
  button,
  expect,
  expectAccessible,
  expectLoaded,
  expectPresentable,
  heading,
  notices,
  test,
} from './support.ts';

const KEY = 'chacha-lab.lessons.v1';
const bar = (page) => page.getByRole('region', { name: 'Lesson' });
const answer = (page) => bar(page).getByLabel('Answer');
const placeOf = (page) => /lesson=([^&]+)/.exec(page.url())?.[1];

/** From RFC 8439, the thesis's tables, and counts made apart from the engine. */
const ANSWERS = {
  'quarter-round': ['ecff8273'],
  diffusion: ['4', '219'],
  'narrow-adders': ['758', '1,117'],
  unrolling: ['unroll-2', '80', '4'],
  pipeline: ['2', '1', '8'],
  choosing: ['e4e7f110', 'pipe-4'],
  masking: ['6', '56.7'],
  'masking-pitfalls': ['no', 'yes', 'yes', 'no'],
  leakage: ['no', 'yes'],
};

async function click(page, key = 'PageDown') {
  const before = page.url();
  await page.keyboard.press(key);
  await expect(page).not.toHaveURL(before);
}

for (const [lesson, expected] of Object.entries(ANSWERS)) {
  test(`a clicker runs ${lesson} at a projector, and the engine gives its answers`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`#/lessons/${lesson}?present=1`);
    await expect(bar(page)).toBeVisible();
    const answers = [];
    while (placeOf(page)) {
      await expectLoaded(page);
      if (placeOf(page).endsWith('.answer')) answers.push(await answer(page).textContent());
      else await expect(answer(page)).toHaveCount(0);
      await expect(notices(page)).toBeEmpty();
      await expect.soft(() => expectPresentable(page), placeOf(page)).toPass({ timeout: 20_000 });
      await click(page);
    }
    expect(answers).toEqual(expected);
    await expect(page.getByLabel('Finished')).toHaveCount(1);
  });
}

test('the list leads a clicker on to the next lesson, and back', async ({ page }) => {
  await page.goto('#/lessons?after=diffusion');
  await expect(page.getByRole('link', { name: /Narrow adders/ })).toBeVisible();
  await click(page);
  expect(placeOf(page)).toBe('narrow-adders.one-operation-a-cycle');
  await page.goBack();
  await expect(page.getByRole('link', { name: /Narrow adders/ })).toBeVisible();
  await click(page, 'PageUp');
  expect(placeOf(page)).toBe('diffusion.the-margin');
});

async function predict(page, text) {
  await page.getByLabel('Your prediction').fill(text);
  await button(page, 'Check').click();
}

const QUESTION = '#/rounds?mode=diffusion&at=1&lesson=diffusion.a-diagonal-round';

test('a wrong prediction earns a hint, and the first one is remembered', async ({ page }) => {
  await page.goto(QUESTION);
  await predict(page, '<b>lots</b>');
  await expect(bar(page)).toContainText('Give one number.');
  await predict(page, '70');
  await expect(bar(page)).toContainText('Not 70. Each diagonal takes one word');
  await expect(page.locator('body')).not.toContainText('219');
  await predict(page, '230');
  await expect(answer(page)).toHaveText('219');
  await expect(bar(page)).toContainText('Right');
  await expect(heading(page)).toContainText('219 bits differ');

  await page.getByLabel('All lessons').click();
  await page.reload();
  const card = page.getByRole('link', { name: /Diffusion/ });
  await expect(card).toContainText('1 of 4 steps, 0 of 1 right first time');
  await card.click();
  await expect(bar(page)).toContainText('A diagonal round');
});

test('progress stored in the first format opens whole', async ({ page }) => {
  const stored =
    '[{"lesson":"pipeline","step":"filling"},{"lesson":"pipeline","step":"where-is-block-2","predicted":"2","right":true}]';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
  await page.goto('#/lessons');
  await expect(page.getByRole('link', { name: /The pipeline/ })).toContainText(
    '2 of 6 steps, 1 of 1 right first time',
  );
});

for (const [state, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  corrupt: (key) => localStorage.setItem(key, '[{"lesson":'),
})) {
  test(`lessons work with storage ${state}`, async ({ page }) => {
    await page.addInitScript(spoil, KEY);
    await page.goto(QUESTION);
    await predict(page, '219');
    await expect(answer(page)).toHaveText('219');
    await page.getByLabel('All lessons').click();
    await expect(page.getByRole('link', { name: /Diffusion/ })).toContainText('1 of 1 right');
    await expect(page.getByText('will not store your progress')).toHaveCount(
      state === 'corrupt' ? 0 : 1,
    );
  });
}

test('a term opens its definition, which leads to the glossary', async ({ page }) => {
  await page.goto('#/lessons/quarter-round');
  await button(page, 'ARX').click();
  await expect(page.getByText('the only three operations')).toBeVisible();
  await page.getByRole('link', { name: 'See the glossary' }).click();
  await expect(page.locator('.wanted dt')).toHaveText('ARX');
});

for (const name of ['glossary', 'references', 'errata']) {
  test(`every link of the ${name} page opens its view without a notice`, async ({ page }) => {
    test.slow();
    await page.goto(`#/lessons/${name}`);
    await expect(page.locator('.see-it').first()).toBeVisible();
    const links = await page.locator('.see-it').evaluateAll((all) => all.map(({ hash }) => hash));
    for (const link of new Set(links)) {
      await page.goto(link);
      await expect(page.locator('.workbench h1'), link).toBeVisible();
      await expect(page.getByText(/^Loading/), link).toHaveCount(0);
      await expect(notices(page), link).toBeEmpty();
    }
  });
}

for (const [link, notice] of [
  ['#/lessons/calculus', 'no lesson “calculus”'],
  ['#/rounds?lesson=calculus.limits', 'damaged “lesson”'],
]) {
  test(`${link} falls back with a notice, and with the navigation`, async ({ page }) => {
    await page.goto(link);
    await expect(notices(page)).toContainText(notice);
    await expect(page.getByRole('navigation', { name: 'Views' })).toBeVisible();
  });
}

for (const theme of ['light', 'dark']) {
  test(`the lessons' pages are accessible in the ${theme} theme`, async ({ page }) => {
    for (const link of ['', '/glossary', '/references', '/errata', '/pipeline']) {
      await page.goto(`#/lessons${link}?theme=${theme}`);
      await expectAccessible(page);
    }
    await page.goto(`${QUESTION}&theme=${theme}`);
    await predict(page, '70');
    await expectAccessible(page);
    await predict(page, '219');
    await expect(answer(page)).toBeVisible();
    await expectAccessible(page);
  });
}
