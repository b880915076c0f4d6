/** Figure 21 in Chromium, from the button to the verdict. */
import type { Page } from '@playwright/test';
import { against, printResults, round } from '../report.ts';
import { chromiumProcesses, withSite } from '../site.ts';
import { timeRun } from '../timeRun.ts';

const LIMIT_SECONDS = 15;

/** Reduced motion switches off the pacing that lets a class watch the curves grow. */
const CASES = [
  { name: 'two rounds, as a class sees it', rounds: 2, reducedMotion: 'no-preference' },
  { name: 'two rounds, unpaced', rounds: 2, reducedMotion: 'reduce' },
  { name: 'whole block, unpaced', rounds: 20, reducedMotion: 'reduce' },
] as const;

/** Of all Chromium's processes so far. */
async function processorSeconds(page: Page): Promise<number> {
  const processes = await chromiumProcesses(page);
  return processes.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

export async function benchOscilloscopePanels(): Promise<void> {
  const rows: Record<string, object> = {};
  await withSite(async (openPage) => {
    for (const { name, rounds, reducedMotion } of CASES) {
      const page = await openPage();
      await page.emulateMedia({ reducedMotion });
      await page.goto(`#/oscilloscope?rounds=${rounds}`);
      await page.getByRole('heading', { level: 1 }).waitFor();
      const before = await processorSeconds(page);
      const { seconds, longestTaskMs } = await timeRun(
        page.getByRole('button', { name: /^Record 100,000/ }),
      );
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
