// The entry of every npm script. It is plain JavaScript because a fresh clone has no packages yet:
// it installs them when the lock file changes, then hands over to TypeScript.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const INSTALL_LIMIT_MS = 15 * 60_000;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Node ${process.versions.node} is too old for Vite. Install Node 20.19+ or 22.12+.`);
}

function installPackages() {
  const stamp = 'node_modules/.chacha-lab-lock';
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.log('▸ Installing npm packages');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    shell: true,
    stdio: 'inherit',
    timeout: INSTALL_LIMIT_MS,
  });
  if (status !== 0)
    fail('`npm ci` failed. Check that the npm registry is reachable, and try again.');
  writeFileSync(stamp, lock);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
requireNode();
installPackages();
(await import('tsx/esm/api')).register();
const { runTask } = await import('./tasks.ts');
await runTask(process.argv.slice(2));
