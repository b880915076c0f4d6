/** Progress messages, and skipping work whose inputs have not changed. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inProject } from './paths.ts';

const HEARTBEAT_MS = 15_000;

export async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const seconds = (): string => `${((performance.now() - start) / 1000).toFixed(0)} s`;
  console.log(`▸ ${title}`);
  const heartbeat = setInterval(() => {
    console.log(`  … ${title} (${seconds()})`);
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
  }
}

export function fingerprint(files: string[], settings: unknown = null): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(inProject(file)));
  return hash.digest('hex').slice(0, 20);
}

export interface Target {
  name: string;
  inputs: string[];
  settings?: unknown;
  outputs: string[];
}

/** Runs `make` unless it last succeeded on these same inputs and its outputs are still there. */
export async function whenStale(target: Target, make: () => Promise<void>): Promise<void> {
  const stamp = inProject('build', 'stamps', target.name);
  const wanted = fingerprint(target.inputs, target.settings);
  const present = [stamp, ...target.outputs].every((file) => existsSync(inProject(file)));
  if (present && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(stamp, { force: true });
  await make();
  writeFile(stamp, wanted);
}

export function writeFile(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(inProject(file)), { recursive: true });
  writeFileSync(inProject(file), content);
}

/** Fills a folder once. A folder left half-filled by an interrupted run is started again. */
export async function fillOnce(folder: string, fill: () => Promise<unknown>): Promise<string> {
  const marker = `${folder}/.complete`;
  if (!existsSync(marker)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(dirname(folder), { recursive: true });
    await fill();
    writeFile(marker, '');
  }
  return folder;
}
