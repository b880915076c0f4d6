/** Messages about a link that could not be opened as written. */
import { useSyncExternalStore } from 'react';
import { currentAddress, navigate } from './address.ts';

let notices: readonly string[] = [];
const listeners = new Set<() => void>();

function publish(next: readonly string[]): void {
  notices = next;
  for (const listener of listeners) listener();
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
  const list = new Intl.ListFormat('en').format(names.map((name) => `“${name}”`));
  showNotice(`This link has a damaged ${list}; the default is shown instead.`);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useNotices(): readonly string[] {
  return useSyncExternalStore(subscribe, () => notices);
}
