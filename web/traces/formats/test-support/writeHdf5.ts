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
