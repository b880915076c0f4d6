/** Fetches the sample sets' files from the site. */
import type { FileRef } from '../trace-files/bytes.ts';
import { sampleFileName } from './sampleSets.ts';

const URLS = import.meta.glob<string>('../../../build/samples/*.npy', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** `part` is a set's id, or its companion's. */
export function sampleFile(part: string): { name: string; url: string } {
  const name = sampleFileName(part);
  return { name, url: URLS[`../../../build/samples/${name}`] ?? '' };
}

export async function fetchSample(
  part: string,
  signal?: AbortSignal,
): Promise<FileRef & { source: File }> {
  const { name, url } = sampleFile(part);
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be downloaded. Check the connection.`);
  const source = new File([await response.blob()], name);
  return { path: name, size: source.size, source };
}
