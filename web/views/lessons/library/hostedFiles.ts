/** Fetches from the folder of lessons beside this site, and keeps a copy of each file for offline use. */
import { LESSON_FOLDER, LESSON_INDEX } from '../../../core/site/release.ts';

const CACHE = 'chacha-lab-hosted-lessons';
const SERVER_TIMEOUT_MS = 1500;

/** There are no caches over plain http, or where storage is blocked. */
async function inCaches<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

async function fromServer(url: URL, hasCopy: boolean): Promise<Blob | undefined> {
  const response = await fetch(url, { cache: 'no-cache', mode: 'same-origin' });
  // Some hosts answer for a missing file with a 403, or with a page.
  const isPage = /^text\/html/.test(response.headers.get('content-type') ?? '');
  if ([403, 404, 410].includes(response.status) || (response.ok && isPage)) {
    if (hasCopy) await inCaches(async () => (await caches.open(CACHE)).delete(url));
    return undefined;
  }
  if (!response.ok) throw new Error(`The server answered with the error ${response.status}.`);
  const content = await response.blob();
  await inCaches(async () => (await caches.open(CACHE)).put(url, new Response(content)));
  return content;
}

/** Undefined if the server has no such file. If the server is down or slow, it is the last copy seen. */
export async function hostedFile(name: string): Promise<Blob | undefined> {
  const url = new URL(LESSON_FOLDER + encodeURIComponent(name), location.href);
  const copy = await inCaches(async () => (await caches.match(url, { cacheName: CACHE }))?.blob());
  const fresh = fromServer(url, copy !== undefined);
  if (!copy) return fresh;
  const late = new Promise<Blob>((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

export function hostedIndex(): Promise<Blob | undefined> {
  return hostedFile(LESSON_INDEX);
}
