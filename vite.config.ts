import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import type { ViteUserConfig } from 'vitest/config';
import { codecsWithoutEval } from './scripts/build/codecs.ts';
import { hdf5FromFile } from './scripts/build/hdf5.ts';
import { lessonFiles } from './scripts/build/lessons.ts';
import { licences } from './scripts/build/licences.ts';
import { manualPages } from './scripts/build/manual.ts';
import { rebuildOnEdit } from './scripts/build/rebuildOnEdit.ts';
import { yosysForPages } from './scripts/build/yosys.ts';

/**
 * The icons, controls and helpers that most views use: one request, where each would be its own. The
 * opening page loads it, so it leaves out the subfolders, such as ui's plots, that few views use.
 */
const SHARED = {
  name: 'shared',
  test: /lucide-react|web[\\/](ui|core|core[\\/]workers)[\\/][^\\/]*\.tsx?$/,
};

/** What the runner shares with its sources. In the worker's entry, Safari would run it a second time. */
const RUNNER = { name: 'runner', test: /web[\\/]core[\\/]runner[\\/]job\.ts$/ };

const site: ViteUserConfig = {
  root: 'web',
  // Relative asset paths, so that the site works under any sub-path.
  base: './',
  publicDir: '../public',
  plugins: [
    react(),
    lessonFiles(),
    licences('page'),
    manualPages(),
    rebuildOnEdit(),
    yosysForPages(),
  ],
  // Or the development server would bundle it without that plugin.
  optimizeDeps: { exclude: ['@yowasp/yosys'] },
  // For the named media queries of web/ui/media.css, which browsers do not know yet.
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  worker: {
    format: 'es',
    plugins: () => [codecsWithoutEval(), licences('worker'), yosysForPages()],
    rolldownOptions: { output: { codeSplitting: { groups: [RUNNER] } } },
  },
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: { output: { codeSplitting: { groups: [SHARED] } } },
  },
  test: {
    // By default one core is left free, which on two halves the speed.
    maxWorkers: '100%',
    root: '.',
    include: ['{cli,hdl,scripts,web}/**/*.test.{ts,tsx}'],
    // Only a guard against a hang: some tests run synthesis, on machines that may be busy.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
};

/** Node takes a while over each module, so what `tvla` and its workers need is in a few large ones. */
const TVLA = [
  { name: 'runner', test: /core[\\/]runner[\\/](job|sources[\\/]capture)\.ts$/, priority: 1 },
  { name: 'tvla', test: /cli[\\/]commands[\\/]tvla\.ts$/ },
];

/** With its packages inside, so that the installed command needs only Node. */
const command: ViteUserConfig = {
  publicDir: false,
  plugins: [lessonFiles(), hdf5FromFile()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'build/cli',
    target: 'node20',
    // Node scans all the code that it loads, at every start.
    minify: true,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['cli/main.ts', 'cli/worker.ts'],
      output: { codeSplitting: { groups: TVLA } },
      // Sources are loaded on demand for the site's sake.
      checks: { ineffectiveDynamicImport: false },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? command : site));
