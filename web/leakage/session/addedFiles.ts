/** Adds files to a capture. None is lost: a new file replaces an old one only if it mends or equals it. */
import type { FileRef } from '../../traces/bytes.ts';
import { baseName } from '../../traces/paths.ts';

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

/** `faulty` is the path of the file that the open question is about. */
export async function withAdded(
  files: FileRef[],
  added: FileRef[],
  faulty: string | undefined,
): Promise<FileRef[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const namesakes = added.filter(({ path }) => faulty && baseName(path) === baseName(faulty));
  const mended =
    namesakes.find(({ path }) => path === faulty) ??
    namesakes.find(({ path }) => !path.includes('/'));
  const fresh: FileRef[] = [];
  for (const file of added) {
    const path = file === mended && faulty !== undefined ? faulty : file.path;
    const old = byPath.get(path);
    if (old && (file === mended || (await isSame(old, file)))) byPath.set(path, { ...file, path });
    else fresh.push(file);
  }
  const folder = fresh.some(({ path }) => byPath.has(path)) ? freeFolder(files) : '';
  return [...byPath.values(), ...fresh.map((file) => ({ ...file, path: folder + file.path }))];
}
