import type { ReactNode } from 'react';
import { formatNumber } from '../../../../core/text/numbers.ts';
import { hashesIn } from '../../../../core/trace-files/hashes.ts';
import type { ManifestFile } from '../../../../core/trace-files/manifest.ts';
import type { Chapter } from './captures.ts';
import type { Entry } from './entry.ts';
import { Head } from './Tables.tsx';

export interface FileRow extends Pick<ManifestFile, 'path' | 'size' | 'sha256'> {
  use: string;
}

function textOfUse({ role, count, class: side }: ManifestFile): string {
  if (role !== 'traces' && role !== 'labels') return 'not used';
  const kind = side === 'fixed' || side === 'random' ? `${side} ` : '';
  const noun = count === 1 ? role.slice(0, -1) : role;
  return `${count === undefined ? '' : formatNumber(count)} ${kind}${noun}`.trim();
}

export function fileRowsOf({ record: { manifest, capture }, inputs = [] }: Entry): FileRow[] {
  if (!manifest) return capture?.files.map(({ path, size }) => ({ path, size, use: '' })) ?? [];
  const inputPaths = new Set(inputs.map(({ path }) => path));
  const listed = new Set([...manifest.files, ...(manifest.others ?? [])].map(({ path }) => path));
  return [
    ...manifest.files.map((file) => ({ ...file, use: textOfUse(file) })),
    ...(manifest.others ?? []).map((file) => ({ ...file, use: 'part of the capture' })),
    ...inputs.flatMap((file) =>
      listed.has(file.path) ? [] : { ...file, sha256: undefined, use: '' },
    ),
  ].map(({ path, size, sha256, use }) => ({
    path,
    size,
    sha256,
    use: inputPaths.has(path) ? 'inputs' : use,
  }));
}

export function HashStatus({ chapter: { entry, hashFailure } }: { chapter: Chapter }): ReactNode {
  const { manifest, hashNote, mergedBy } = entry.record;
  if (hashesIn(manifest).length > 0) {
    // A merge has the hashes of only those parts that were run with them.
    const isPartial =
      mergedBy && manifest?.files.some(({ role, sha256 }) => role !== 'unused' && !sha256);
    const note = isPartial
      ? 'The partial results recorded only the hashes that are shown.'
      : hashNote;
    return note && <p>{note}</p>;
  }
  const cause = entry.open
    ? 'Hashing was cancelled.'
    : mergedBy
      ? 'The partial results were saved without --hash.'
      : 'They were no longer open when this report was written.';
  return (
    <p className="warning">
      <strong>The files were not hashed.</strong> {hashFailure ?? cause}
    </p>
  );
}

export function FileTable({ rows }: { rows: FileRow[] }): ReactNode {
  const isHashed = rows.some(({ sha256 }) => sha256);
  return (
    <table className="files">
      <Head
        titles={[
          isHashed ? 'File, in the order read, and its SHA-256' : 'File, in the order read',
          'Bytes',
          'Use',
        ]}
      />
      <tbody>
        {rows.map(({ path, size, use, sha256 }, index) => (
          <tr key={index}>
            <td>
              {path}
              {sha256 && <code>{sha256}</code>}
            </td>
            <td>{formatNumber(size)}</td>
            <td>{use}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
