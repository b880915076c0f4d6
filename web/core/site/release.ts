/** What the build, the page and the service worker agree on. */

export const PAGE = 'index.html';
export const SERVICE_WORKER = 'sw.js';

/** The name of the meta tag that holds a built page's version. */
export const VERSION_META = 'chacha-lab-version';

export interface Release {
  /** A hash of every file. */
  version: string;
  /** Each file's subresource integrity, by its path. The page is not among them. */
  files: Record<string, string>;
}

/** The service worker's answer to any message. */
export interface SavedCopy {
  version: string;
  whole: boolean;
}

/** Undefined if the page is not ChaCha Lab's. */
export function versionIn(html: string): string | undefined {
  return new RegExp(`${VERSION_META}"? content="?(\\w+)`).exec(html)?.[1];
}

/** Caches and locks belong to an origin, which several deployments may share. */
export function storeName(scope: string): string {
  return `chacha-lab ${scope}`;
}

/** Each tab holds this lock for as long as it is open. */
export function tabLock(scope: string, version: string): string {
  return `${storeName(scope)} ${version}`;
}

/** A host's own lessons are in this folder, beside the page. It is no part of a release. */
export const LESSON_FOLDER = 'lessons/';
export const LESSON_INDEX = 'index.yaml';
