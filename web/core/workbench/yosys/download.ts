/** Yosys's files. They are large, so only the workbench fetches them, and they are saved only on request. */
import { baseName } from '../../trace-files/paths.ts';

const FOUND = import.meta.glob<string>('../../../../build/yosys/*.yosys', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});
const URLS = Object.entries(FOUND).map(
  ([path, url]) => [baseName(path).replace(/\.yosys$/, ''), url] as const,
);

/** All the parts together, roughly. A server need not say how large each is. */
export const DOWNLOAD_BYTES = 16e6;

/** Undefined where the browser has no storage for files, as over plain HTTP. */
async function savedFiles(): Promise<Cache | undefined> {
  try {
    return await caches.open(`chacha-lab-yosys ${new URL('.', location.href).href}`);
  } catch {
    return undefined;
  }
}

let parts: Record<string, Blob> | undefined;

/** By name, still under gzip. They are held, so that a worker that was stopped can start again at once. */
export async function yosysParts(
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<Record<string, Blob>> {
  let received = 0;
  async function download([name, url]: (typeof URLS)[number]): Promise<[string, Blob]> {
    const response = (await (await savedFiles())?.match(url)) ?? (await fetch(url, { signal }));
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>): void => {
      chunks.push(chunk);
      onBytes((received += chunk.length));
    };
    await response.body?.pipeTo(new WritableStream({ write }));
    return [name, new Blob(chunks)];
  }
  try {
    return (parts ??= Object.fromEntries(await Promise.all(URLS.map(download))));
  } catch (cause) {
    signal.throwIfAborted();
    throw new Error('Yosys could not be downloaded. Check the connection.', { cause });
  }
}

export async function isYosysSaved(): Promise<boolean> {
  const cache = await savedFiles();
  return (await Promise.all(URLS.map(async ([, url]) => cache?.match(url)))).every(Boolean);
}

/** Replaces any earlier release's. */
export async function saveYosys(): Promise<void> {
  const cache = await savedFiles();
  if (!cache) throw new Error('This browser does not let the site save files. It needs HTTPS.');
  const held = await yosysParts(new AbortController().signal, () => undefined);
  for (const old of await cache.keys()) await cache.delete(old);
  for (const [name, url] of URLS) await cache.put(url, new Response(held[name]));
}
