/** The compression filters that HDF5 loads as plug-ins, each fetched when a dataset needs it. */
import { inlinedBytes } from '../onDemand.ts';
import type { Module } from 'h5wasm';

/** Deflate, shuffle, Fletcher-32, SZIP, N-bit and scale-offset are numbered from 1. */
const LAST_BUILT_IN_FILTER = 6;

/** By the number that The HDF Group has registered. */
const PLUGINS: Partial<Record<number, () => Promise<{ default: string }>>> = {
  307: () => import('h5wasm-plugins/plugins/libH5Zbz2.so?url&inline'),
  32000: () => import('h5wasm-plugins/plugins/libH5Zlzf.so?url&inline'),
  32001: () => import('h5wasm-plugins/plugins/libH5Zblosc.so?url&inline'),
  32004: () => import('h5wasm-plugins/plugins/libH5Zlz4.so?url&inline'),
  32008: () => import('h5wasm-plugins/plugins/libH5Zbshuf.so?url&inline'),
  32015: () => import('h5wasm-plugins/plugins/libH5Zzstd.so?url&inline'),
  32026: () => import('h5wasm-plugins/plugins/libH5Zblosc2.so?url&inline'),
};

export const isReadableFilter = (id: number): boolean =>
  id <= LAST_BUILT_IN_FILTER || id in PLUGINS;

export async function installPlugins(h5: typeof Module, filters: { id: number }[]): Promise<void> {
  for (const { id } of filters) {
    const load = PLUGINS[id];
    if (!load) continue;
    const [folder = ''] = h5.get_plugin_search_paths();
    const name = `lib${id}.so`;
    h5.FS.mkdirTree(folder);
    if ((h5.FS.readdir(folder) as string[]).includes(name)) continue;
    h5.FS.writeFile(`${folder}/${name}`, inlinedBytes(await load()));
  }
}
