/** HDF5 datasets with a record for each trace: compounds, arrays, strings and enumerations. */
import type { Metadata } from 'h5wasm';
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { ELEMENT_BYTES, lengthOf } from '../../container.ts';
import type { Dataset, ElementType, Field, Range } from '../../container.ts';
import { datasetField } from '../stored.ts';
import { axesOf, refused, tooManyDimensions } from '../variables.ts';
import type { Variable } from '../variables.ts';
import type { Entry } from './entry.ts';
import {
  arrayAt,
  arrivesBigEndian,
  CLASS,
  elementTypeOf,
  readRecords,
  textAt,
} from './elements.ts';
import type { H5File, Library } from './library.ts';

const BATCH_BYTES = 2 ** 22;
const BATCH_RECORDS = 2 ** 14;

/** A record, or a part of one. */
interface Member {
  name: string;
  type: Metadata;
  offset: number;
}

type Picker<Value> = (records: Uint8Array, at: number, h5: Library, index: number) => Value;

export class Records {
  readonly #file: H5File;
  readonly #entry: Entry;
  readonly #count: number;

  /** The entry must be a vector, in any number of dimensions. */
  constructor(file: H5File, entry: Entry) {
    this.#file = file;
    this.#entry = entry;
    this.#count = entry.metadata.total_size;
  }

  async *#each<Value>(range: Range, offset: number, pick: Picker<Value>): AsyncGenerator<Value[]> {
    const { shape, metadata } = this.#entry;
    const batch = Math.min(BATCH_RECORDS, Math.ceil(BATCH_BYTES / metadata.size));
    for (let start = range.start; start < range.end; start += batch) {
      const part = { start, end: Math.min(range.end, start + batch) };
      const ranges = axesOf(shape).map((axis) => (shape[axis] === 1 ? { start: 0, end: 1 } : part));
      yield await readRecords(this.#file, this.#entry, ranges, (records, h5) =>
        Array.from({ length: lengthOf(part) }, (_, index) =>
          pick(records, index * metadata.size + offset, h5, start + index),
        ),
      );
    }
  }

  /** `locate` finds the bytes of a row. */
  #matrix(
    member: Member,
    element: Metadata,
    type: ElementType,
    columns: number,
    locate: Picker<Uint8Array>,
  ): Dataset {
    const width = ELEMENT_BYTES[type];
    const bigEndian = arrivesBigEndian(element, this.#entry.metadata);
    const read: Dataset['read'] = async (down, across) => {
      const rowStride = lengthOf(across) * width;
      const bytes = new Uint8Array(lengthOf(down) * rowStride);
      const copying = this.#each(down, member.offset, (records, at, h5, index) => {
        const row = locate(records, at, h5, index).subarray(
          across.start * width,
          across.end * width,
        );
        bytes.set(row, (index - down.start) * rowStride);
      });
      while (!(await copying.next()).done);
      const size = { rows: lengthOf(down), columns: lengthOf(across) };
      return { bytes, type, bigEndian, ...size, rowStride, columnStride: width };
    };
    const { name } = member;
    return {
      name,
      rows: this.#count,
      columns,
      type,
      sequential: false,
      rowsAreTraces: columns > 1,
      read,
    };
  }

  async #variableLength(member: Member, element: Metadata, type: ElementType): Promise<Dataset> {
    const width = ELEMENT_BYTES[type];
    const lengthAt: Picker<number> = (records, at, h5) =>
      arrayAt(records, at, width, h5).length / width;
    let columns = 0;
    for await (const [first = 0] of this.#each({ start: 0, end: 1 }, member.offset, lengthAt)) {
      columns = first;
    }
    return this.#matrix(member, element, type, columns, (records, at, h5, index) => {
      const row = arrayAt(records, at, width, h5);
      if (row.length === columns * width) return row;
      throw new TraceError(
        `${this.#file.bytes.name}: row ${formatNumber(index)} of “${member.name}” has ${counted(row.length / width, 'value')}, but row 0 has ${formatNumber(columns)}. All rows must be equally long.`,
      );
    });
  }

  #fieldVariable(field: Field): Variable {
    return this.#count === 1 ? { scalar: field } : { field };
  }

  async variables(member: Member): Promise<Variable[]> {
    const { name, type, offset } = member;
    const variables: Variable[] = [];
    for (const inner of type.compound_type?.members ?? []) {
      const part = { name: `${name}:${inner.name}`, type: inner, offset: offset + inner.offset };
      variables.push(...(await this.variables(part)));
    }
    if (type.compound_type) return variables;
    if (type.type === CLASS.string) {
      const text: Picker<string> = (records, at, h5) => textAt(records, at, type, h5);
      const values = (): AsyncIterable<string[]> =>
        this.#each({ start: 0, end: this.#count }, offset, text);
      return [this.#fieldVariable({ name, count: this.#count, values })];
    }

    const element = type.array_type ?? type.vlen_type ?? type;
    const opaque = type.type === CLASS.opaque;
    const elementType = opaque ? 'u8' : elementTypeOf(element);
    const shape = [this.#count, ...(type.array_type?.shape ?? [])];
    const file = this.#file.bytes.name;
    if (!elementType) return [refused(file, name, shape, UNKNOWN_TYPE)];
    if (type.vlen_type)
      return [{ dataset: await this.#variableLength(member, element, elementType) }];
    const columns = type.size / ELEMENT_BYTES[elementType];
    const dataset = this.#matrix(member, element, elementType, columns, (records, at) =>
      records.subarray(at, at + type.size),
    );
    const field = withNames(datasetField(dataset, false), type);
    if (columns === 1) return [this.#fieldVariable(field)];
    if (shape.slice(1).filter((length) => length > 1).length < 2) return [{ dataset, field }];
    return [{ ...refused(file, name, shape, tooManyDimensions(shape)), field }];
  }
}

export const UNKNOWN_TYPE = 'holds neither integers nor floating-point numbers of up to 64 bits';

/** An enumeration's names say which class is which. h5py's booleans stay 0 and 1. */
export function withNames(field: Field, { enum_type: enumeration }: Metadata): Field {
  if (!enumeration || 'TRUE' in enumeration.members) return field;
  const names = new Map(
    Object.entries(enumeration.members).map(([name, code]) => [String(code), name]),
  );
  return {
    ...field,
    readBytes: undefined,
    async *values() {
      for await (const codes of field.values()) yield codes.map((code) => names.get(code) ?? code);
    },
  };
}
