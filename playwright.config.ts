import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS } from './scripts/toolchain/chromium.ts';

const CHROMIUM = { launchOptions: { executablePath: process.env.CHROMIUM, args: CHROMIUM_ARGS } };

/**
 * The stock browser over WebDriver BiDi, not Playwright's patched one. Playwright is held at 1.64,
 * because later ones send `emulation.setMediaFeaturesOverride`, which Firefox 157 still lacks.
 */
const FIREFOX = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: {
    executablePath: process.env.FIREFOX,
    env: { ...process.env, LD_LIBRARY_PATH: process.env.FIREFOX_LIBRARIES },
    firefoxUserPrefs: {
      // BiDi's clicks do not reach a frame in another process, whatever the page.
      'fission.webContentIsolationStrategy': 0,
      // Firefox has no permission that lets a test read the clipboard.
      'dom.events.testing.asyncClipboard': true,
    },
  },
} as const;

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
    // Or every test would save the whole site.
    serviceWorkers: 'block',
    ...(process.env.CHACHA_LAB_BROWSER === 'firefox' ? FIREFOX : CHROMIUM),
  },
});
