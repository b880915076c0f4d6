/** The page's address as its state: `#/path?name=value`. */
import { useSyncExternalStore } from 'react';
import { Changes } from './changes.ts';

/** The version of the link format. A link without one is version 1. */
export const LINK_VERSION = '1';

export type Query = Readonly<Record<string, string>>;

export interface Address {
  path: string;
  query: Query;
}

export function parseAddress(hash: string): Address {
  const [, path = '', search = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return {
    path: `/${path.replace(/^\/+|\/+$/g, '')}`,
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

export function formatAddress({ path, query }: Address): string {
  const entries = Object.entries(query).filter(([name]) => name !== 'v');
  if (entries.length === 0) return `#${path}`;
  const search = new URLSearchParams([['v', LINK_VERSION], ...entries]).toString();
  return `#${path}?${search.replaceAll('%2C', ',')}`;
}

// Browsers drop or refuse rapid history updates, and playback makes one every frame. So the state
// changes at once, and the address bar follows within an allowance that refills with time.
const WRITE_BURST = 15;
const WRITE_INTERVAL_MS = 400;

let current: Address | undefined;
let allowanceSpentUntil = 0;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;
const changes = new Changes();

export function currentAddress(): Address {
  if (!current) {
    current = parseAddress(location.hash);
    window.addEventListener('popstate', () => {
      cancelWrite();
      publish(parseAddress(location.hash));
    });
    // Before a link is followed or the address is copied.
    window.addEventListener('click', flushAddress, { capture: true });
    window.addEventListener('blur', flushAddress);
  }
  return current;
}

function publish(address: Address): void {
  current = address;
  changes.announce();
}

function cancelWrite(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
}

function write(): void {
  cancelWrite();
  allowanceSpentUntil = Math.max(allowanceSpentUntil, performance.now()) + WRITE_INTERVAL_MS;
  history.replaceState(null, '', formatAddress(currentAddress()));
}

function flushAddress(): void {
  if (pendingWrite !== undefined) write();
}

/** `push` makes a step that Back undoes; `replace` is for a moving cursor. */
export function navigate(address: Address, mode: 'push' | 'replace' = 'push'): void {
  if (mode === 'push') {
    flushAddress();
    history.pushState(null, '', formatAddress(address));
  }
  publish(address);
  if (mode === 'push') return;
  if (allowanceSpentUntil - performance.now() < WRITE_BURST * WRITE_INTERVAL_MS) write();
  else pendingWrite ??= setTimeout(write, WRITE_INTERVAL_MS);
}

/** Renders again only when the part selected changes, so select a string or a boolean if you can. */
export function useAddress<T>(select: (address: Address) => T): T {
  return useSyncExternalStore(changes.subscribe, () => select(currentAddress()));
}

const DISPLAY_PARAMS = ['present', 'theme', 'embed'];
/** What follows the user from view to view. */
const SHARED_PARAMS = [
  'key',
  'nonce',
  'counter',
  'text',
  'hex',
  'zeros',
  'lesson',
  ...DISPLAY_PARAMS,
];

function only(names: readonly string[], query: Query): Query {
  return Object.fromEntries(Object.entries(query).filter(([name]) => names.includes(name)));
}

export function displayQuery(query: Query): Query {
  return only(DISPLAY_PARAMS, query);
}

export function sharedQuery(query: Query): Query {
  return only(SHARED_PARAMS, query);
}

/** Makes `href`s that keep the user's inputs and display settings, and any lesson unless they lead to the list. */
export function useLinks(): (path: string, query?: Query) => string {
  const shared = useAddress(({ query }) => JSON.stringify(sharedQuery(query)));
  return (path, query) => {
    const { lesson, ...kept } = JSON.parse(shared) as Query;
    const inLesson = lesson !== undefined && !path.startsWith('/lessons');
    return formatAddress({ path, query: { ...kept, ...(inLesson && { lesson }), ...query } });
  };
}
