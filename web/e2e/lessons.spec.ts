import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { lessonId, stepId } from '../core/lessons/markup.ts';
import { answer, bar, click, placeOf } from './lessonPage.ts';
import {
  button,
  expect,
  expectAccessible,
  expectLoaded,
  heading,
  notices,
  test,
} from './support.ts';

const KEY = 'chacha-lab.lessons.v1';

test('the list leads a clicker on to the next lesson, and back', async ({ page }) => {
  await page.goto('#/lessons?after=diffusion');
  await expect(page.getByRole('link', { name: /Detecting a changed message/ })).toBeVisible();
  await click(page);
  expect(placeOf(page)).toBe('authentication.a-tls-record');
  await page.goBack();
  await expect(page.getByRole('link', { name: /Detecting a changed message/ })).toBeVisible();
  await click(page, 'PageUp');
  expect(placeOf(page)).toBe('diffusion.try-other-bits');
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
  await expect(bar(page)).toContainText('You said 70, then 230: right at try 2');
  await expect(heading(page)).toContainText('219 bits differ');

  await page.getByLabel('All lessons').click();
  await page.reload();
  const card = page.getByRole('link', { name: /Diffusion/ });
  await expect(card).toContainText('1 of 5 steps, 0 of 1 right first time');
  await card.click();
  await expect(bar(page)).toContainText('A diagonal round');
});

const CHOICE = '#/rounds?mode=diffusion&at=0&lesson=diffusion.a-column-round';

async function expectScore(page, score) {
  await page.getByLabel('All lessons').click();
  const card = page.getByRole('link', { name: /Diffusion/ });
  if (score) await expect(card).toContainText(`${score} right first time`);
  else await expect(card).toHaveText(/of 5 steps$/);
}

async function revealed(page, action = () => button(page, 'Reveal').click()) {
  await expect(button(page, 'Check')).toBeEnabled();
  await action();
  await expect(answer(page)).toBeVisible();
}

for (const [way, seeAnswer] of Object.entries({
  async 'Reveal and Back'(page) {
    await revealed(page);
    await button(page, 'Back').click();
  },
  async 'a reload'(page) {
    await revealed(page);
    await page.goBack();
    await page.reload();
  },
  async 'a second tab'(page) {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await revealed(other);
    await other.close();
  },
  async 'the view’s own Step forward'(page) {
    await revealed(page, () => button(page, 'Step forward').click());
    await click(page, 'PageUp');
  },
  async 'a later step'(page) {
    await page.getByRole('link', { name: '4. The margin' }).click();
    await expect(heading(page)).toContainText('After round 3');
    await page.getByRole('link', { name: '3. A diagonal round' }).click();
  },
})) {
  test(`an answer seen through ${way} earns no score`, async ({ page }) => {
    await page.goto(QUESTION);
    await seeAnswer(page);
    await predict(page, '219');
    await expect(bar(page)).toContainText('You said 219: right, not scored');
    await expectScore(page, undefined);
  });
}

test('a double click, or Enter twice, counts once', async ({ page }) => {
  await page.goto(CHOICE);
  await button(page, '8').dblclick();
  await button(page, '8').press('Enter');
  await expect(bar(page)).toContainText('Not 8. Which words');
  await button(page, 'Reveal').dblclick();
  await expect(bar(page)).toContainText('You said 8: not right');

  await click(page);
  await page.getByLabel('Your prediction').fill('70');
  await button(page, 'Check').dblclick();
  await page.getByLabel('Your prediction').press('Enter');
  await page.keyboard.press('Enter');
  await expect(bar(page)).toContainText('Not 70. Each diagonal');
  await page.getByLabel('Your prediction').fill('219');
  await button(page, 'Check').dblclick();
  await expect(bar(page)).toContainText('right at try 2');
  await expect(answer(page)).toHaveText('219');
});

test('an answered question says how it went, until it is asked again', async ({ page }) => {
  await page.goto(CHOICE);
  await button(page, '4').click();
  await button(page, 'Back').click();
  await page.reload();
  await expect(bar(page)).toContainText('You said 4: right first time');
  await expect(button(page, '4')).toHaveCount(0);
  await page.keyboard.press('p');
  await expect(bar(page)).toContainText('Answered before');
  await button(page, 'Ask again').click();
  await button(page, '16').click();
  await expect(bar(page)).toContainText('Not 16.');
  await expectScore(page, '1 of 1');

  await button(page, 'Ask every question again').click();
  await page.goto(CHOICE);
  await expect(button(page, '16')).toBeEnabled();
  await expect(bar(page)).not.toContainText('Not 16.');
});

