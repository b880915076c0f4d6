import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { hex, inputsOf, rightAnswers } from '../core/lessons/homework/test-support/oracle.ts';
import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  heading,
  savedIn,
  test,
} from './support.ts';

const bar = (page) => page.getByRole('region', { name: 'Lesson' });

async function start(page, link, student) {
  await page.goto(link);
  await page.getByLabel('Your name or student number').fill(student);
  await button(page, 'Start').click();
}

/** Not through the file dialog, which Firefox under automation opens only once for an input. */
async function choose(page, name, files) {
  await button(page, name).locator('+ input[type=file]').setInputFiles(files);
}

async function asAnotherBrowser(page, route) {
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(route);
}

test('homework is set, done by two students at one computer, and marked @firefox', async ({
  page,
}, info) => {
  const saved = (name) => savedIn(info.outputPath(), page, () => button(page, name).click());
  await page.goto('#/homework/set');
  const ownCopy = await saved('Set it with a new seed: Homework on the cipher');
  const handout = await saved('Save the students’ file');
  const link = await page.getByLabel('Link to hand out').inputValue();
  const [, seed] = /seed=(\w+)/.exec(link);
  const right = rightAnswers('cipher-homework', seed, 'studenté');

  await start(page, link, 'Student É');
  await expect(bar(page)).toContainText(`Student É, seed ${seed}`);
  await bar(page).getByRole('link', { name: '3. The first line' }).click();
  await expect(bar(page)).toContainText(hex(inputsOf(seed, 'studenté').a));
  await page.getByLabel('Your answer').fill('xyz');
  await expect(bar(page)).toContainText('Give up to eight hex digits');
  await page.goto(page.url().replace('the-first-line', 'the-first-line.answer'));
  await page.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('xyz');
  await expect(button(page, 'Reveal')).toHaveCount(0);
  expect(await page.content()).not.toContain(right['the-first-line']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Check and save my answers' }).click();
  for (const [place, answer] of Object.values(right).entries())
    await page.getByLabel(`Answer ${place + 1}`).fill(answer);
  const first = await saved('Save my answer file');

  await start(page, link, '<b>2</b>');
  await page.getByRole('link', { name: 'Check and save my answers' }).click();
  await expect(page.getByLabel('Answer 2')).toHaveValue('');
  await page.getByLabel('Answer 2').fill(right['the-first-line']);
  const second = await saved('Save my answer file');
  await start(page, link, ' STUDENT  e\u0301');
  await expect(page.getByLabel('Answer 2')).toHaveValue(right['the-first-line']);

  await asAnotherBrowser(page, '#/homework');
  await choose(page, 'Open an assignment or my answers', first);
  await page.getByLabel('Answer 6').fill('');
  const third = await downloadedBy(page, () => button(page, 'Save my answer file').click());

  await asAnotherBrowser(page, '#/marking');
  const files = {
    'a.json': readFileSync(first),
    'b.json': readFileSync(second),
    'c.json': third,
    'd.json': third.subarray(0, 99),
  };
  await choose(page, 'Add files or a ZIP', {
    name: 'all.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(files)),
  });
  await choose(page, 'Open your own copy', handout);
  await expect(page.getByText('has no marking key')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await choose(page, 'Open your own copy', ownCopy);
  await expect(page.getByRole('row', { name: /d\.json damaged/ })).toBeVisible();
  await page
    .getByRole('row', { name: /c\.json/ })
    .getByRole('button', { name: 'Count this file' })
    .click();
  await button(page, '<b>2</b>').click();
  await expect(page.getByRole('table', { name: 'Answers' })).toContainText(
    rightAnswers('cipher-homework', seed, '<b>2</b>')['the-first-line'],
  );
  await expectAccessible(page);
  const csv = await downloadedBy(page, () => button(page, 'Save as CSV').click());
  expect(parse(csv, { bom: true, from: 2 }).map((row) => row.slice(0, 4).join())).toEqual([
    '<b>2</b>,0,10,marked',
    'Student É,8,10,marked',
    ',,,damaged',
    ',,,left out',
  ]);
});

test('a student’s traces give up the hidden key, which was nowhere before', async ({ page }) => {
  const key = inputsOf('spring', '1001').hiddenKey;
  await start(page, '#/homework?assignment=hidden-key-homework&seed=spring', '1001');
  await bar(page).getByRole('link', { name: '4. Recover the key' }).click();
  const inputs = await downloadedBy(page, () => button(page, 'Save inputs').click());
  expect([inputs.length, inputs.includes(key.subarray(0, 4))]).toEqual([128 + 4000 * 16, false]);
  await button(page, 'Open my traces in “Recover the key”').click();
  await expect(button(page, 'Run the attack')).toBeEnabled();
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(page.url() + stored + (await page.content())).not.toContain(key.toString('hex', 0, 4));
  await button(page, 'Run the attack').click();
  await expect(heading(page)).toContainText('The key was recovered', { timeout: 60_000 });
  await expect(page.getByTestId('key')).toHaveText(key.toString('hex'));
  await expect(page.getByLabel('Your answer')).toBeVisible();
});
