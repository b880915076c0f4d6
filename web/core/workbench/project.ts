/** A project is a folder of text files, one of which is its bench file. */
import { decodeText } from '../trace-files/decodeText.ts';
import type { Files } from '../elaboration/yosys.ts';

export const BENCH_FILE = 'bench.yaml';
export const MOST_FILES = 2000;
export const MOST_BYTES = 32 * 2 ** 20;
export const SIZE_LIMIT = 'A project may have up to 2,000 files, and 32 MiB of text.';

export interface ProjectFiles {
  /** The path of the bench file. */
  bench: string;
  files: Files;
}

export function fileText(files: Files, path: string): string | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/** With the line ends that the editor uses. */
export function sourceText(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, '\n');
}

export function changedPaths(before: Files, after: Files): string[] {
  const paths = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...paths].filter((path) => fileText(before, path) !== fileText(after, path));
}
