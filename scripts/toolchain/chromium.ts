/** A Chromium for the browser tests and benchmarks. */
import { chromium } from '@playwright/test';
import { isExecutable, packageProgram, run, which } from '../support/process.ts';
import type { Program } from '../support/process.ts';
import { step } from '../support/steps.ts';
import { installWithApt } from './apt.ts';

/** Turns off the browser's background requests, which stall on a closed network. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export function installedChromium(): Program {
  const onPath = which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  const command = process.env.CHROMIUM ?? onPath ?? [chromium.executablePath()].find(isExecutable);
  if (!command) throw new Error('not found');
  return { command };
}

export async function chromiumFromPlaywright(): Promise<Program> {
  await step('Downloading Chromium with Playwright', () =>
    run(packageProgram('playwright'), ['install', '--no-shell', 'chromium'], { limitMinutes: 5 }),
  );
  return installedChromium();
}

export async function chromiumFromApt(): Promise<Program> {
  await installWithApt('chromium');
  return installedChromium();
}
