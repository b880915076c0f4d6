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

const stampOf = ({ name }: Target): string => inProject('build', 'stamps', name);

/** Whether it last succeeded on these same inputs, and its outputs are still there. */
export function isFresh(
  target: Target,
  wanted = fingerprint(target.inputs, target.settings),
): boolean {
  const stamp = stampOf(target);
  const present = [stamp, ...target.outputs].every((file) => existsSync(inProject(file)));
  return present && readFileSync(stamp, 'utf8') === wanted;
}

export async function whenStale(target: Target, make: () => Promise<void>): Promise<void> {
  const wanted = fingerprint(target.inputs, target.settings);
  if (isFresh(target, wanted)) return;
  rmSync(stampOf(target), { force: true });
  await make();
  writeFile(stampOf(target), wanted);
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
