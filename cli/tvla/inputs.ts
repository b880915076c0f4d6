/** Whether the paths on the command line are traces or partial results, and which files to read. */
import { existsSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import { filesFromDisk } from '../../web/core/trace-files/node.ts';
import { suggestsDocument } from '../../web/core/trace-files/names.ts';
import { identityOf, redirected } from '../destinations.ts';
import { commandOf } from '../recordFile.ts';

/** A temporary file that a killed run leaves behind, and that a shell's `*` may match. */
const UNFINISHED = /\.(\d+|[\da-f]{8})\.tmp$/;
const JOB_LOG = /\.(out|err|log|[oe]\d+)$/i;

const isPartial = (path: string): boolean => commandOf(path) !== undefined;

/** A mistake such as `--save-partial *.npy` must not overwrite a capture. */
export function requireReplaceable(path: string): void {
  if (!existsSync(path)) return;
  const status = statSync(path);
  const { size } = status;
  if (status.isFile() && (size === 0 || isPartial(path))) return;
  throw new Error(`${path} exists and is not a partial result, so it is left as it is.`);
}

export interface SortedFiles {
  partials: FileRef[];
  others: FileRef[];
}

/** A run sorts its files twice, and each look opens the file. */
const kinds = new WeakMap<FileRef, keyof SortedFiles>();

/** Leaves out the file that this command's own text is redirected to, which may be in the folder. */
export function sortFiles(files: FileRef[]): SortedFiles {
  const own = redirected(1, 2);
  const isOwn = ({ path }: FileRef): boolean =>
    own.length > 0 && own.includes(identityOf(statSync(path, { bigint: true })));
  const sorted: SortedFiles = { partials: [], others: [] };
  for (const file of files) {
    if (!kinds.has(file) && !isOwn(file))
      kinds.set(file, isPartial(file.path) ? 'partials' : 'others');
    const kind = kinds.get(file);
    if (kind) sorted[kind].push(file);
  }
  return sorted;
}

/**
 * A folder of partial results may hold notes and logs too, and a capture's folder may hold partial
 * results. Any other file of a merge is kept, to be refused by name: it may be a damaged part.
 */
export async function findInputs(paths: string[]): Promise<{ files: FileRef[]; merge: boolean }> {
  const whole = paths.filter((path) => !UNFINISHED.test(path));
  if (whole.length === 0 && paths.length > 0)
    throw new Error(`${paths[0]} was left by a job that did not finish. Run that job again.`);
  const files = await filesFromDisk(whole);
  const { partials, others } = sortFiles(files);
  if (partials.length === 0) return { files, merge: false };

  const named = new Set(paths.map((path) => resolve(path)));
  const isNamed = ({ path }: FileRef): boolean => named.has(resolve(path));
  const extensions = new Set(partials.map(({ path }) => extname(path)));
  const mayBePart = ({ path }: FileRef): boolean => extensions.has(extname(path));
  const rest = others.filter(
    (file) => mayBePart(file) || !(suggestsDocument(file.path) || JOB_LOG.test(file.path)),
  );
  const merge = rest.length === 0 || partials.some(isNamed) || rest.every(mayBePart);
  return { files: merge ? [...partials, ...rest] : files, merge };
}
