/**
 * Browsers limit how often the address may change, so it follows fast typing a moment late. The tab
 * notes the text that it lacks, for a reload or a Back that comes within that moment.
 */
import { parseAddress } from '../../../ui/address.ts';
import type { Opened } from './editing.ts';

const keyOf = (draft: string): string => `chacha-lab.last-keys.v1.${draft}`;

export function noteLastKeys({ draft, source }: Opened): void {
  const written = parseAddress(location.hash).query.source ?? '';
  try {
    sessionStorage.removeItem(keyOf(draft));
    if (written !== source) sessionStorage.setItem(keyOf(draft), JSON.stringify([written, source]));
  } catch {
    // With storage blocked the draft is refused too, and the browser asks before a reload.
  }
}

/** The text as it was last typed, if `source` is what the address had then. */
export function withLastKeys({ draft, source }: Opened): string {
  try {
    const [written, typed] = JSON.parse(sessionStorage.getItem(keyOf(draft)) ?? '[]') as unknown[];
    return written === source && typeof typed === 'string' ? typed : source;
  } catch {
    return source;
  }
}