const SWEEPS = readdirSync('web/views/lessons/content').flatMap((file) =>
  parse(readFileSync(`web/views/lessons/content/${file}`, 'utf8'))
    .steps.filter(({ sweep }) => sweep)
    .map((step) => ({ ...step, name: `${lessonId(file)}.${stepId(step)}` })),
);

test('a clicker changes the view of every sweep, wherever its own keys have left it', async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const frame = async () => `${placeOf(page)} ${await page.locator('main').textContent()}`;
  for (const { view, sweep, name } of SWEEPS)
    for (const [own, key] of [
      ['ArrowRight', 'PageDown'],
      ['End', 'PageDown'],
      ['ArrowRight', 'PageUp'],
    ]) {
      const query = `${sweep.param}=${sweep.values[0]}&lesson=${name}`;
      await page.goto(`#${view}${view.includes('?') ? '&' : '?'}${query}`);
      await expectLoaded(page);
      await expect(heading(page)).not.toContainText('Simulating');
      await page.keyboard.press(own);
      // Until two readings agree, since the view follows its address a moment later.
      let before;
      await expect
        .poll(async () => before === (before = await frame()), { intervals: [200] })
        .toBe(true);
      await page.keyboard.press(key);
      await expect.poll(frame, `${name}: ${own}, ${key}`).not.toBe(before);
    }
});

test('a clicker stops a view that plays, and leaves an editor', async ({ page }) => {
  await page.goto('#/architectures/pipe-4?cycle=4&lesson=pipeline.filling');
  await button(page, 'Play').click();
  await page.keyboard.press('PageDown');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(heading(page)).toContainText('where is block 2');

  await page.goto('#/masking?scene=editor&lesson=masking-pitfalls.your-own');
  await page.getByRole('textbox', { name: 'Gadget equations' }).click();
  await click(page, 'PageUp');
  expect(placeOf(page)).toBe('masking-pitfalls.a-mask-that-cancels');
});

test('progress stored in the first format opens whole', async ({ page }) => {
  const stored =
    '[{"lesson":"pipeline","step":"filling"},{"lesson":"pipeline","step":"where-is-block-2","predicted":"2","right":true}]';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
  await page.goto('#/lessons');
  await expect(page.getByRole('link', { name: /The pipeline/ })).toContainText(
    '2 of 6 steps, 1 of 1 right first time',
  );
  await page.getByRole('link', { name: /The pipeline/ }).click();
  await expect(bar(page)).toContainText('You said 2: right first time');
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

test('notes are open for a reader, wait for a question’s answer, and are closed when presenting', async ({
  page,
}) => {
  const notes = page.getByRole('note', { name: 'Notes on this step' });
  await page.goto('#/lessons/diffusion');
  await expect(notes).toContainText('a nearly right key');
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await click(page);
  await expect(button(page, '4')).toBeVisible();
  await expect(notes).toHaveCount(0);
  await click(page);
  await expect(notes).toContainText('Word 4 goes into a quarter round');
  await page.keyboard.press('p');
  await expect(notes).toHaveCount(0);
  await page.keyboard.press('n');
  await expect(notes).toBeVisible();
});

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
      await expect(page.locator('.view-frame h1'), link).toBeVisible();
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

test('a question takes no prediction about inputs that the user has typed', async ({ page }) => {
  await page.goto('#/rounds?mode=quarter&at=3&lesson=quarter-round.your-turn');
  const prediction = page.getByLabel('Your prediction');
  await button(page, 'Words').click();
  await page.getByRole('textbox', { name: 'Word c' }).fill('1');
  await page.keyboard.press('Escape');
  await expect(bar(page)).toContainText('not those that you typed');
  await expect(prediction).toHaveCount(0);
  await button(page, 'Use the lesson’s inputs').click();
  await expect(button(page, 'Check')).toBeEnabled();
  await prediction.fill('ecff8273');
  await button(page, 'Check').click();
  await expect(bar(page)).toContainText('right first time');
});

test('every step of a lesson has its whole transport on an upright phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/lessons/masking-pitfalls');
  await expect(bar(page)).toBeVisible();
  while (placeOf(page)) {
    await expect(page.locator('.transport'), placeOf(page)).toBeInViewport({ ratio: 0.99 });
    await click(page);
  }
});
