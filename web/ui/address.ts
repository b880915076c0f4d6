/**
 * The page's address as its state: `#/path?name=value`. Views see typed keys and messages as
 * parameters like any other, but the browser sees only `omitted=NAMES&ref=TOKEN` in their place.
 */
import { useSyncExternalStore } from 'react';
import { Changes } from './changes.ts';
import { keepInHistory, tokenFor, valuesOf } from './privateValues.ts';
import { isPrivate, lacking } from './privateParams.ts';
import type { PrivateName } from './privateParams.ts';
import type { Query } from './query.ts';
import { withTabChoices } from './tabChoices.ts';

/** The version of the link format. A link without one is version 1. */
export const LINK_VERSION = '1';

export type { Query };

export interface Address {
  path: string;
  query: Query;
}

function only(isKept: (name: string) => boolean, query: Query): Query {
  return Object.fromEntries(Object.entries(query).filter(([name]) => isKept(name)));
}

/** `omitted` and `example` list only the values that are still lacking, of those that `applies` to. */
function withLists(query: Query, applies: (name: string) => boolean = () => true): Query {
  const { omitted, example, ...rest } = query;
  const lists = Object.entries({ omitted, example })
    .map(([list, names]) => [list, lacking(names, rest).filter(applies).join()] as const)
    .filter(([, names]) => names);
  return { ...rest, ...Object.fromEntries(lists) };
}

