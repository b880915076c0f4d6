/** Which of the user's files a result depends on, and where the manifest keeps their SHA-256. */
import type { HashedFile, Manifest } from './manifest.ts';
import { holdersOf } from './paths.ts';

type Named = Pick<HashedFile, 'path'>;

/** Leaves out the files that the manifest calls unused, and the archives and stores that hold only those. */
export function filesRead<File extends Named>(manifest: Manifest, given: readonly File[]): File[] {
  const roles = new Map(manifest.files.map(({ path, role }) => [path, role]));
  const isRead = new Map<string, boolean>();
  for (const [path, role] of roles) {
    for (const holder of holdersOf(path))
      isRead.set(holder, isRead.get(holder) === true || role !== 'unused');
  }
  const distinct = new Map(given.map((file) => [file.path, file]));
  return [...distinct.values()].filter(
    ({ path }) =>
      isRead.get(path) ?? !holdersOf(path).some((holder) => roles.get(holder) === 'unused'),
  );
}

/** A manifest calls a file unused if it gives neither traces nor classes, although it may give inputs. */
export function withoutInputs(manifest: Manifest, inputs: readonly Named[]): Manifest {
  const paths = new Set(inputs.map(({ path }) => path));
  const files = manifest.files.filter(({ role, path }) => role !== 'unused' || !paths.has(path));
  return { ...manifest, files };
}

/** For finding what is read: the files of inputs count as labels do. */
export function withInputsRead(
  manifest: Manifest,
  inputs: readonly (Named & { size: number })[],
): Manifest {
  const { files } = withoutInputs(manifest, inputs);
  const listed = new Set(files.map(({ path }) => path));
  const more = inputs.flatMap(({ path, size }) =>
    listed.has(path) ? [] : { path, size, role: 'labels' as const },
  );
  return { ...manifest, files: [...files, ...more] };
}

export function withHashes(manifest: Manifest, hashed: readonly HashedFile[]): Manifest {
  const hashes = new Map(hashed.map(({ path, sha256 }) => [path, sha256]));
  const listed = new Set(manifest.files.map(({ path }) => path));
  const others = hashed.filter(({ path }) => !listed.has(path));
  return {
    ...manifest,
    files: manifest.files.map((file) =>
      hashes.has(file.path) ? { ...file, sha256: hashes.get(file.path) } : file,
    ),
    ...(others.length > 0 && { others }),
  };
}

export function hashesIn(manifest: Manifest | undefined): HashedFile[] {
  const { files = [], others = [] } = manifest ?? {};
  return [
    ...files.flatMap(({ path, size, sha256 }) => (sha256 ? { path, size, sha256 } : [])),
    ...others,
  ];
}
