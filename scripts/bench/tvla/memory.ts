/** Peak memory of the command and of the page, with many traces and with long ones. */
import { spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { MAX_SAMPLES } from '../../../web/core/statistics/selection.ts';
import { inProject } from '../../support/paths.ts';
import { run } from '../../support/process.ts';
import { against, printResults, round } from '../report.ts';
import { chromiumProcesses, withSite } from '../site.ts';
import { inTemporaryFolder, noise, randomClasses, writeCapture } from './files.ts';
import type { Files } from './files.ts';
import { runInPage } from './page.ts';

const LIMIT_MB = 1000;
const SAMPLE_MS = 100;
const PRINT_PEAK = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

interface Case {
  traces: number;
  samples: number;
  order: number;
}

interface Cost {
  seconds: number;
  megabytes: number;
}

export function commandCost(args: string[]): Cost {
  const command = [`--import=data:text/javascript,${PRINT_PEAK}`, inProject('cli/chacha-lab.js')];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...command, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(stderr.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: kibibytes * 1.024e-3 };
}

function inCommand({ traces, labels }: Files, order: number, ...flags: string[]): Cost {
  return commandCost([
    'tvla',
    traces,
    `--labels=${labels}`,
    `--order=${order}`,
    '--jobs=8',
    ...flags,
  ]);
}

/** Of the largest renderer, which holds the page and all its workers. */
async function rendererMegabytes(page: Page): Promise<number> {
  const processes = await chromiumProcesses(page);
  const ids = processes.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = await run('ps', ['-o', 'rss=', '-p', ids.join(',')]);
  return Math.max(...kibibytes.trim().split(/\s+/).map(Number)) * 1.024e-3;
}

async function inChromium(page: Page, files: Files, order: number): Promise<Cost> {
  const running = runInPage(page, files, order);
  for (let megabytes = 0; ;) {
    const timing = await Promise.race([running, setTimeout(SAMPLE_MS)]);
    megabytes = Math.max(megabytes, await rendererMegabytes(page));
    if (timing) return { seconds: timing.seconds, megabytes };
  }
}

async function measure(cases: Case[], limitMb?: number): Promise<void> {
  const rows: Record<string, object> = {};
  const shown = ({ megabytes }: Cost): string | number =>
    limitMb ? against(megabytes, limitMb) : round(megabytes);
  const pattern = noise('i16', 10_000_019);
  await inTemporaryFolder((folder) =>
    withSite(async (openPage) => {
      for (const { traces, samples, order } of cases) {
        const files = writeCapture(folder, 'i16', randomClasses(traces), samples, pattern);
        const command = inCommand(files, order, '--json');
        const printed = inCommand(files, order);
        const page = await openPage();
        const browser = await inChromium(page, files, order);
        await page.close();
        rows[`${traces} × ${samples}, order ${order}`] = {
          'file, GB': (2 * traces * samples) / 1e9,
          'command, s': round(printed.seconds),
          'command, MB': shown(printed),
          'with --json, MB': shown(command),
          'Chromium, s': round(browser.seconds),
          'Chromium, MB': shown(browser),
        };
      }
    }),
  );
  printResults('Peak resident memory on int16; the command has --jobs 8', rows);
}

export const benchManyTraces = (): Promise<void> =>
  measure(
    [100_000, 1_000_000].map((traces) => ({ traces, samples: 5000, order: 1 })),
    LIMIT_MB,
  );

export const benchLongTraces = (): Promise<void> =>
  measure(
    [1, 3].map((order) => ({ traces: 500, samples: 1_000_000, order })),
    LIMIT_MB,
  );

export const benchLongestTraces = (): Promise<void> =>
  measure([{ traces: 100, samples: MAX_SAMPLES, order: 3 }]);
