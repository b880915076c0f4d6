/** Paths within a project. They use forward slashes, and those on a disk may start with `..` or `/`. */
import { baseName, folderOf } from '../trace-files/paths.ts';

/** `folder` is empty, or ends with a slash. `path` may be written as on Windows. */
export function resolvePath(folder: string, path: string): string {
  const given = path.replaceAll('\\', '/');
  const joined = given.startsWith('/') ? given : folder + given;
  const parts: string[] = [];
  for (const part of joined.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (joined.startsWith('/') ? '/' : '') + parts.join('/');
}

/** Gives each path a name that Yosys, make and Tcl all take as one word, and no two the same. */
export class PlainNames {
  readonly #byPath = new Map<string, string>();
  readonly #taken = new Set<string>();

  of(path: string): string {
    const known = this.#byPath.get(path);
    if (known !== undefined) return known;
    const plain = path
      .split('/')
      .filter((part) => part !== '' && part !== '..')
      .map((part) => part.replace(/[^\w.-]|^[.-]|\.(?=\.)/g, '_'))
      .join('/');
    let name = plain;
    // In lower case, since some disks do not tell the cases apart.
    for (let copy = 2; this.#taken.has(name.toLowerCase()); copy++)
      name = `${folderOf(plain)}${copy}_${baseName(plain)}`;
    this.#byPath.set(path, name);
    this.#taken.add(name.toLowerCase());
    return name;
  }

  /** The project's path for each plain name. */
  get paths(): Record<string, string> {
    return Object.fromEntries([...this.#byPath].map(([path, name]) => [name, path]));
  }
}
