/** Every gadget that was typed in this browser, newest first. A link holds only one. */
import { showNotice } from '../../ui/notices.ts';

/** A JSON list of texts. Another format takes another key, and leaves this one alone. */
const KEY = 'chacha-lab.gadgets.v1';

export function readDrafts(): string[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(stored) ? stored.filter((text) => typeof text === 'string') : [];
  } catch {
    return [];
  }
}

/** Keeps `text` in place of `earlier`. The list is read afresh, since another tab may have added to it. */
export function replaceDraft(earlier: string | undefined, text?: string): void {
  const others = readDrafts().filter((draft) => draft !== earlier && draft !== text);
  try {
    localStorage.setItem(KEY, JSON.stringify(text?.trim() ? [text, ...others] : others));
  } catch {
    showNotice('This browser will not store your gadget. Keep its link, or save it as a file.');
  }
}