function splitHash(hash: string): Address {
  const [, path = '', search = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return {
    path: `/${path.replace(/^\/+|\/+$/g, '')}`,
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

/** Restores the private values that this tab holds for the address. Any others stay named in `omitted`. */
export function parseAddress(hash: string): Address {
  const { path, query } = splitHash(hash);
  const { ref, ...given } = query;
  const wanted: string[] = lacking(given.omitted, given);
  const held = ref ? only((name) => wanted.includes(name), valuesOf(ref)) : {};
  return { path, query: withLists({ ...given, ...held }) };
}

/** With every typed value in it. Only for a link that the user asks to copy. */
export function formatFullLink({ path, query }: Address): string {
  const entries = Object.entries(query).filter(([name]) => name !== 'v');
  if (entries.length === 0) return `#${path}`;
  const search = new URLSearchParams([['v', LINK_VERSION], ...entries]).toString();
  return `#${path}?${search.replaceAll('%2C', ',')}`;
}

/** The whole URL, as `formatFullLink` writes it. */
export function fullUrl(address: Address): string {
  return new URL(formatFullLink(address), location.href).href;
}

const publicValues = new Set<string>();

/** Values that the site itself publishes, as a lesson does, stay in the address. */
export function declarePublic(links: readonly string[]): void {
  const before = current && formatAddress(current);
  for (const link of links)
    for (const pair of Object.entries(splitHash(link).query)) publicValues.add(pair.join('='));
  if (current && formatAddress(current) !== before) write();
}

/** The parameters that `formatAddress` leaves out. */
export function typedNames({ path, query }: Address): PrivateName[] {
  return Object.keys(query)
    .filter((name) => isPrivate(name, path))
    .filter((name) => query[name] !== '' && !publicValues.has(`${name}=${query[name]}`));
}

function withoutTyped(address: Address): Address {
  const typed: string[] = typedNames(address);
  if (typed.length === 0) return address;
  const { path, query } = address;
  const omitted = [...typed, ...lacking(query.omitted, query)].join();
  const ref = tokenFor(only((name) => typed.includes(name), query));
  return { path, query: { ...only((name) => !typed.includes(name), query), omitted, ref } };
}

/** For the address bar and every `href`. */
export function formatAddress(address: Address): string {
  return formatFullLink(withoutTyped(address));
}

// Browsers drop or refuse rapid history updates, and playback makes one every frame. So the state
// changes at once, and the address bar follows within an allowance that refills with time.
const WRITE_BURST = 15;
const WRITE_INTERVAL_MS = 400;
/** A write costs about as much as drawing a frame, so a moving cursor's frame comes first. */
const SCRUBBING_WRITE_DELAY_MS = 50;
/** Pausing, a click and leaving the page all write at once. */
const PLAYING_WRITE_INTERVAL_MS = 3000;

let current: Address | undefined;
let allowanceSpentUntil = 0;
/** While it is set, no write is made at once. */
let writeDelayMs: number | undefined;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;
const changes = new Changes();

/** The `history.state` of every entry that the page has shown. A newly opened link has none. */
const SEEN = 'seen';

function record(address: Address, mode: 'push' | 'replace'): void {
  const shown = withoutTyped(address);
  keepInHistory(shown.query.ref, mode);
  history[`${mode}State`](SEEN, '', formatFullLink(shown));
}

/** Reads the entry that the browser has opened, and takes any typed values out of it. */
function readOpenedEntry(): Address {
  const { path, query } = parseAddress(location.hash);
  const address = { path, query: withTabChoices(query, history.state === SEEN) };
  const written = splitHash(location.hash);
  keepInHistory(written.query.ref, 'push');
  if (address.query !== query || typedNames(written).length > 0) record(address, 'replace');
  else if (history.state !== SEEN) history.replaceState(SEEN, '');
  return address;
}

export function currentAddress(): Address {
  if (!current) {
    current = readOpenedEntry();
    window.addEventListener('popstate', () => {
      cancelWrite();
      publish(readOpenedEntry());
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
  record(currentAddress(), 'replace');
}

function flushAddress(): void {
  if (pendingWrite !== undefined) write();
}

/** For playback. The function that it returns ends that, and brings the address bar up to date. */
export function slowAddressBar(): () => void {
  writeDelayMs = PLAYING_WRITE_INTERVAL_MS;
  return () => {
    writeDelayMs = undefined;
    flushAddress();
  };
}

/** For a slider's move. The address bar follows once the frame has been drawn. */
export function whileScrubbing(move: () => void): void {
  const before = writeDelayMs;
  writeDelayMs = SCRUBBING_WRITE_DELAY_MS;
  move();
  writeDelayMs = before;
}

/** `push` makes a step that Back undoes; `replace` is for a moving cursor. */
export function navigate({ path, query }: Address, mode: 'push' | 'replace' = 'push'): void {
  const address = { path, query: withLists(query) };
  if (mode === 'push') {
    flushAddress();
    record(address, 'push');
  }
  publish(address);
  if (mode === 'push') return;
  const isAllowed = allowanceSpentUntil - performance.now() < WRITE_BURST * WRITE_INTERVAL_MS;
  const delayMs = Math.max(writeDelayMs ?? 0, isAllowed ? 0 : WRITE_INTERVAL_MS);
  if (delayMs === 0) write();
  else pendingWrite ??= setTimeout(write, delayMs);
}

/** Renders again only when the part selected changes, so select a string or a boolean if you can. */
export function useAddress<T>(select: (address: Address) => T): T {
  return useSyncExternalStore(changes.subscribe, () => select(currentAddress()));
}

const DISPLAY_PARAMS = ['present', 'theme', 'embed'];
/** The parameters that are kept when the user opens another view. */
const SHARED_PARAMS = [
  'key',
  'nonce',
  'keys',
  'nonces',
  'counter',
  'text',
  'hex',
  'zeros',
  'omitted',
  'example',
  'lesson',
  ...DISPLAY_PARAMS,
];

export function displayQuery(query: Query): Query {
  return only((name) => DISPLAY_PARAMS.includes(name), query);
}

export function sharedQuery(query: Query): Query {
  const isShared = (name: string): boolean => SHARED_PARAMS.includes(name);
  return withLists(only(isShared, query), isShared);
}

let lastShared: { query: Query; text: string } | undefined;

/** Every link on the page asks for it at each step of playback. */
function sharedText({ query }: Address): string {
  if (lastShared?.query !== query) lastShared = { query, text: JSON.stringify(sharedQuery(query)) };
  return lastShared.text;
}

/** Makes `href`s that keep the user's inputs and display settings, and any lesson unless they lead to a list of lessons. */
export function useLinks(): (path: string, query?: Query) => string {
  const shared = useAddress(sharedText);
  return (path, query) => {
    const { lesson, ...kept } = JSON.parse(shared) as Query;
    const inLesson = lesson !== undefined && !/^\/(lessons|write|homework)/.test(path);
    return formatAddress({ path, query: { ...kept, ...(inLesson && { lesson }), ...query } });
  };
}
