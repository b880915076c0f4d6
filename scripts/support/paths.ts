import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

export function inProject(...parts: string[]): string {
  return resolve(ROOT, ...parts);
}

/** Tools live outside the checkout, so that every clone shares them. */
export function inCache(...parts: string[]): string {
  const userCache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  return resolve(process.env.CHACHA_LAB_CACHE ?? join(userCache, 'chacha-lab'), ...parts);
}

/** The files at or under a path, in a stable order. */
export function filesUnder(path: string, skip: RegExp = /$^/): string[] {
  const absolute = inProject(path);
  if (!existsSync(absolute) || skip.test(path)) return [];
  if (!statSync(absolute).isDirectory()) return [path];
  return readdirSync(absolute)
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`, skip));
}
