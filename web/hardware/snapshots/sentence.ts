import { readerOf } from '../families/readers.ts';
import type { Moment } from '../families/readers.ts';

/** One plain sentence on what a cycle does. */
export function sentence(moment: Moment): string {
  return `${readerOf(moment.design).clause(moment)}.`;
}
