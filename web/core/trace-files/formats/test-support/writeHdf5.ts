import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import h5wasm from 'h5wasm';

/** `fill` is given h5wasm's open file. */
export async function hdf5File(fill, options = {}) {
  const { FS } = await h5wasm.ready;
  const file = new h5wasm.File('written.h5', 'w', options);
  fill(file);
  file.close();
  return FS.readFile('written.h5');
}

export function addMatrix(group, name, rows, dtype, options = {}) {
  const shape = [rows.length, rows[0].length];
  return group.create_dataset({ name, data: rows.flat(), shape, dtype, ...options });
}

export const FILTERS = { lzf: 32000, blosc: 32001, lz4: 32004, zstd: 32015 };

/** The options of a dataset that is compressed by one of `FILTERS`. */
export async function pluginOptions(name, chunks) {
  const module = await h5wasm.ready;
  const [folder] = module.get_plugin_search_paths();
  const path = createRequire(import.meta.url).resolve(`h5wasm-plugins/plugins/libH5Z${name}.so`);
  module.FS.mkdirTree(folder);
  module.FS.writeFile(`${folder}/lib${name}.so`, readFileSync(path));
  return { chunks, compression: FILTERS[name], compression_opts: [0] };
}
