/** A first `npm start`, from a fresh copy and empty caches, beside the first release's. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { checkOut, RELEASE } from './release.ts';
import { against, printResults, round } from './report.ts';

const TARGET = 2 / 3;

/** Until the site answers. It prints when each step began. */
async function secondsToStart(commit: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-first-start-'));
  const cwd = join(folder, 'project');
  await checkOut(commit, cwd);
  const caches = ['CHACHA_LAB_CACHE', 'CARGO_HOME', 'CONDA_PKGS_DIRS', 'MAMBA_ROOT_PREFIX'];
  const env = {
    ...process.env,
    ...Object.fromEntries(
      [...caches, 'PIP_CACHE_DIR', 'npm_config_cache'].map((name) => [name, join(folder, name)]),
    ),
  };
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  // In a process group of its own, so that the server ends with npm.
  const npm = spawn('npm', ['start', '--', '--port=0'], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(npm, 'close');
  const stop = (): void => {
    if (npm.pid && npm.exitCode === null) process.kill(-npm.pid);
  };
  process.once('SIGINT', stop);
  try {
    for await (const line of createInterface(npm.stdout)) {
      if (/^▸ (?!Elaborating)/.test(line))
        console.log(`${commit}, ${seconds().toFixed(0)} s ${line}`);
      const address = /is at (http\S+)/.exec(line)?.[1];
      if (address && (await fetch(address)).ok) return seconds();
    }
    throw new Error(`npm start did not serve the site of ${commit}.`);
  } finally {
    process.off('SIGINT', stop);
    stop();
    npm.stdout.resume();
    await closed;
    rmSync(folder, { recursive: true });
  }
}

export async function benchFirstStart(): Promise<void> {
  const now = await secondsToStart('HEAD');
  const release = await secondsToStart(RELEASE);
  printResults('A first `npm start` from empty caches, in seconds', {
    HEAD: { seconds: round(now), [RELEASE]: round(release), ratio: against(now / release, TARGET) },
  });
}
