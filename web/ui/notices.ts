/** Messages about a link that could not be opened as written. */
import { useSyncExternalStore } from 'react';
import { currentAddress, navigate } from './address.ts';
import { Changes } from './changes.ts';
import { listed } from '../core/text/listed.ts';

let notices: readonly string[] = [];
const changes = new Changes();

function publish(next: readonly string[]): void {
  notices = next;
  changes.announce();
}

export function showNotice(text: string): void {
  if (!notices.includes(text)) publish([...notices, text]);
}

export function dismissNotices(): void {
  publish([]);
}

/** Drops the named parameters from the address, and says so. */
export function reportDamage(names: readonly string[]): void {
  if (names.length === 0) return;
  const { path, query } = currentAddress();
  const intact = Object.entries(query).filter(([name]) => !names.includes(name));
  navigate({ path, query: Object.fromEntries(intact) }, 'replace');
  const list = listed(names.map((name) => `“${name}”`));
  showNotice(`This link has a damaged ${list}; the default is shown instead.`);
}

export function useNotices(): readonly string[] {
  return useSyncExternalStore(changes.subscribe, () => notices);
}
