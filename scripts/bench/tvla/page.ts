/** Drives the leakage view as a user does. */
import type { Page } from '@playwright/test';
import type { Files } from './files.ts';

export interface RunTiming {
  seconds: number;
  /** The longest that the page could not answer its user. */
  longestTaskMs: number;
}

/** From the press of the button until the finished result is on the page. */
export async function runInPage(page: Page, files: Files, order: number): Promise<RunTiming> {
  await page.goto('#/leakage');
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

  return button.evaluate(async (element: HTMLElement) => {
    let longestTaskMs = 0;
    new PerformanceObserver((tasks) => {
      longestTaskMs = Math.max(
        longestTaskMs,
        ...tasks.getEntries().map(({ duration }) => duration),
      );
    }).observe({ type: 'longtask' });
    const finished = new Promise((resolve, reject) => {
      new MutationObserver(() => {
        const alert = document.querySelector('[role=alert]');
        if (alert) reject(new Error(alert.textContent));
        if (document.querySelector('[data-testid=readout]')) resolve(undefined);
      }).observe(document.body, { subtree: true, childList: true });
    });
    const start = performance.now();
    element.click();
    await finished;
    return { seconds: (performance.now() - start) / 1000, longestTaskMs };
  });
}
