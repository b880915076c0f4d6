/** Expands the paths on a command line into files. Node only. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { normalize, resolve, sep } from 'node:path';
import { TraceError } from './bytes.ts';
import type { FileRef } from './bytes.ts';
import { decodeText } from './decodeText.ts';
import {
  mayBeIndex,
  parseIndex,
  placesOfSegment,
  SEGMENT_FIELDS,
} from './formats/chipWhispererIndex.ts';
import { JOURNAL_ENDINGS } from './formats/sqlite/journals.ts';
import { unreadable } from './messages.ts';
import { folderOf, isIgnoredFile, naturalOrder } from './paths.ts';

function partsOfProject(path: string): string[] {
  const index = parseIndex(decodeText(readFileSync(path)));
  if (!index) return [];
  const folder = folderOf(path);
  const choices =
    index.kind === 'project'
      ? index.segments.map(placesOfSegment)
      : ['traces', ...SEGMENT_FIELDS].map((name) => [`${index.prefix}${name}.npy`]);
  return choices.flatMap((places) => places.map((place) => folder + place).find(existsSync) ?? []);
}

/**
 * Folders are expanded in natural order. A ChipWhisperer .cwp or .cfg brings its parts, and a
 * database its journal.
 */
export function filesFromDisk(paths: string[]): Promise<FileRef[]> {
  const files = new Map<string, FileRef>();
  const folders = new Set<string>();

  function addFolder(path: string): void {
    // Links can lead back to a folder above.
    const real = realpathSync(path);
    if (folders.has(real)) return;
    folders.add(real);
    for (const name of readdirSync(path).sort(naturalOrder)) {
      if (!isIgnoredFile(name)) add(`${path}/${name}`);
    }
  }

  function add(given: string, isNamed = false): void {
    const path = normalize(given).replaceAll(sep, '/');
    const source = resolve(path);
    if (files.has(source)) return;
    try {
      const status = statSync(path, { throwIfNoEntry: false });
      if (!status) throw new TraceError(`${path} does not exist.`);
      if (status.isDirectory()) {
        addFolder(path);
        return;
      }
      if (!status.isFile()) {
        throw new TraceError(`${path} is a pipe or a device. Save its contents to a file first.`);
      }
      files.set(source, { path, size: status.size, source });
      if (mayBeIndex(path, status.size)) partsOfProject(path).forEach((part) => add(part));
      if (isNamed)
        JOURNAL_ENDINGS.map((ending) => path + ending)
          .filter(existsSync)
          .forEach((each) => add(each));
    } catch (error) {
      throw unreadable(path, error);
    }
  }

  return new Promise((done) => {
    paths.forEach((path) => add(path, true));
    if (paths.length > 0 && files.size === 0) {
      throw new TraceError(`There are no files in ${paths.join(', ')}.`);
    }
    done([...files.values()]);
  });
}
