/** What each of a capture's files is used for. It is plain data, which every result records. */
import { counted } from '../text/numbers.ts';
import { groupedBy } from './numbering.ts';

export interface ManifestFile {
  path: string;
  size: number;
  /** A file is `undecided` only while a question is open: it may be traces. */
  role: 'traces' | 'labels' | 'unused' | 'undecided';
  /** The traces or labels that are read from it. */
  count?: number;
  /** Absent while the classes are unknown. */
  class?: 'fixed' | 'random' | 'both';
  /** Whether the open question is about an error in this file. */
  faulty?: true;
  /** In hex, once the file has been hashed. Only a file on disk that is read has one. */
  sha256?: string;
}

export interface HashedFile {
  path: string;
  size: number;
  sha256: string;
}

export interface Manifest {
  /** Trace files come first, in the order that they are read. */
  files: ManifestFile[];
  /** The format, and which of each file's numbers are a trace. */
  layout?: string;
  /** Once hashed, the other files that are read: archives, the parts of projects and stores, and inputs. */
  others?: HashedFile[];
}

export const mayBeTraces = ({ role }: ManifestFile): boolean =>
  role === 'traces' || role === 'undecided';

function titleOf(file: ManifestFile): string {
  if (file.role === 'labels') return 'Labels';
  if (file.role !== 'traces') return 'Not used';
  return { fixed: 'Fixed traces', random: 'Random traces', both: 'Trace files' }[
    file.class ?? 'both'
  ];
}

/** A line for each role and class, such as `['Fixed traces', '50 traces in a.npy, b.npy']`. */
export function manifestSummary({ files, layout }: Manifest): [title: string, text: string][] {
  const rows = Array.from(groupedBy(files, titleOf), ([title, group]): [string, string] => {
    const count = group.reduce((sum, file) => sum + (file.count ?? 0), 0);
    const names =
      group.length <= 3
        ? group.map(({ path }) => path).join(', ')
        : `${counted(group.length, 'file')}, from ${group[0]?.path} to ${group.at(-1)?.path}`;
    return [
      title,
      count > 0 ? `${counted(count, title === 'Labels' ? 'label' : 'trace')} in ${names}` : names,
    ];
  });
  return layout === undefined ? rows : [...rows, ['Read as', layout]];
}
