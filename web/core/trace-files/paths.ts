/** Paths as `FileRef` writes them, with `/` between folders. */

/** Made at its first use, since that takes milliseconds. */
let byText: Intl.Collator['compare'] | undefined;
const stemOf = (path: string): string => path.replace(/\.[a-z]\w*$/i, '');

/** Compares `trace2` before `trace10`, and `trace.csv` before `trace (2).csv`. */
export function naturalOrder(a: string, b: string): number {
  byText ??= new Intl.Collator('en', { numeric: true }).compare;
  return byText(stemOf(a), stemOf(b)) || byText(a, b);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its closing slash, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The path, and each folder or archive that it is in. */
export function holdersOf(path: string): string[] {
  return path.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));
}

const IGNORED_FILES =
  /(^|\/)(\.(?!z(array|group|attrs)$)[^./][^/]*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|[^/]+\.\d+\.tmp)(\/|$)/i;

/**
 * Files that operating systems and tools leave in folders and archives. Zarr's dot files are kept.
 */
export function isIgnoredFile(path: string): boolean {
  return IGNORED_FILES.test(path);
}

export function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  }
  return folder;
}
