/** What a design is called where room is short. */
import type { Design } from '../core/design.ts';

/** A longer title fits neither a label nor a sentence. */
const LONGEST_TITLE = 27;

export function hasShortTitle({ title }: Design): boolean {
  return title.length <= LONGEST_TITLE;
}

export function labelOf(design: Design): string {
  return hasShortTitle(design) ? design.title : design.id;
}

/** Within a sentence, where a title's comma needs quotation marks. */
export function nameOf(design: Design): string {
  return hasShortTitle(design) ? `“${design.title}”` : design.id;
}
