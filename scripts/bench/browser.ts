/** What a user waits for in Chromium: the opening page, a new design, a seek, and each frame. */
import { benchPlayback } from './animation/playback.ts';
import { benchResponse } from './animation/response.ts';
import { against, printResults } from './report.ts';
import { withSite } from './site.ts';
import type { OpenPage } from './site.ts';

const OPENING_LIMIT_KILOBYTES = 500;

async function openingPage(openPage: OpenPage): Promise<void> {
  const page = await openPage();
  const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
  page.context().on('requestfinished', (request) => sizes.push(request.sizes()));
  await page.goto('', { waitUntil: 'networkidle' });
  await page.locator('[data-holds]').first().waitFor();
  const bytes = (await Promise.all(sizes)).reduce(
    (total, size) => total + size.responseBodySize + size.responseHeadersSize,
    0,
  );
  printResults('The opening page, gzip', {
    '#/': { requests: sizes.length, KB: against(bytes / 1000, OPENING_LIMIT_KILOBYTES) },
  });
  await page.close();
}

export const BROWSER_BENCHMARKS = {
  opening: () => withSite(openingPage),
  playback: benchPlayback,
  response: benchResponse,
};
