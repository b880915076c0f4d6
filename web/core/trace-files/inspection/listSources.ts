/**
 * Lists the user's files as sources in natural order, expanding archives and grouping projects and
 * stores.
 */
import { readAt, TraceError } from '../bytes.ts';
import type { FileRef } from '../bytes.ts';
import { withProjects } from '../formats/chipWhisperer.ts';
import { withoutJournals } from '../formats/sqlite/journals.ts';
import { splitStores } from '../formats/zarr/stores.ts';
import { isZip, zipMemberBytes, zipMembers } from '../formats/zip.ts';
import type { ZipMember } from '../formats/zip.ts';
import { patternOf } from '../numbering.ts';
import { openBytes } from '../io/openBytes.ts';
import { baseName, isIgnoredFile, naturalOrder } from '../paths.ts';
import { sourceOf } from '../source.ts';
import type { Source } from '../source.ts';

/** With more files than this, only those named .zip are checked for being archives. */
const FEW_FILES = 8;

export function fileSource(file: FileRef): Source {
  const { path, size } = file;
  return sourceOf({ path, size, origins: [path], file, bytes: () => openBytes(file) });
}

/** Tells a NumPy .npz from a zipped folder of .npy files. */
function isNpz(file: FileRef, members: ZipMember[]): boolean {
  if (!members.every(({ path }) => /\.npy$/i.test(path))) return false;
  const patterns = new Set(members.map(({ path }) => patternOf(path)));
  return /\.npz$/i.test(file.path) || patterns.size === members.length;
}

async function sourcesIn(file: FileRef): Promise<Source[]> {
  const archive = await openBytes(file);
  try {
    if (!isZip(await readAt(archive, 0, 4))) return [fileSource(file)];
    const members = await zipMembers(archive);
    if (isNpz(file, members)) return [fileSource(file)];
    const inside = members.map((member) =>
      sourceOf({
        path: `${file.path}/${member.path}`,
        size: member.size,
        origins: [file.path],
        async bytes() {
          const own = await openBytes(file);
          return zipMemberBytes(own, member).finally(() => own.close());
        },
      }),
    );
    const { stores, rest } = splitStores(inside);
    return [...stores, ...rest];
  } catch (error) {
    // Opening the file reports the error again, at a point where the file can be skipped.
    if (error instanceof TraceError) return [fileSource(file)];
    throw error;
  } finally {
    await archive.close();
  }
}

export async function listSources(files: FileRef[]): Promise<Source[]> {
  // The same file may be given twice, as when a project brings a part that was also named.
  const distinct = new Map(
    files.map((file) => [typeof file.source === 'string' ? file.source : file, file]),
  );
  const wanted = [...distinct.values()].filter(
    ({ path }) => files.length === 1 || !isIgnoredFile(baseName(path)),
  );
  const { stores, rest } = splitStores(wanted.map(fileSource));
  const lists = [stores];
  for (const source of rest) {
    const mayBeArchive = rest.length <= FEW_FILES || /\.zip$/i.test(source.path);
    lists.push(mayBeArchive && source.file ? await sourcesIn(source.file) : [source]);
  }
  const sources = withoutJournals(lists.flat()).sort((a, b) => naturalOrder(a.path, b.path));
  const paths = new Set<string>();
  for (const { path } of sources) {
    if (paths.has(path)) throw new TraceError(`Two files are called ${path}. Rename one of them.`);
    paths.add(path);
  }
  return withProjects(sources);
}
