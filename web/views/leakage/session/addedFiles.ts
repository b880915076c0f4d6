/** Adds files to a capture. None is lost: a new file replaces an old one only if it repairs or equals it. */
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { baseName } from '../../../core/trace-files/paths.ts';
import { holdersOf } from '../../../core/trace-files/paths.ts';

const COMPARED_BYTES = 64 << 10;

async function excerptOf({ source, size }: FileRef): Promise<string> {
  if (typeof source === 'string') return source;
  const starts = [0, Math.floor(size / 2), Math.max(0, size - COMPARED_BYTES)];
  const excerpt = new Blob(starts.map((start) => source.slice(start, start + COMPARED_BYTES)));
  return `${size}:${new Uint8Array(await excerpt.arrayBuffer()).join()}`;
}

/** A browser cannot read a file that has changed since it was chosen, so that one is replaced too. */
async function isSame(old: FileRef, added: FileRef): Promise<boolean> {
  const excerpt = await excerptOf(old).catch(() => undefined);
  return excerpt === undefined || excerpt === (await excerptOf(added).catch(() => undefined));
}

/** A picker gives no folders, so `fixed/traces.npy` and `random/traces.npy` both come as `traces.npy`. */
function freeFolder(files: FileRef[]): string {
  for (let name = 'B'; ; name = name.endsWith('Z') ? `${name}A` : nextLetter(name)) {
    if (!files.some(({ path }) => path.startsWith(`set ${name}/`))) return `set ${name}/`;
  }
}

const nextLetter = (name: string): string =>
  name.slice(0, -1) + String.fromCharCode(name.charCodeAt(name.length - 1) + 1);

/** The name of the file or Zarr folder that must be given again to repair the file at fault. */
export function replaceable(files: FileRef[], faulty: string): string {
  const holders = holdersOf(faulty);
  return files.find(({ path }) => holders.includes(path))?.path ?? faulty;
}

/** `faulty` is the path of the file that the open question is about. */
export async function withAdded(
  files: FileRef[],
  added: FileRef[],
  faulty: string | undefined,
): Promise<FileRef[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const target = faulty && replaceable(files, faulty);
  const sameName = added.filter(({ path }) => target && baseName(path) === baseName(target));
  const repaired =
    sameName.find(({ path }) => path === target) ??
    sameName.find(({ path }) => !path.includes('/'));
  const repairs = (file: FileRef): boolean =>
    file === repaired || (target !== undefined && file.path.startsWith(`${target}/`));
  const placed = added.map((file) => (file === repaired ? { ...file, path: target ?? '' } : file));
  const isRepair = added.map(repairs);
  const replaces: boolean[] = [];
  for (const [at, file] of placed.entries()) {
    const old = byPath.get(file.path);
    replaces.push(isRepair[at] || (old !== undefined && (await isSame(old, file))));
  }
  const clashes = placed.some(({ path }, at) => !replaces[at] && byPath.has(path));
  // Another folder of the same name stays whole, although its labels or metadata may be the same.
  const isOtherFolder = clashes && !isRepair.includes(true);
  const folder = clashes ? freeFolder(files) : '';
  for (const [at, file] of placed.entries()) {
    const stays = replaces[at] && !(isOtherFolder && file.path.includes('/'));
    const path = stays ? file.path : folder + file.path;
    byPath.set(path, { ...file, path });
  }
  return [...byPath.values()];
}
