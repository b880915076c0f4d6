/** Gathers a report's results by the capture that each was made from. */
import { filesOf } from '../../../../core/trace-files/captureRecord.ts';
import { hashesIn } from '../../../../core/trace-files/hashes.ts';
import { groupedBy } from '../../../../core/trace-files/numbering.ts';
import type { Entry, Section } from './entry.ts';
import type { Picture } from './pictures.tsx';

export interface Chapter extends Omit<Section, 'figures'> {
  /** From 1. */
  number: number;
  entry: Entry;
  pictures: Picture[];
  /** Why its files could not be hashed. */
  hashFailure: string | undefined;
}

/**
 * Names and sizes often repeat between captures, so the hashes or the times of last change must
 * agree too. Without either, a result stands alone.
 */
function captureKey({ entry: { id, record }, size }: Chapter): string {
  const { manifest, capture } = record;
  const traces = manifest?.files.filter(({ role }) => role === 'traces') ?? [];
  const holds = ({ path }: { path: string }): boolean =>
    traces.length < 100 &&
    traces.some((file) => file.path.startsWith(`${path}/`) || path.startsWith(`${file.path}/`));
  const paths = new Set(traces.map(({ path }) => path));
  const own = <File extends { path: string }>(files: File[]): File[] => {
    const direct = files.filter(({ path }) => paths.has(path));
    return direct.length > 0 ? direct : files.filter(holds);
  };
  const hashes = own(hashesIn(manifest)).map(({ sha256 }) => sha256);
  const marks =
    hashes.length > 0
      ? hashes
      : own(capture ? filesOf(capture) : []).flatMap(({ modified }) => modified ?? []);
  if (marks.length === 0) return id;
  return JSON.stringify([marks, [...paths], manifest?.layout, size.traces, size.samples]);
}

export function byCapture(chapters: Chapter[]): Chapter[][] {
  return [...groupedBy(chapters, captureKey).values()];
}
