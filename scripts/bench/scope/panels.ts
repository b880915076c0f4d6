/** Figure 21 in Chromium, from the button to the verdict. */
import type { Page } from '@playwright/test';
import { against, printResults, round } from '../report.ts';
import { chromiumProcesses, withSite } from '../site.ts';

const LIMIT_SECONDS = 15;

/** Reduced motion switches off the pacing that lets a class watch the curves grow. */
const CASES = [
  { name: 'two rounds, as a class sees it', rounds: 2, reducedMotion: 'no-preference' },
  { name: 'two rounds, unpaced', rounds: 2, reducedMotion: 'reduce' },
  { name: 'whole block, unpaced', rounds: 20, reducedMotion: 'reduce' },
] as const;

function timeRecording(page: Page): Promise<{ seconds: number; longestTaskMs: number }> {
  return page
    .getByRole('button', { name: /^Record 100,000/ })
    .evaluate(async (button: HTMLElement) => {
      let longestTaskMs = 0;
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries())
          longestTaskMs = Math.max(longestTaskMs, duration);
      }).observe({ type: 'longtask' });
      const finished = new Promise((resolve, reject) => {
        new MutationObserver(() => {
          const alert = document.querySelector('[role=alert]');
          if (alert) reject(new Error(alert.textContent));
          if (document.querySelector('[data-testid=readout]')) resolve(undefined);
        }).observe(document.body, { subtree: true, childList: true });
      });
      const start = performance.now();
      button.click();
      await finished;
      return { seconds: (performance.now() - start) / 1000, longestTaskMs };
    });
}

/** Of all Chromium's processes so far. */
async function processorSeconds(page: Page): Promise<number> {
  const processes = await chromiumProcesses(page);
  return processes.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

export async function benchScopePanels(): Promise<void> {
  const rows: Record<string, object> = {};
  await withSite(async (openPage) => {
    for (const { name, rounds, reducedMotion } of CASES) {
      const page = await openPage();
      await page.emulateMedia({ reducedMotion });
      await page.goto(`#/oscilloscope?rounds=${rounds}`);
      await page.getByRole('heading', { level: 1 }).waitFor();
      const before = await processorSeconds(page);
      const { seconds, longestTaskMs } = await timeRecording(page);
      rows[name] = {
        seconds: rounds === 2 ? against(seconds, LIMIT_SECONDS) : round(seconds),
        'processor seconds': round((await processorSeconds(page)) - before),
        'longest task over 50 ms': longestTaskMs,
      };
      await page.close();
    }
  });
  printResults('Three panels of 100,000 traces in Chromium, with an empty cache', rows);
}
