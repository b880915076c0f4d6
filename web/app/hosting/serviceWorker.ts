/// <reference lib="webworker" />
/**
 * Keeps a whole copy of the site. A new release takes over once all its files are saved; an old one's
 * files stay until its last tab closes. Workbox's precache deletes them at once, under those tabs.
 */
import { PAGE, storeName, tabLock, versionIn } from '../../core/site/release.ts';
import type { Release, SavedCopy } from '../../core/site/release.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

const PARALLEL_DOWNLOADS = 3;
const SERVER_TIMEOUT_MS = 1500;

const { version, files } = RELEASE;
const { scope } = self.registration;
const STORE = storeName(scope);

/** A file is saved under its content's hash, so releases share what they have in common. */
const KEYS = new Map(
  Object.entries({ [PAGE]: version, ...files }).map(([path, hash]) => [
    path,
    new URL(`${path}?${encodeURIComponent(hash)}`, scope).href,
  ]),
);

async function download(path: string, cache: RequestCache): Promise<Response> {
  const integrity = files[path];
  const response = await fetch(scope + path, { cache, integrity, priority: 'low' });
  if (!response.ok) throw new Error(`${path} is missing.`);
  if (integrity) return response;
  // Some hosts inject text into the page, so its version is checked and not its hash. It is copied
  // into a new response, because a browser refuses a redirected one for a navigation.
  const html = await response.text();
  if (versionIn(html) !== version) throw new Error(`${path} is from another release.`);
  return new Response(html, response);
}

/** Carries on from wherever an earlier attempt stopped. */
async function saveMissing(): Promise<void> {
  const store = await caches.open(STORE);
  const present = new Set((await store.keys()).map(({ url }) => url));
  const queue = [...KEYS].filter(([, key]) => !present.has(key)).values();
  const drain = async (): Promise<void> => {
    for (const [path, key] of queue) {
      const response = await download(path, 'default').catch(() => download(path, 'reload'));
      await store.put(key, response);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
}

async function openTabs(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.map(({ name = '' }) => name).filter((name) => name.startsWith(tabLock(scope, '')));
}

async function dropOtherReleases(): Promise<void> {
  const store = await caches.open(STORE);
  const own = new Set(KEYS.values());
  const others = (await store.keys()).filter(({ url }) => !own.has(url));
  if ((await openTabs()).some((name) => name !== tabLock(scope, version))) return;
  // Files that this release does not know may belong to the one that is being installed.
  if (self.registration.installing ?? self.registration.waiting) return;
  await Promise.all(others.map((request) => store.delete(request)));
}

async function saved(path: string): Promise<Response | undefined> {
  const key = KEYS.get(path);
  // Another release's asset is known by its name, which has a hash of its own.
  const options = { cacheName: STORE, ignoreSearch: !key };
  return caches.match(key ?? scope + path, options).catch(() => undefined);
}

async function uninstall(): Promise<void> {
  await self.registration.unregister();
  if ((await openTabs()).length === 0) await caches.delete(STORE);
}

/** Undefined if the server is down. If another site is now at this address, the worker uninstalls itself. */
async function fetchPage(request: Request): Promise<Response | undefined> {
  const response = await fetch(request, { cache: 'no-cache' });
  if (response.status >= 500) return undefined;
  const isGone = response.ok
    ? !versionIn(await response.clone().text())
    : [404, 410].includes(response.status);
  if (isGone) await uninstall();
  return response;
}

/** The server's page if it comes in time, since a link may need a newer release; otherwise the saved one. */
async function pageResponse(event: FetchEvent): Promise<Response> {
  const answer = fetchPage(event.request).catch(() => undefined);
  event.waitUntil(answer);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS));
  return (
    (await Promise.race([answer, timeout])) ??
    (await saved(PAGE)) ??
    (await answer) ??
    fetch(event.request)
  );
}

/** Also repairs the copy, which the browser or another site of this origin may have emptied. */
async function report(to: MessagePort | undefined): Promise<void> {
  const whole = await saveMissing().then(
    () => true,
    () => false,
  );
  if (whole) await dropOtherReleases();
  to?.postMessage({ version, whole } satisfies SavedCopy);
}

self.addEventListener('install', (event) => {
  event.waitUntil(saveMissing().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => event.waitUntil(report(event.ports[0])));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, '');
  if (path === '' || path === PAGE) {
    if (request.mode === 'navigate') event.respondWith(pageResponse(event));
  } else if (KEYS.has(path) || path.startsWith('assets/')) {
    event.respondWith(saved(path).then((response) => response ?? fetch(request)));
  }
});
