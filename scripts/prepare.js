// npm's `prepare`, the only script that it runs for a package from a git URL. It also runs after a
// plain `npm install` or `npm ci` in a checkout, where nobody expects a compiler to be installed.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isNpmWorkingHere = realpathSync(env.npm_config_local_prefix ?? '.') === realpathSync('.');
const isLeaving =
  ['pack', 'publish', 'link'].includes(env.npm_command ?? '') ||
  env.npm_config_global === 'true' ||
  !isNpmWorkingHere;

if (isLeaving && env.npm_config_ignore_scripts !== 'true') {
  const { status } = spawnSync(process.execPath, [join('scripts', 'run.js'), 'build'], {
    // These settings were for the npm that called this, not for the one that the build calls.
    env: { ...env, npm_config_global: 'false', npm_config_dry_run: 'false' },
    // Standard output is for the name of the tarball.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
