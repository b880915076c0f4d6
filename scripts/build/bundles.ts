/** The site and the command, bundled by Vite. */
import { rmSync } from 'node:fs';
import { filesUnder, inProject } from '../support/paths.ts';
import { packageProgram, run } from '../support/process.ts';
import { step, whenStale } from '../support/steps.ts';
import { ENGINE_FILES } from './engine.ts';
import { addServiceWorker, finishPage } from './hosting.ts';
import { buildCrateLicences, CRATE_LICENCES } from './licences.ts';
import { PAGES_OUTSIDE_DOCS } from './manual.ts';

const TESTS = /\.test\.tsx?$|\/(e2e|tests|test-support)$/;

function inputsWith(...folders: string[]): string[] {
  const sources = [...folders, 'hdl', 'build/netlists', 'build/measured'].flatMap((folder) =>
    filesUnder(folder, TESTS),
  );
  return [
    ...sources,
    ...ENGINE_FILES,
    'LICENSE',
    'package.json',
    'package-lock.json',
    'vite.config.ts',
  ];
}

async function vite(title: string, ...args: string[]): Promise<void> {
  await step(title, () => run(packageProgram('vite'), ['build', ...args]));
}

export async function buildBundles(): Promise<void> {
  // wasm-pack leaves these, and they would keep its modules out of `npm pack`'s tarball.
  for (const file of ENGINE_FILES) rmSync(inProject(file, '../.gitignore'), { force: true });
  await buildCrateLicences();
  await Promise.all([
    whenStale(
      {
        name: 'site',
        inputs: inputsWith(
          'web',
          'public',
          'docs',
          ...PAGES_OUTSIDE_DOCS,
          'build/samples',
          'scripts/build/codecs.ts',
          'scripts/build/lessons.ts',
          'scripts/build/licences.ts',
          CRATE_LICENCES,
          'scripts/build/manual.ts',
          'scripts/build/hosting.ts',
          'scripts/build/yosys.ts',
        ),
        outputs: ['dist/index.html', 'dist/sw.js'],
      },
      async () => {
        await vite('Bundling the site');
        finishPage(inProject('dist'));
        await addServiceWorker(inProject('dist'));
      },
    ),
    whenStale(
      {
        name: 'cli',
        inputs: inputsWith('cli', 'web/core', 'build/delayModel.json', 'scripts/build/hdf5.ts'),
        outputs: ['build/cli/main.js'],
      },
      () => vite('Bundling the command', '--mode=cli'),
    ),
  ]);
}
