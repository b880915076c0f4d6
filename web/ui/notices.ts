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
export function reportDamage(
  names: readonly string[],
  explain?: (name: string) => string | undefined,
): void {
  if (names.length === 0) return;
  const { path, query } = currentAddress();
  const intact = Object.entries(query).filter(([name]) => !names.includes(name));
  navigate({ path, query: Object.fromEntries(intact) }, 'replace');
  const unexplained: string[] = [];
  for (const name of names) {
    const reason = explain?.(name);
    if (reason) showNotice(reason);
    else unexplained.push(`“${name}”`);
  }
  if (unexplained.length === 0) return;
  const list = listed(unexplained);
  showNotice(`This link has a damaged ${list}; the default is shown instead.`);
}

export function useNotices(): readonly string[] {
  return useStore(notices);
}
