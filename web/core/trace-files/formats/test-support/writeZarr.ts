import { deflateSync, gzipSync } from 'node:zlib';
import { Blosc, LZ4, Zstd } from 'numcodecs';
import { join, packed } from '../../test-support/writers.ts';

const ENCODERS = {
  blosc: (data) => new Blosc().encode(data),
  zstd: (data) => new Zstd().encode(data),
  lz4: (data) => new LZ4().encode(data),
  gzip: gzipSync,
  zlib: deflateSync,
};
const BYTES = { name: 'bytes', configuration: { endian: 'little' } };

const json = (value) => join(JSON.stringify(value));
const upTo = (length) => Array.from({ length }, (_, at) => at);
const u32 = (value) => packed('<u4', [value]);

/** Numbers as int16, and words as variable-length UTF-8. */
function encoded(values, isText) {
  if (!isText) return packed('<i2', values);
  return join(u32(values.length), ...values.flatMap((word) => [u32(word.length), word]));
}

async function arrayFiles({ values, chunks, attributes = {} }, { version, codec, sharded }) {
  const isMatrix = Array.isArray(values[0]);
  const isText = typeof values[0] === 'string';
  const rows = isMatrix ? values : values.map((value) => [value]);
  const shape = isMatrix ? [rows.length, rows[0].length] : [rows.length];
  const chunkShape = chunks ?? shape;
  const [high, wide = 1] = chunkShape;
  const grid = shape.map((length, axis) => Math.ceil(length / chunkShape[axis]));
  const fill = isText ? '' : 0;
  const stored = [];
  for (const down of upTo(grid[0])) {
    for (const across of upTo(grid[1] ?? 1)) {
      const cells = upTo(high).flatMap((row) =>
        upTo(wide).map((column) => rows[down * high + row]?.[across * wide + column] ?? fill),
      );
      const data = encoded(cells, isText);
      stored.push([isMatrix ? [down, across] : [down], codec ? await ENCODERS[codec](data) : data]);
    }
  }
  if (version === 2) {
    const dtype = isText ? '|O' : '<i2';
    const filters = isText ? [{ id: 'vlen-utf8' }] : null;
    const compressor = codec ? { id: codec } : null;
    const metadata = { shape, chunks: chunkShape, dtype, fill_value: fill, filters, compressor };
    return [
      ['.zarray', json({ zarr_format: 2, order: 'C', ...metadata })],
      ['.zattrs', json(attributes)],
      ...stored.map(([place, data]) => [place.join('.'), data]),
    ];
  }
  const codecs = [isText ? { name: 'vlen-utf8' } : BYTES];
  if (codec) codecs.push({ name: codec, configuration: {} });
  const shard = { chunk_shape: chunkShape, codecs, index_codecs: [BYTES] };
  const fileShape = chunkShape.map((length, axis) => length * (sharded ? grid[axis] : 1));
  const metadata = json({
    zarr_format: 3,
    node_type: 'array',
    shape,
    data_type: isText ? 'string' : 'int16',
    chunk_grid: { name: 'regular', configuration: { chunk_shape: fileShape } },
    chunk_key_encoding: { name: 'default' },
    fill_value: fill,
    codecs: sharded ? [{ name: 'sharding_indexed', configuration: shard }] : codecs,
    attributes,
  });
  let end = 0;
  const index = stored.flatMap(([, { length }]) => [(end += length) - length, 0, length, 0]);
  const whole = join(...stored.map(([, data]) => data), packed('<u4', index));
  const files = sharded ? [[stored[0][0], whole]] : stored;
  return [['zarr.json', metadata], ...files.map(([place, data]) => [`c/${place.join('/')}`, data])];
}

/** The files of a group. Each array has `values`, and perhaps `chunks` and `attributes`. */
export async function zarrStore(arrays, { root = 'a.zarr/', attributes = {}, ...options } = {}) {
  const files =
    options.version === 2
      ? [
          ['.zgroup', json({ zarr_format: 2 })],
          ['.zattrs', json(attributes)],
        ]
      : [['zarr.json', json({ zarr_format: 3, node_type: 'group', attributes })]];
  for (const [name, array] of Object.entries(arrays)) {
    for (const [key, data] of await arrayFiles(array, options))
      files.push([`${name}/${key}`, data]);
  }
  return Object.fromEntries(files.map(([key, data]) => [root + key, data]));
}
