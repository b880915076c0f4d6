/** What a user does in the leakage view. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { capture } from './captures.ts';
import { button, downloadedBy, expect, heading, readout, test } from './support.ts';

/** The means differ at sample 40, and only the variances at sample 120. */
export const LEAKY = capture(3000, 200, (sample, label, noise) => {
  const spread = sample === 120 && label === 1 ? 200 : 100;
  return 500 + spread * noise - (sample === 40 && label === 0 ? 60 : 0);
});

export const lane = (page, title) => page.locator(`[data-lane^=${JSON.stringify(title)}]`);
export const inspector = (page) =>
  page.getByRole('region', { name: 'The chosen result and sample' });
export const chosenSample = (page) => inspector(page).getByRole('heading');

export async function choose(page, files, name = 'Choose files') {
  if ((await button(page, name).isHidden()) && (await button(page, 'Add traces').isVisible()))
    await button(page, 'Add traces').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

/** Playwright is slow to send large buffers to the page. */
export function onDisk(files, folder = test.info().outputPath()) {
  mkdirSync(folder, { recursive: true });
  for (const { name, buffer } of files) writeFileSync(`${folder}/${name}`, buffer);
  return files.map(({ name }) => `${folder}/${name}`);
}

export async function run(page) {
  await button(page, 'Run the test').click();
  await expect(readout(page)).toBeVisible();
}

export async function tested(page, files) {
  await page.goto('#/leakage');
  await choose(page, files);
  await run(page);
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of dropped)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, buffer.toString('base64')]),
  );
  await heading(page).dispatchEvent('drop', { dataTransfer });
}

export async function openReportForm(page) {
  await button(page, 'Export').click();
  await button(page, 'HTML').click();
}

export async function saved(page, format) {
  if (format === 'HTML') {
    await openReportForm(page);
    return downloadedBy(page, () => button(page, 'Save the report').click());
  }
  await button(page, 'Export').click();
  const content = await downloadedBy(page, () => button(page, format).click());
  await page.keyboard.press('Escape');
  return content;
}
