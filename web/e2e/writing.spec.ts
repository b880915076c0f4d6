import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './host.ts';
import {
  button,
  copied,
  downloadedBy,
  expect,
  expectAccessible,
  heading,
  notices,
} from './support.ts';

const field = (page, label) =>
  page.getByRole('region', { name: 'Form' }).getByLabel(label, { exact: true });
const bar = (page) => page.getByRole('region', { name: 'Lesson', exact: true });
const stepList = (page) =>
  page.getByRole('region', { name: 'Steps of the draft' }).getByRole('listitem');
const openShare = (page) =>
  page
    .getByRole('region', { name: 'Lesson editor' })
    .getByRole('button', { name: /^Share/ })
    .click();
const card = (page, title) => page.locator('.lesson-card').filter({ hasText: title });
const lessonFile = (title, text) => `version: 2
title: ${title}
summary: For a test.
steps:
  - { title: First, view: '/rounds?at=3', text: '${text}' }
  - { title: Second, view: /rounds, text: The end. }
`;

async function addFrame(page) {
  await button(page, 'Share and export').click();
  await button(page, 'Add this frame as a step').click();
  return page.getByRole('dialog');
}

test('a lesson is collected, written and checked, and its link opens in another browser @firefox', async ({
  page,
  browser,
}) => {
  const key = '5a'.repeat(32);
  await page.goto(`/#/architectures/pipe-5?cycle=7&key=${key}`);
  const dialog = await addFrame(page);
  await expect(dialog.getByRole('alert')).toContainText('the key that you typed');
  await dialog.getByLabel('Title of the lesson').fill('Five stages');
  await dialog.getByLabel('Text').fill('A [[lap]] <img src=x> is five rounds.');
  await button(page, 'Add it with the example’s key').click();
  await expect(page).toHaveURL(/pipe-5\?.*cycle=7/);
  await page.getByRole('link', { name: 'Open the editor' }).click();

  await field(page, 'Summary').fill('A pipeline.');
  await openShare(page);
  await expect(page.getByText('The glossary has no “lap”')).toBeVisible();
  await expect(button(page, 'Copy the link')).toHaveCount(0);
  await button(page, 'Lesson').click();
  await button(page, 'Add a term').click();
  await field(page, 'Term 1').fill('Lap');
  await field(page, 'Meaning of term 1').fill('Once through every stage.');

  await button(page, 'Add a step').click();
  await field(page, 'Title of the step').fill('Where?');
  await button(page, 'A question').click();
  await field(page, 'Question').fill('Which stage holds block 1?');
  await expect(bar(page)).toContainText('Which stage holds block 1?');
  await field(page, 'The answer is').selectOption('stage');
  await field(page, 'Block').fill('1');
  for (const [at, choice] of ['1', '3'].entries()) {
    await button(page, 'Add a choice').click();
    await field(page, `Choice ${at + 1}`).fill(choice);
  }
  // Block 1 enters in cycle 1, so in cycle 7 it is in the second of five stages.
  await expect(page.getByText('The answer, 2, is not among the choices')).toBeVisible();
  await field(page, 'Choice 2').fill('2');
  await button(page, 'Delete this step').click();
  await expect(stepList(page)).toHaveCount(1);
  await button(page, 'Bring it back').click();
  await page.reload();
  await expect(field(page, 'Choice 2')).toHaveValue('2');
  await expectAccessible(page);

  await openShare(page);
  const link = await field(page, 'Link to the lesson').inputValue();
  const file = String(await downloadedBy(page, () => button(page, 'Save as a file').click()));
  expect(file).toContain('answer: { of: stage, design: pipe-5, cycle: 7, block: 1 }');
  expect(file).not.toContain(key);
  const frameLink = await copied(page);

  const student = await (await browser.newContext()).newPage();
  await student.goto(link.slice(0, -40));
  await expect(notices(student)).toContainText('cut short');
  await student.goto(frameLink);
  await button(student, '2').click();
  await expect(bar(student)).toContainText('right first time');
  await student.goto(link);
  await expect(bar(student)).toContainText('<img src=x>');
  await student.reload();
  await button(student, 'lap').click();
  await expect(student.getByText('Once through every stage.')).toBeVisible();

  await button(page, 'Step 2').click();
  await field(page, 'Title of the step').fill('Retitled');
  await openShare(page);
  await student.goto(await field(page, 'Link to the lesson').inputValue());
  await student.getByRole('link', { name: 'All lessons' }).click();
  await expect(card(student, 'Five stages')).toHaveText([
    /1 of 1 right first time/,
    /1 of 1 right first time/,
  ]);
  await student.context().close();
});

