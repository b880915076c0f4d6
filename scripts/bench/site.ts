/** The production site on a free port, and a Chromium to open it in. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import type { Page } from '@playwright/test';
import { inProject } from '../support/paths.ts';
import { CHROMIUM_ARGS } from '../toolchain/chromium.ts';
import { tool } from '../toolchain/tools.ts';

/** Each page starts with an empty cache. */
export type OpenPage = () => Promise<Page>;

/** `command` is the `chacha-lab.js` that serves it. */
export async function withSite(
  work: (openPage: OpenPage) => Promise<void>,
  command = inProject('cli/chacha-lab.js'),
): Promise<void> {
  const browser = await chromium.launch({
    executablePath: (await tool('chromium')).command,
    args: CHROMIUM_ARGS,
  });
  const server = spawn(process.execPath, [command, 'serve', '--port=0']);
  try {
    const baseURL = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
    const viewport = { width: 1280, height: 720 };
    // The service worker is blocked, since it saves the site only after all that is timed here.
    await work(() => browser.newPage({ baseURL, viewport, serviceWorkers: 'block' }));
  } finally {
    server.kill();
    await browser.close();
  }
}

export async function chromiumProcesses(
  page: Page,
): Promise<{ type: string; id: number; cpuTime: number }[]> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  await session?.detach();
  return processInfo;
}
