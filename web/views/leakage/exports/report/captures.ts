/** Gathers a report's results by the capture that each was made from. */
import { filesOf } from '../../../../core/trace-files/captureRecord.ts';
import { hashesIn } from '../../../../core/trace-files/hashes.ts';
import type { Entry, Recorded, Section } from './entry.ts';
import type { Picture } from './pictures.tsx';

export interface Chapter extends Omit<Section, 'figures'> {
  /** From 1. */
  number: number;
  entry: Entry;
  pictures: Picture[];
  /** Why its files could not be hashed. */
  hashFailure: string | undefined;
}

/** What tells one capture's trace files from another's. */
function marksOf({ record: { manifest, capture, clocked } }: Recorded): {
  shape: string;
  hashes: string;
  times: string;
} {
  const traces = manifest?.files.filter(({ role }) => role === 'traces') ?? [];
  const holds = ({ path }: { path: string }): boolean =>
    traces.length < 100 &&
    traces.some((file) => file.path.startsWith(`${path}/`) || path.startsWith(`${file.path}/`));
  const paths = new Set(traces.map(({ path }) => path));
  const own = <File extends { path: string }>(files: File[]): File[] => {
    const direct = files.filter(({ path }) => paths.has(path));
    return direct.length > 0 ? direct : files.filter(holds);
  };
  const times = own(capture ? filesOf(capture) : []).flatMap(({ modified }) => modified ?? []);
  return {
    shape: JSON.stringify([[...paths], manifest?.layout, capture?.traces, capture?.samples]),
    hashes: own(hashesIn(manifest))
      .map(({ sha256 }) => sha256)
      .join(),
    // A sample's files get a new time whenever they are fetched.
    times: clocked ? 'sample' : times.join(),
  };
}

/**
 * Names and sizes often repeat between captures, so the hashes or the times of last change must
 * agree too. Without either, a result stands alone.
 */
export function isSameCapture(one: Recorded, other: Recorded): boolean {
  if (one.id === other.id) return true;
  const [a, b] = [marksOf(one), marksOf(other)];
  if (a.shape !== b.shape) return false;
  return a.hashes && b.hashes ? a.hashes === b.hashes : a.times !== '' && a.times === b.times;
}

export function byCapture(chapters: Chapter[]): Chapter[][] {
  const groups: Chapter[][] = [];
  for (const chapter of chapters) {
    const own = groups.find((group) =>
      group.every(({ entry }) => isSameCapture(entry, chapter.entry)),
    );
    if (own) own.push(chapter);
    else groups.push([chapter]);
  }
  return groups;
}