test('two tabs edit one draft, and full storage loses nothing', async ({ page, context }) => {
  await page.goto('/#/write');
  await button(page, 'New lesson').click();
  await field(page, 'Title of the lesson').fill('From one tab');
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'Summary').fill('From another');
  await expect(field(page, 'Summary')).toHaveValue('From another');
  await other.close();

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(page, 'Minutes').fill('7');
  const warning = page.getByRole('alert').filter({ hasText: 'full or blocked' });
  const file = await downloadedBy(page, () => warning.getByRole('button').click());
  expect(String(file)).toMatch(/From one tab.*From another.*minutes: 7/s);

  await page.getByRole('link', { name: 'Your drafts' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: file });
  await expect(bar(page)).toContainText('From one tab');
});

test('a file opens on the course page, without the progress of our lesson of its name', async ({
  page,
}) => {
  await page.goto('/#/lessons');
  const open = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'pipeline.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  await open(lessonFile('The pipeline', 'Mine.').replace('  - {', '\t- {'));
  await expect(page.getByRole('alert')).toContainText('line 5. It is indented with a tab');
  await open('{ "format": "chacha-lab-answers" }');
  await expect(page.getByRole('alert')).toContainText('a student’s answer file');
  await open(lessonFile('The pipeline', 'Mine.'));
  await expect(bar(page)).toContainText('Mine.');
  await page.getByRole('link', { name: 'All lessons' }).click();
  await expect(card(page, 'For a test.')).toContainText('1 of 2 steps');
  await expect(page.getByText(/\d of \d steps/)).toHaveCount(1);
});

test('a hosted folder is listed, follows its files, and outlasts its server', async ({
  page,
  host,
}) => {
  const folder = test.info().outputPath('lessons');
  const write = (name, text) => writeFileSync(join(folder, name), text);
  mkdirSync(folder, { recursive: true });
  host.mounts['/course/lab/lessons/'] = folder;
  write('index.yaml', 'version: 1\nlessons: [1-week-one.yaml, absent.yaml]');
  write('1-week-one.yaml', lessonFile('Hosted', 'As first written.'));
  await page.goto(`${host.url}#/lessons`);
  await expect(page.getByRole('alert')).toContainText('“lessons/absent.yaml” cannot be opened');
  await card(page, 'Hosted').getByRole('link').click();
  await expect(page).toHaveURL(/lesson=site_week-one\.first/);

  write('1-week-one.yaml', lessonFile('Hosted', 'As mended.'));
  await page.reload();
  await expect(bar(page)).toContainText('As mended.');
  // The site's own files are the service worker's to keep, which offline.spec.ts tests.
  host.intercept = (request) => request.url.includes('/lessons/') && request.socket.destroy();
  await page.reload();
  await expect(bar(page)).toContainText('As mended.');
  await expect(heading(page)).toBeVisible();
});

test('the opening page’s frame becomes a step, and homework’s preview has the student’s box', async ({
  page,
}) => {
  await page.goto('/#/?cycle=5');
  await expect(page.getByText(/^Block 1 wraps/).first()).toBeVisible();
  await button(page, 'Share and export').click();
  await button(page, 'Add this frame as a step').click();
  await button(page, 'Add it').click();
  await page.getByRole('link', { name: 'Open the editor' }).click();
  await expect(bar(page)).toContainText('Block 1 wraps');
  await stepList(page).getByRole('button').click();
  await expect(field(page, 'View')).toHaveValue('/');
  await expect(field(page, 'Frame, as a link')).toHaveValue('/?cycle=5');

  await page.getByRole('link', { name: 'Your drafts' }).click();
  await page.getByLabel('Lesson to copy').selectOption({ label: 'Homework on the cipher' });
  await button(page, 'Copy it').click();
  await button(page, 'Lesson').click();
  const isHomework = page.getByLabel('This is homework');
  await isHomework.uncheck();
  await isHomework.check();
  await stepList(page).nth(1).getByRole('button').click();
  await expect(bar(page)).toContainText(/what is word \d+ .*\(1 mark\)/);
  await bar(page).getByLabel('Your answer').fill('0x12345');
  await expect(bar(page)).toContainText('Read as 00012345');
  await expect(button(page, 'Reveal')).toHaveCount(0);
});
