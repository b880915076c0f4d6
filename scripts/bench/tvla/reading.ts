/** A whole test in Chromium, beside the time that it takes only to read the file there. */
import type { Page } from '@playwright/test';
import { against, printResults, round } from '../report.ts';
import { withSite } from '../site.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import { runInPage } from './page.ts';

const TRACES = 100_000;
const SAMPLES = 5000;
const REPEATS = 5;
const TIMES_READING = 1.25;
const RESPONSIVE_MS = 100;

/** By the fastest way known: one stream, into one reused buffer. */
async function secondsToRead(page: Page, path: string): Promise<number> {
  await page.goto('about:blank');
  await page.setContent('<input type="file">');
  const input = page.locator('input');
  await input.setInputFiles(path);
  return input.evaluate(async ({ files }: HTMLInputElement) => {
    const start = performance.now();
    const reader = files?.[0]?.stream().getReader({ mode: 'byob' });
    let buffer = new ArrayBuffer(4 << 20);
    for (;;) {
      const chunk = await reader?.read(new Uint8Array(buffer));
      if (!chunk || chunk.done) return (performance.now() - start) / 1000;
      buffer = chunk.value.buffer;
    }
  });
}

export function benchTvlaReading(): Promise<void> {
  return inTemporaryFolder((folder) =>
    withSite(async (openPage) => {
      const files = writeCapture(
        folder,
        'i16',
        randomClasses(TRACES),
        SAMPLES,
        noise('i16', 10_000_019),
      );
      const page = await openPage();
      const readings = [];
      const runs = [];
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        readings.push(await secondsToRead(page, files.traces));
        runs.push(await runInPage(page, files, 1));
      }
      const reading = Math.min(...readings);
      const test = Math.min(...runs.map(({ seconds }) => seconds));
      printResults(`A 1 GB .npy in Chromium, best of ${REPEATS}. Tasks under 50 ms count as 0`, {
        'order 1': {
          'only reading, s': round(reading),
          'whole test, s': round(test),
          'test ÷ reading': against(test / reading, TIMES_READING),
          'longest task, ms': against(
            Math.max(...runs.map((run) => run.longestTaskMs)),
            RESPONSIVE_MS,
          ),
        },
      });
    }),
  );
}
