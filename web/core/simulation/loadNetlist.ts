const NETLIST_URLS = import.meta.glob<string>('../../../build/netlists/*.netlist', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** Downloads a design's netlist, in a browser. */
export async function loadNetlist(id: string): Promise<Uint8Array> {
  const response = await fetch(NETLIST_URLS[`../../../build/netlists/${id}.netlist`] ?? '').catch(
    () => undefined,
  );
  if (!response?.ok)
    throw new Error(`The netlist of ${id} could not be downloaded. Check the connection.`);
  return new Uint8Array(await response.arrayBuffer());
}
