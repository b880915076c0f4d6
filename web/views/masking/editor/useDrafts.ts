import { useSyncExternalStore } from 'react';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { Drafts } from './drafts.ts';
import type { DraftList } from './drafts.ts';

let opened: Drafts | undefined;

/** This browser's drafts. Storage is left alone until the editor first asks. */
export function browserDrafts(): Drafts {
  if (opened) return opened;
  const drafts = (opened = new Drafts(() => localStorage));
  drafts.migrate();
  window.addEventListener('storage', drafts.refresh);
  // A page that Back restores has missed its storage events.
  window.addEventListener('pageshow', drafts.refresh);
  warnBeforeUnload(() => drafts.list().drafts.some(({ isStored }) => !isStored));
  return drafts;
}

export function useDrafts(): DraftList {
  const { subscribe, list } = browserDrafts();
  return useSyncExternalStore(subscribe, list);
}
