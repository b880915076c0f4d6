import { deflateSync } from 'node:zlib';
import { turned } from './contents.ts';
import { addMatrix, hdf5File } from './writeHdf5.ts';

const STORED = {
  1: Int8Array,
  2: Uint8Array,
  3: Int16Array,
  4: Uint16Array,
  5: Int32Array,
  6: Uint32Array,
  9: Float64Array,
};

function header(size, version, bigEndian = false) {
  const bytes = Buffer.alloc(size).fill(' ', 0, 116);
  bytes.write('MATLAB MAT-file');
  bytes.set(bigEndian ? [version, 0, 0x4d, 0x49] : [0, version, 0x49, 0x4d], 124);
  return bytes;
}

/** Writes the parts of a version 5 file. Classes and types are MATLAB's numbers. */
export function matlab5({ bigEndian = false, compress = false } = {}) {
  function numbers(type, values) {
    const bytes = Buffer.from(STORED[type].from(values).buffer);
    const swap = `swap${STORED[type].BYTES_PER_ELEMENT * 8}`;
    return bigEndian && bytes[swap] ? bytes[swap]() : bytes;
  }
  function element(type, data) {
    const small = data.length > 0 && data.length <= 4;
    const tag = numbers(6, small ? [(data.length << 16) | type] : [type, data.length]);
    return Buffer.concat([tag, data], Math.ceil((tag.length + data.length) / 8) * 8);
  }
  const part = (type, values) => element(type, numbers(type, values));
  const array = (name, flags, shape, parts) =>
    element(
      14,
      Buffer.concat([part(6, [flags, 0]), part(5, shape), part(1, Buffer.from(name)), ...parts]),
    );
  const matrix = (name, rows, type = 9, flags = 6) =>
    array(name, flags, [rows.length, rows[0].length], [part(type, turned(rows).flat())]);
  function compressed(variable) {
    const data = deflateSync(variable);
    return Buffer.concat([numbers(6, [15, data.length]), data]);
  }
  return {
    array,
    part,
    matrix,
    text: (name, words) =>
      matrix(
        name,
        words.map((word) => [...Buffer.from(word)]),
        4,
        4,
      ),
    cell: (name, members) => array(name, 1, [1, members.length], members),
    struct(name, records) {
      const names = Object.keys(records[0]).map((field) => field.padEnd(32, '\0'));
      const parts = [part(5, [32]), part(1, Buffer.from(names.join('')))];
      return array(name, 2, [1, records.length], [...parts, ...records.flatMap(Object.values)]);
    },
    file: (...variables) =>
      new Uint8Array(
        Buffer.concat([
          header(128, 1, bigEndian),
          ...(compress ? variables.map(compressed) : variables),
        ]),
      ),
  };
}

export function matlab4(variables) {
  const parts = Object.entries(variables).flatMap(([name, rows]) => [
    Buffer.from(Int32Array.of(10, rows.length, rows[0].length, 0, name.length + 1).buffer),
    Buffer.from(`${name}\0`),
    Buffer.from(Float32Array.from(turned(rows).flat()).buffer),
  ]);
  return new Uint8Array(Buffer.concat(parts));
}

/** Each variable is its rows, its class, h5wasm's name for its type and any options of its dataset. */
export async function matlab73(variables) {
  const body = await hdf5File((file) => {
    for (const [name, [rows, matlabClass, dtype, options]] of Object.entries(variables)) {
      const dataset = addMatrix(file, name, turned(rows), dtype, options);
      dataset.create_attribute('MATLAB_class', matlabClass, null, `A${matlabClass.length + 1}`);
    }
  });
  return new Uint8Array(Buffer.concat([header(512, 2), body]));
}

/** A cell array called `data`, given as its rows of elements, each a vector. */
export async function matlab73Cells(rows) {
  const body = await hdf5File((file) => {
    const elements = file.create_group('#refs#');
    const data = turned(rows)
      .flat()
      .map((vector, at) =>
        addMatrix(elements, `e${at}`, turned([vector]), '<d').create_reference(),
      );
    const shape = [rows[0].length, rows.length];
    file
      .create_dataset({ name: 'data', data, shape })
      .create_attribute('MATLAB_class', 'cell', null, 'A5');
  });
  return new Uint8Array(Buffer.concat([header(512, 2), body]));
}
