/** Messages about a link that could not be opened as written. */
import { currentAddress, navigate } from './address.ts';
import { listed } from '../core/text/listed.ts';
import { Store, useStore } from './store.ts';

const notices = new Store<readonly string[]>([]);

export function showNotice(text: string): void {
  if (!notices.get().includes(text)) notices.set([...notices.get(), text]);
}

export function dismissNotices(): void {
  notices.set([]);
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
  return useStore(notices);
}
