/** The report's hashes in Chromium, beside OpenSSL's SHA-256 of the same file. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { millisecondsOf, printResults, round } from '../report.ts';
import { withSite } from '../site.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import { runInPage } from './page.ts';

const TRACES = 100_000;
const SAMPLES = 5000;

export function benchHashing(): Promise<void> {
  return inTemporaryFolder((folder) =>
    withSite(async (openPage) => {
      const pattern = noise('i16', 10_000_019);
      const files = writeCapture(folder, 'i16', randomClasses(TRACES), SAMPLES, pattern);
      const native = await millisecondsOf(() =>
        pipeline(createReadStream(files.traces, { highWaterMark: 4 << 20 }), createHash('sha256')),
      );
      const page = await openPage();
      await runInPage(page, files, 1);
      await page.getByRole('button', { name: 'Export', exact: true }).click();
      const inPage = await millisecondsOf(async () => {
        await page.getByRole('button', { name: 'HTML' }).click();
        await page.getByText('Its files have their SHA-256').waitFor({ timeout: 300_000 });
      });
      printResults('SHA-256 of a 1 GB .npy. The page’s time includes testing the file again', {
        'order 1': {
          'OpenSSL, s': round(native / 1000),
          'the page, s': round(inPage / 1000),
          'page ÷ OpenSSL': round(inPage / native),
        },
      });
    }),
  );
}
