import { readerOf } from './readers/index.ts';
import type { Moment } from './readers/index.ts';

/** One plain sentence on what a cycle does. */
export function sentence(moment: Moment): string {
  return `${readerOf(moment.design).clause(moment)}.`;
}
