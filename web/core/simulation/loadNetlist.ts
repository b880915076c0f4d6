import type { Design } from '../design.ts';

const NETLIST_URLS = import.meta.glob<string>('../../../build/netlists/*.netlist', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** A design's netlist in a browser, which downloads it unless the design holds it. */
export async function loadNetlist({ id, content }: Design): Promise<Uint8Array> {
  if ('netlist' in content) return content.netlist;
  const url = NETLIST_URLS[`../../../build/netlists/${content.builtAs}.netlist`];
  const response = await fetch(url ?? '').catch(() => undefined);
  if (!response?.ok)
    throw new Error(`The netlist of ${id} could not be downloaded. Check the connection.`);
  return new Uint8Array(await response.arrayBuffer());
}
