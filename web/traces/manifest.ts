/** What each of a capture's files is used for. It is plain data, which every result records. */
import { counted, formatNumber } from '../ui/numbers.ts';

export interface ManifestFile {
  path: string;
  size: number;
  role: 'traces' | 'labels' | 'unused';
  /** The traces or labels that are read from it. */
  count?: number;
  /** Absent while the classes are unknown. */
  class?: 'fixed' | 'random' | 'both';
}

export interface Manifest {
  /** Trace files come first, in the order that they are read. */
  files: ManifestFile[];
}

/** A line for each role and class, such as `['Fixed traces', '50 in a.csv to z.csv (50 files)']`. */
export function manifestSummary({ files }: Manifest): [title: string, text: string][] {
  const groups = new Map<string, ManifestFile[]>();
  for (const file of files) {
    const traces = { fixed: 'Fixed traces', random: 'Random traces', both: 'Trace files' };
    const title = { traces: traces[file.class ?? 'both'], labels: 'Labels', unused: 'Not used' };
    const group = groups.get(title[file.role]) ?? [];
    groups.set(title[file.role], group);
    group.push(file);
  }
  return Array.from(groups, ([title, group]) => {
    const count = group.reduce((sum, file) => sum + (file.count ?? 0), 0);
    const names =
      group.length <= 3
        ? group.map(({ path }) => path).join(', ')
        : `${group[0]?.path} to ${group.at(-1)?.path} (${counted(group.length, 'file')})`;
    return [title, count > 0 ? `${formatNumber(count)} in ${names}` : names];
  });
}
