import { readFileSync } from 'node:fs';
import { button, downloadedBy, expect, test } from './support.ts';

const EDITOR = '#/masking?scene=editor';
const KEPT = /and kept in this browser/;
const equations = (page) => page.getByRole('textbox', { name: 'Gadget equations' });
const standing = (page) => page.getByTestId('standing');
const yours = (page) => page.locator('optgroup[label=Yours] option');
const choose = (page, option) => page.getByLabel('Gadget', { exact: true }).selectOption(option);

async function paste(page, text) {
  await equations(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function append(page, text) {
  await equations(page).press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

test('the first release’s drafts open, and a pasted copy leaves its original', async ({ page }) => {
  const released = readFileSync('web/views/masking/test-support/gadgets.v1.txt', 'utf8');
  await page.goto('#/');
  await page.evaluate((list) => {
    localStorage.setItem('chacha-lab.gadgets.v1', list);
    localStorage.setItem('chacha-lab.gadgets.v9', 'from a later version');
  }, released);
  await page.goto(EDITOR);
  for (const [index, text] of JSON.parse(released).entries()) {
    await choose(page, { index });
    await expect
      .poll(() => equations(page).locator('.cm-line').allTextContents())
      .toEqual(text.split('\n'));
    await expect(standing(page)).toHaveText(KEPT);
  }
  await paste(page, 'input unfinished,');
  await append(page, ' copy');
  await page.reload();
  await expect(yours(page)).toHaveText([/unfinished, copy$/, /unfinished,$/, /Ünï/, /classic/]);
  const saved = await downloadedBy(page, () => button(page, 'Save them').click());
  expect(String(saved)).toContain('from a later version');
});

test('a link’s gadget is said to be kept only once it is', async ({ page }) => {
  await page.goto(`${EDITOR}&source=input+theirs&draft=abc`);
  await expect(standing(page)).toHaveText(/^Not kept yet/);
  await expect(yours(page)).toHaveCount(0);
  await button(page, 'Keep').click();
  await expect(standing(page)).toHaveText(KEPT);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard').click();
  await page.goBack();
  await expect(standing(page)).toHaveText(/^Not kept yet/);
  await choose(page, 'dom-and');
  await append(page, '#');
  await expect(yours(page)).toHaveText([/Domain/, /theirs/]);
});

test('the last keys outlast a reload, Back and a closed tab', async ({ page: next, context }) => {
  const page = await context.newPage();
  // Before the page opens, because the fake clock cannot clear a timer that the real one started.
  await page.clock.install();
  await page.goto(EDITOR);
  await paste(page, '# a');
  // With the clock stopped, the address stays behind once its allowance is spent.
  let text = '# a';
  for (const leave of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
    await expect(equations(page)).toBeVisible();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await append(page, 'bcdefghijklmnopqrstuvwxyz');
    text += 'bcdefghijklmnopqrstuvwxyz';
    expect(page.url()).not.toContain(text.slice(2));
    await leave();
    await page.clock.resume();
    await expect(equations(page)).toHaveText(text);
    await expect(standing(page)).toHaveText(KEPT);
  }
  await append(page, '!');
  await page.close();
  await next.goto(EDITOR);
  await expect(yours(next)).toHaveCount(1);
  await choose(next, { index: 0 });
  await expect(equations(next)).toHaveText(`${text}!`);
});

test('two tabs on one draft each keep their own edits', async ({ page, context }) => {
  await page.goto(EDITOR);
  await paste(page, '# one');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(standing(other)).toHaveText(KEPT);
  await append(page, ' here');
  await expect(standing(other)).toHaveText(/your draft has changed/);
  await append(other, ' there');
  for (const tab of [page, other]) {
    await expect(yours(tab)).toHaveText([/one there$/, /one here$/]);
    await expect(standing(tab)).toHaveText(KEPT);
  }
});

test('full or blocked storage says so', async ({ page }) => {
  await page.goto(EDITOR);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await paste(page, '# no room');
  await expect(standing(page)).toHaveText(/^Not kept: .* full or blocked/);
  await page.evaluate(() => localStorage.clear());
  await button(page, 'Try again').click();
  await expect(standing(page)).toHaveText(KEPT);

  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
  });
  await page.reload();
  await expect(standing(page)).toHaveText(/^Not kept/);
  await append(page, ' at all');
  await expect(standing(page)).toHaveText(/^Not kept: .* full or blocked/);
  await paste(page, '# another');
  await expect(yours(page)).toHaveText([/not kept: another/, /not kept: no room at all/]);
});
