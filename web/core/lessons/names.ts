/** How addresses name a lesson that is not built in: by one of these prefixes, and then its id or its data. */
export const DRAFT_PREFIX = 'draft_';
/** A draft that is shown beside its editor. */
export const PREVIEW_PREFIX = 'edit_';
export const SHARED_PREFIX = 'shared_';

/** Whether a link for another browser must contain the whole lesson. */
export function isSentWhole(name: string): boolean {
  return [DRAFT_PREFIX, PREVIEW_PREFIX, SHARED_PREFIX].some((prefix) => name.startsWith(prefix));
}
