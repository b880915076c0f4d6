/** HDF5 attributes as fields: a value for each trace, or one for a trace's own dataset or group. */
import type { Metadata } from 'h5wasm';
import { codesOf } from '../../blocks.ts';
import type { Field } from '../../container.ts';
import { attributeName, listField } from '../variables.ts';
import { CLASS, elementTypeOf, textAt } from './elements.ts';
import { withMemory } from './library.ts';
import type { H5File, Library, Session } from './library.ts';
import { withNames } from './records.ts';

const MAX_BYTES = 2 ** 28;
/** Written by PyTables, netCDF and HDF5's own dimension scales. */
const BOOKKEEPING =
  /^(CLASS|VERSION|TITLE|NAME|FLAVOR|FILTERS|EXTDIM|NROWS|(DIMENSION|REFERENCE|PYTABLES|FIELD)_.*|_N.*)$/;

export interface Attribute {
  /** Of the group or dataset that has it. */
  path: string;
  key: string;
  name: string;
  metadata: Metadata;
}

/** Those that hold numbers, words or opaque bytes. The root's path is empty. */
export function attributesOf({ h5, id }: Session, owner: string): Attribute[] {
  const path = `/${owner}`;
  return h5.get_attribute_names(id, path).flatMap((key) => {
    if (BOOKKEEPING.test(key)) return [];
    const metadata = h5.get_attribute_metadata(id, path, key);
    const { type, size, total_size: count, shape } = metadata;
    const isReadable = elementTypeOf(metadata) ?? [CLASS.string, CLASS.opaque].includes(type);
    if (!isReadable || !shape || count === 0 || count * size > MAX_BYTES) return [];
    return { path, key, name: attributeName(owner, key), metadata };
  });
}

function elementsIn(data: Uint8Array, metadata: Metadata, h5: Library): string[] {
  const { size, total_size: length } = metadata;
  const type = elementTypeOf(metadata);
  if (type) {
    const layout = { rows: 1, columns: length, rowStride: 0, columnStride: size };
    const codeAt = codesOf({ bytes: data, type, bigEndian: false, ...layout });
    return Array.from({ length }, (_, at) => String(codeAt(0, at)));
  }
  return Array.from({ length }, (_, at) =>
    metadata.type === CLASS.string
      ? textAt(data, at * size, metadata, h5)
      : data.subarray(at * size, (at + 1) * size).join(),
  );
}

const countOf = ({ shape }: Metadata): number => shape?.find((length) => length > 1) ?? 1;

/** A matrix gives a value for each row. */
export function attributeValues(file: H5File, attribute: Attribute): Promise<string[]> {
  const { path, key, name, metadata } = attribute;
  const size = metadata.total_size * metadata.size;
  return file.use(`“${name}”`, ({ h5, id }) =>
    withMemory(h5, size, (address) => {
      h5.get_attribute_data(id, path, key, BigInt(address));
      const elements = elementsIn(h5.HEAPU8.subarray(address, address + size), metadata, h5);
      if (metadata.vlen) h5.reclaim_vlen_memory(id, path, key, BigInt(address));
      const length = countOf(metadata);
      const width = elements.length / length;
      return Array.from({ length }, (_, at) => elements.slice(at * width, (at + 1) * width).join());
    }),
  );
}

export function attributeField(file: H5File, attribute: Attribute): Field {
  const { name, metadata } = attribute;
  const field = listField(name, countOf(metadata), () => attributeValues(file, attribute));
  return withNames(field, metadata);
}
