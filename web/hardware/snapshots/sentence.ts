import { readerOf } from '../families/readers.ts';
import type { Snapshot } from '../families/readers.ts';

/** One plain sentence on what a cycle does. */
export function sentence(snapshot: Snapshot): string {
  return `${readerOf(snapshot.design).clause(snapshot)}.`;
}
