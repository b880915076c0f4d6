/** When npm itself makes `prepare` build, in a package whose build only writes a file. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { inProject } from './support/paths.ts';

let folder, checkout;

const runIn = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: {
      // As from a shell, not from within `npm test`.
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name))),
      npm_config_cache: join(folder, 'cache'),
      npm_config_offline: 'true',
      npm_config_audit: 'false',
    },
  });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'chacha-lab-'));
  checkout = join(folder, 'checkout');
  cpSync(inProject('scripts/prepare.js'), join(checkout, 'scripts/prepare.js'));
  const { name, version, type, scripts } = manifest;
  const stand = { name, version, type, scripts, files: ['built'] };
  writeFileSync(join(checkout, 'package.json'), JSON.stringify(stand));
  const build = "(await import('node:fs')).writeFileSync('built', ''); console.log('Building');";
  writeFileSync(join(checkout, 'scripts/run.js'), build);
});

afterEach(() => rmSync(folder, { recursive: true }));

test('installing a checkout’s packages builds nothing, and packing it does', () => {
  runIn(checkout, 'npm', 'install');
  runIn(checkout, 'npm', 'ci');
  expect(existsSync(join(checkout, 'built'))).toBe(false);
  expect(runIn(checkout, 'npm', 'pack')).not.toContain('Building');
  expect(existsSync(join(checkout, 'built'))).toBe(true);
});

test('installing from a git URL builds', () => {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m', 'All']])
    runIn(checkout, 'git', ...args);
  const project = join(folder, 'project');
  mkdirSync(project);
  runIn(project, 'npm', 'install', '--prefix', project, `git+file://${checkout}`);
  expect(existsSync(join(project, 'node_modules/chacha-lab/built'))).toBe(true);
});
