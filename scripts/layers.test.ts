import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';
import { layerViolations } from './layers.ts';
import { inProject, ROOT } from './support/paths.ts';

const TYPE_ONLY = (name) => `import type { T } from '${name}'; export type U = T;`;

/** Each chain, such as `a.ts → b.ts`, is a run of imports. A name without a slash is a package's. */
async function violationsOf(chains, statement = TYPE_ONLY) {
  const files = { 'node_modules/react/index.js': '', 'cli/a.ts': '', 'scripts/a.ts': '' };
  Object.assign(files, { 'hdl/catalogue/a.ts': '', 'web/app/a.ts': '' });
  for (const chain of chains.map((text) => text.split(' → '))) {
    for (const [at, file] of chain.entries()) {
      if (!file.includes('/')) continue;
      const next = chain[at + 1];
      const name = next?.includes('/') ? `./${posix.relative(dirname(file), next)}` : next;
      files[file] = `${files[file] ?? ''}${name ? statement(name) : ''}\n`;
    }
  }
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return layerViolations(root);
}

test('a tree that keeps the rules passes', async () => {
  expect(
    await violationsOf([
      'web/app/a.ts → web/views/x/a.tsx → web/views/x/in/a.ts → web/hardware/a.ts → web/ui/a.tsx → react',
      'web/ui/a.tsx → web/core/x/a.ts → web/core/y/a.ts → hdl/catalogue/a.ts',
      'scripts/a.ts → cli/a.ts → web/core/x/node.ts → web/core/y/node.ts → node:fs',
      'web/core/y/a.test.ts → web/test-support/a.ts → web/core/x/node.ts',
      'web/core/y/a.test.ts → web/core/x/a.ts',
    ]),
  ).toEqual([]);
});

test.each([
  ['layers go one way', 'web/views/x/a.ts → web/app/a.ts'],
  ['layers go one way', 'web/hardware/a.ts → web/views/x/a.ts'],
  ['layers go one way', 'web/ui/a.ts → web/hardware/a.ts'],
  ['layers go one way', 'web/core/x/a.test.ts → web/ui/a.ts'],
  ['layers go one way', 'hdl/catalogue/a.ts → web/core/x/a.ts'],
  ['views do not import each other', 'web/views/x/a.ts → web/views/xy/a.ts'],
  ['ui knows no cipher', 'web/ui/a.ts → hdl/catalogue/a.ts'],
  ['ui knows no cipher', 'web/ui/a.ts → web/core/simulation/a.ts'],
  ['ui knows no cipher', 'web/ui/a.ts → web/core/design.ts'],
  ['have no React', 'web/core/x/a.ts → react'],
  ['only core and the catalogue', 'cli/a.ts → web/ui/a.ts'],
  ['only core and the catalogue', 'scripts/a.ts → hdl/board/a.ts'],
  ['neither the command nor the scripts', 'web/core/x/a.ts → scripts/a.ts'],
  ['needs Node', 'web/core/x/worker.ts → node:fs'],
  ['needs Node', 'web/views/x/a.ts → web/core/x/node.ts'],
  ['only tests import test code', 'web/ui/a.ts → web/test-support/a.ts'],
  ['files form no cycle', 'web/ui/a.ts → web/ui/b.ts → web/ui/a.ts'],
  ['every import resolves', 'web/ui/a.ts → absent'],
  ['in its layer’s folder', 'web/a.ts'],
  ['in its layer’s folder', 'web/plots/a.ts'],
  ['in its layer’s folder', 'web/views/a.ts'],
  ['in its layer’s folder', 'web/core/x/A.tsx'],
])('“%s” refuses %s', async (rule, chain) => {
  expect(await violationsOf([chain])).toEqual([expect.stringContaining(rule)]);
});

test.each([
  ['a value', (name) => `import { a } from '${name}'; a();`],
  ['an export', (name) => `export * from '${name}';`],
  ['a lazy import', (name) => `void import('${name}');`],
  ['a type’s import', (name) => `export type T = import('${name}').T;`],
  ['a worker', (name) => `import Worker from '${name}?worker'; new Worker();`],
])('%s counts as an import', async (_, statement) => {
  expect(await violationsOf(['web/ui/a.tsx → web/app/a.ts'], statement)).toEqual([
    expect.stringContaining('layers go one way: web/ui/a.tsx → web/app/a.ts'),
  ]);
});

test('a cycle among core’s folders is found, through subfolders and with none among files', async () => {
  const cycle = [
    'web/core/x/a.ts → web/core/y/in/a.ts',
    'web/core/y/b.ts → web/core/z/a.ts',
    'web/core/z/b.ts → web/core/x/b.ts',
  ];
  expect((await violationsOf([...cycle, 'web/core/w/a.ts → web/core/x/a.ts'])).sort()).toEqual(
    cycle.map((text) => `core’s folders form no cycle: ${text}`),
  );
});

test('a worker’s script must sit beside the file that starts it', async () => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });
  async function rulesBroken(script) {
    const text = `new Worker(new URL('${script}', import.meta.url));`;
    const [{ messages }] = await eslint.lintText(text, { filePath: 'web/core/x/a.ts' });
    return messages.map(({ ruleId }) => ruleId);
  }
  expect(await rulesBroken('./worker.ts')).toEqual([]);
  for (const script of ['../../ui/worker.ts', './node.ts'])
    expect(await rulesBroken(script)).toEqual(['no-restricted-syntax']);
});

test('core is checked without the DOM’s types, which none of its packages brings back', () => {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: expect.fail };
  const config = ts.getParsedCommandLineOfConfigFile(inProject('tsconfig.core.json'), {}, host);
  const names = ts
    .createProgram(config.fileNames, config.options)
    .getSourceFiles()
    .map(({ fileName }) => fileName);
  expect(names).toContain(inProject('web/core/workers/connection.ts'));
  expect(names.filter((name) => /lib\.(dom|webworker)\.d/.test(name))).toEqual([
    expect.stringContaining('webworker'),
  ]);
});
