import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS } from './scripts/toolchain/chromium.ts';

export default defineConfig({
  testDir: 'web/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // The production build, on any free port. The named group becomes CHACHA_LAB_URL.
  webServer: {
    command: 'node cli/chacha-lab.js serve --port 0',
    wait: { stdout: /is at (?<chacha_lab_url>\S+)/ },
  },
  use: {
    baseURL: process.env.CHACHA_LAB_URL,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROMIUM, args: CHROMIUM_ARGS },
  },
});
