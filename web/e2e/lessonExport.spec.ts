import { unzipSync } from 'fflate';
import { sharedName } from '../core/lessons/link.ts';
import { drawFor } from '../core/lessons/homework/draw.ts';
import { partsOf, readSheet, readSlides } from '../views/lessons/export/test-support/office.ts';
import { button, downloadedBy, expect, expectAccessible, heading, test } from './support.ts';
import { go } from './tour.ts';

const dialog = (page) => page.getByRole('dialog', { name: /^Export/ });

function filesIn(zip) {
  const [slides, worksheet, answers] = Object.values(unzipSync(zip));
  return { slides, worksheet, answers };
}

/** Everything of the user's that an export could change. */
function stateOf(page) {
  return page.evaluate(async () => ({
    stored: [{ ...localStorage }, { ...sessionStorage }, await indexedDB.databases()],
    history: [history.length, location.href],
  }));
}

/** How much of a picture is white, and how much is the colour of a bit that differs. */
function coloursIn(page, png) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      canvas.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    const share = (colour) => pixels.filter((pixel) => pixel === colour).length / pixels.length;
    return { white: share(0xffffffff), differing: share(0xff003ec4) };
  }, Buffer.from(png).toString('base64'));
}

test('one press saves slides and sheets, with light pictures of the real view', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`#/lessons?key=${'ab'.repeat(32)}`);
  const files = filesIn(await downloadedBy(page, () => button(page, 'Export “Diffusion”').click()));
  await expect(dialog(page)).toContainText('only on this computer');
  await expectAccessible(page);

  const parts = Object.values(files).flatMap((file) => Object.values(partsOf(file)));
  const isWellFormed = (xml) =>
    !new DOMParser().parseFromString(xml, 'text/xml').querySelector('parsererror');
  expect(await page.evaluate(`${JSON.stringify(parts)}.every(${isWellFormed})`)).toBe(true);

  // For RFC 8439's key, not the typed one, 35 bits differ after one round and 219 after two.
  const slides = readSlides(files.slides);
  const [asking, answering] = slides.filter(({ title }) => title.endsWith('A diagonal round'));
  expect(asking.description).toContain('35');
  expect(asking.xml + asking.notes).not.toMatch(/\b219\b/);
  expect(answering.body).toContain('Answer: 219 (simulated)');
  const [before, after] = [await coloursIn(page, asking.png), await coloursIn(page, answering.png)];
  expect(before.white).toBeGreaterThan(0.3);
  expect(after.differing / before.differing).toBeCloseTo(219 / 35, -0.5);
  const worksheet = readSheet(files.worksheet);
  expect(worksheet.text + worksheet.descriptions).not.toMatch(/\b219\b/);
  expect(readSheet(files.answers).text).toContain('from 187 to 251');

  await button(page, 'Letter').click();
  await page.getByRole('checkbox', { name: /^Print such pictures/ }).check();
  const full = readSheet(await downloadedBy(page, () => button(page, 'Worksheet').click()));
  expect(full.xml).toContain('w:w="12240"');
  expect(full.descriptions.length).toBeGreaterThan(worksheet.descriptions.length);

  await page.goto(answering.link);
  await expect(page.getByRole('region', { name: 'Lesson' }).getByLabel('Answer')).toHaveText('219');
});

test('pictures wait for their tests, and leave the user’s data as it was', async ({ page }) => {
  await page.goto(`#/rounds?key=${'ab'.repeat(32)}`);
  await expect(heading(page)).toBeVisible();
  await go(page, '#/lessons');
  const start = button(page, 'Export “Evaluating a messy capture”');
  await start.waitFor();
  const before = await stateOf(page);

  await start.click();
  await dialog(page).locator('iframe').waitFor();
  await page.keyboard.press('PageDown');
  await button(page, 'Cancel').click();
  await expect(page.locator('iframe, dialog[open]')).toHaveCount(0);

  const slides = readSlides(filesIn(await downloadedBy(page, () => start.click())).slides).slice(1);
  expect(await stateOf(page)).toEqual(before);
  expect(slides.filter(({ png }) => !png)).toEqual([]);
  expect(slides[0].text).toMatch(/inconclusive with 8,000 traces/);
  expect(slides.at(-1).text).toMatch(/Leakage detected in pairs of samples.*8,000 traces/);
});

test('a user’s lesson has links that open in another browser, and says where a frame is damaged', async ({
  page,
  browser,
}) => {
  const steps = [
    { title: 'Sound', view: '/source/pipe-4', text: 'A <b>tag</b> & more.' },
    { title: 'Damaged', view: '/rounds?at=nowhere', text: 'The end.' },
  ];
  const name = sharedName({ version: 2, title: 'Mine', summary: 'For a test.', steps });
  await page.goto(`#/source/pipe-4?lesson=${name}.sound`);
  await page.getByRole('link', { name: 'All lessons' }).click();
  const { slides } = filesIn(await downloadedBy(page, () => button(page, 'Export “Mine”').click()));
  await expect(dialog(page)).toContainText(/Step 2: There is no picture.*damaged “at”/);
  const [, sound, damaged] = readSlides(slides);
  expect([sound, damaged].map(({ png }) => png !== undefined)).toEqual([true, false]);

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(sound.link);
  await expect(elsewhere.getByText('A <b>tag</b> & more.')).toBeVisible();
  await elsewhere.context().close();
});

test('homework is exported for one student, with its hidden key on the answer sheet alone', async ({
  page,
}) => {
  await page.goto('#/homework/set');
  await page.getByRole('button', { name: /^Set it with a new seed: .*hidden key/ }).click();
  const card = page.getByRole('article');
  const [seed, markingKey] = await card.locator('.seed').allTextContents();
  await card.getByRole('button', { name: /^Export/ }).click();
  await button(page, 'Export for this student').click();
  await expect(dialog(page).getByRole('alert')).toContainText('name or number');
  await page.getByLabel('Name or number').fill('Student A');
  const files = filesIn(await downloadedBy(page, () => page.keyboard.press('Enter')));

  const hiddenKey = Buffer.from(drawFor([], seed, 'Student A').hiddenKey).toString('hex');
  expect(readSheet(files.answers).text).toContain(hiddenKey);
  const handedOut = [files.slides, files.worksheet]
    .flatMap((file) => Object.values(partsOf(file)))
    .join();
  expect(handedOut).toContain(`seed=${seed}`);
  for (const secret of [hiddenKey, markingKey]) expect(handedOut).not.toContain(secret);
});
