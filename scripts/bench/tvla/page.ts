/** Drives the leakage view as a user does. */
import type { Page } from '@playwright/test';
import { timeRun } from '../timeRun.ts';
import type { RunTiming } from '../timeRun.ts';
import type { Files } from './files.ts';

/** From the press of the button until the finished result is on the page. */
export async function runInPage(page: Page, files: Files, order: number): Promise<RunTiming> {
  await page.goto('#/leakage');
  await page.evaluate("void indexedDB.deleteDatabase('chacha-lab.leakage')");
  await page.reload();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose files' }).click(),
  ]);
  await chooser.setFiles([files.traces, files.labels]);
  await page
    .getByLabel('Highest order')
    .locator('button, label')
    .nth(order - 1)
    .click();
  const button = page.getByRole('button', { name: 'Run the test' });
  await button.click({ trial: true });
  await page.waitForLoadState('networkidle');

  return timeRun(button);
}
