/** What a design is called in sentences, lists and labels. */
import type { Design } from './design.ts';

type Titled = Pick<Design, 'id' | 'title'>;

export function titleWithId({ title, id }: Titled): string {
  return `${title} (${id})`;
}

/** In a list to choose from. */
export function optionTitle({ title, id }: Titled): string {
  return `${title} · ${id}`;
}

/** Without the remark in brackets that a reduced design's title ends with. */
export function briefTitle({ title }: Titled): string {
  return title.replace(/ \(.*\)$/, '');
}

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

/** Within a sentence, beside a figure that may label it by its id. */
export function nameWithId(design: Titled): string {
  return design.title === design.id ? design.id : `“${briefTitle(design)}” (${design.id})`;
}
