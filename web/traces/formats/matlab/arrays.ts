/** The arrays of a version 5 file, and those inside its structures and cells. */
import { counted, formatNumber } from '../../../ui/numbers.ts';
import { ELEMENT_BYTES, lengthOf } from '../../container.ts';
import type { Dataset, ElementType, Field } from '../../container.ts';
import { storedDataset } from '../../stored.ts';
import {
  asRow,
  characterField,
  COMPLEX,
  refused,
  SPARSE,
  stacked,
  tooManyDimensions,
  wordsOf,
} from '../variables.ts';
import type { Variable } from '../variables.ts';
import { MATRIX } from './elements.ts';
import type { Elements } from './elements.ts';

const CLASS = { cell: 1, struct: 2, char: 4, sparse: 5, double: 6, uint64: 15, opaque: 17 };
const COMPLEX_FLAG = 0x800;
const UTF8 = 16;
const MAX_DEPTH = 16;
const MAX_MEMBERS = 200_000;
const BATCH_WORDS = 4096;

// prettier-ignore
const STORED_TYPES: Partial<Record<number, ElementType>> = {
  1: 'i8', 2: 'u8', 3: 'i16', 4: 'u16', 5: 'i32', 6: 'u32', 7: 'f32', 9: 'f64', 12: 'i64', 13: 'u64',
  [UTF8]: 'u8', 17: 'u16', 18: 'u32',
};

export type Value =
  { kind: 'numbers' | 'characters'; dataset: Dataset } | { kind: 'other'; variables: Variable[] };

const NOTHING: Value = { kind: 'other', variables: [] };

interface Place {
  file: string;
  /** Undefined for a whole variable, which carries its own. */
  name: string | undefined;
  depth: number;
}

export function variablesOf(value: Value): Variable[] {
  if (value.kind === 'other') return value.variables;
  const { dataset } = value;
  if (dataset.rows * dataset.columns === 1) return [];
  return [
    value.kind === 'numbers' ? { dataset: asRow(dataset) } : { field: characterField(dataset) },
  ];
}

function wordField(name: string, words: Dataset[]): Field {
  return {
    name,
    count: words.length,
    async *values() {
      for (let start = 0; start < words.length; start += BATCH_WORDS) {
        const batch: string[] = [];
        for (const word of words.slice(start, start + BATCH_WORDS)) {
          for await (const texts of wordsOf(word)) batch.push(...texts);
        }
        yield batch;
      }
    },
  };
}

/** A vector or a word for each trace makes one variable; anything else stays apart. */
function gathered(file: string, name: string, values: Value[]): Variable[] {
  const vectors = (kind: Value['kind']): Dataset[] =>
    values
      .flatMap((value) =>
        value.kind !== 'other' && value.kind === kind ? asRow(value.dataset) : [],
      )
      .filter(({ rows }) => rows === 1);
  if (values.length > 1) {
    const [numbers, words] = [vectors('numbers'), vectors('characters')];
    if (numbers.length === values.length) return [stacked(file, name, numbers)];
    if (words.length === values.length) return [{ field: wordField(name, words) }];
    const empty = values.indexOf(NOTHING);
    if (empty >= 0 && numbers.length * 2 > values.length) {
      return [
        refused(
          file,
          name,
          [values.length, numbers[0]?.columns ?? 1],
          `is empty at element ${formatNumber(empty + 1)}`,
        ),
      ];
    }
  }
  return values.flatMap(variablesOf);
}

async function fieldNames(parts: Elements): Promise<string[]> {
  const [width = 0] = await parts.integers();
  const text = await parts.text();
  const length = width === 0 ? 0 : Math.floor(text.length / width);
  return Array.from(
    { length },
    (_, at) => text.slice(at * width, (at + 1) * width).split('\0')[0] ?? '',
  );
}

async function readMembers(
  parts: Elements,
  place: Place,
  count: number,
  isStruct: boolean,
): Promise<Value> {
  const { file, name = '', depth } = place;
  const fields = (isStruct ? await fieldNames(parts) : ['']).map((field) => ({
    suffix: isStruct ? `.${field}` : '',
    values: new Array<Value>(),
  }));
  if (fields.length === 0) return NOTHING;
  if (count * fields.length > MAX_MEMBERS || depth > MAX_DEPTH) {
    const cause = `has ${counted(count * fields.length, 'member')} at depth ${depth}, and the limits are ${formatNumber(MAX_MEMBERS)} and ${MAX_DEPTH}. Save it as a numeric matrix`;
    return { kind: 'other', variables: [refused(file, name, [count], cause)] };
  }
  for (let index = 1; index <= count; index++) {
    const subscript = isStruct ? (count > 1 ? `(${index})` : '') : `{${index}}`;
    for (const { suffix, values } of fields) {
      values.push(
        await readArray(parts, { file, name: name + subscript + suffix, depth: depth + 1 }),
      );
    }
  }
  const variables = fields.flatMap(({ suffix, values }) => gathered(file, name + suffix, values));
  return { kind: 'other', variables };
}

/** Reads the next element, which must be an array. */
export async function readArray(elements: Elements, place: Place): Promise<Value> {
  const element = await elements.next();
  if (element.type !== MATRIX) {
    throw elements.damaged(`a variable should start at byte ${formatNumber(element.start - 8)}`);
  }
  if (lengthOf(element) === 0) return NOTHING;
  const parts = elements.inside(element);
  const [flags = 0] = await parts.integers();
  const kind = flags & 0xff;
  const shape = kind === CLASS.opaque ? [1, 1] : await parts.integers();
  const ownName = await parts.text();
  const name = place.name ?? ownName;
  const count = shape.reduce((product, length) => product * length, 1);
  // The variable without a name is MATLAB's own store for objects.
  if (name === '' || count === 0) return NOTHING;
  const refuse = (cause: string): Value => ({
    kind: 'other',
    variables: [refused(place.file, name, shape, cause)],
  });

  if (kind === CLASS.cell || kind === CLASS.struct) {
    return readMembers(parts, { ...place, name }, count, kind === CLASS.struct);
  }
  if (kind === CLASS.sparse) return refuse(SPARSE);
  if (kind !== CLASS.char && (kind < CLASS.double || kind > CLASS.uint64)) {
    return refuse('is a table, a string array or another object. Save it as a numeric matrix');
  }
  if (flags & COMPLEX_FLAG) return refuse(COMPLEX);
  const [rows = 1, columns = 1, ...more] =
    shape.length > 2 ? shape.filter((length) => length > 1) : shape;
  if (more.length > 0) return refuse(tooManyDimensions(shape));

  const data = await parts.next();
  const type = STORED_TYPES[data.type];
  if (!type) throw parts.damaged(`“${name}” has the unknown type ${data.type}`);
  if (lengthOf(data) !== count * ELEMENT_BYTES[type]) {
    if (data.type === UTF8) return refuse('holds text that is not ASCII');
    throw parts.damaged(
      `“${name}” declares ${shape.map(formatNumber).join(' × ')} values (${counted(count * ELEMENT_BYTES[type], 'byte')}), but holds ${counted(lengthOf(data), 'byte')}`,
    );
  }
  const { bytes, bigEndian } = parts;
  const array = { name, offset: data.start, rows, columns, type, bigEndian, columnMajor: true };
  return {
    kind: kind === CLASS.char ? 'characters' : 'numbers',
    dataset: storedDataset(bytes, array),
  };
}
