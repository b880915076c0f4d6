/** The arrays of a version 5 file, and those inside its structures and cells. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { ELEMENT_BYTES, lengthOf } from '../../container.ts';
import type { ElementType } from '../../container.ts';
import { storedDataset } from '../stored.ts';
import { FLOATS } from '../joined.ts';
import { COMPLEX, refused, SPARSE, tooManyDimensions } from '../variables.ts';
import { elementName, gatheredLines, MAX_DEPTH, NOTHING } from './cells.ts';
import type { Value } from './cells.ts';
import { MATRIX } from './elements.ts';
import type { Elements } from './elements.ts';

const CLASS = {
  cell: 1,
  struct: 2,
  char: 4,
  sparse: 5,
  double: 6,
  single: 7,
  uint64: 15,
  opaque: 17,
};
const COMPLEX_FLAG = 0x800;
const UTF8 = 16;
const MAX_MEMBERS = 200_000;

// prettier-ignore
const STORED_TYPES: Partial<Record<number, ElementType>> = {
  1: 'i8', 2: 'u8', 3: 'i16', 4: 'u16', 5: 'i32', 6: 'u32', 7: 'f32', 9: 'f64', 12: 'i64', 13: 'u64',
  [UTF8]: 'u8', 17: 'u16', 18: 'u32',
};

interface Place {
  file: string;
  /** Undefined for a top-level variable, which stores its own name. */
  name: string | undefined;
  depth: number;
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
  shape: number[],
  isStruct: boolean,
): Promise<Value> {
  const { file, name = '', depth } = place;
  const count = shape.reduce((product, length) => product * length, 1);
  const fields = (isStruct ? await fieldNames(parts) : ['']).map((field) => ({
    suffix: isStruct ? `.${field}` : '',
    values: new Array<Value>(),
  }));
  if (fields.length === 0) return NOTHING;
  if (count * fields.length > MAX_MEMBERS || depth > MAX_DEPTH) {
    const cause = `has ${counted(count * fields.length, 'member')} at depth ${depth}, and the limits are ${formatNumber(MAX_MEMBERS)} and ${MAX_DEPTH}. Save it as a numeric matrix`;
    return { kind: 'other', variables: [refused(file, name, [count], cause)] };
  }
  const array = { file, name, shape, isStruct };
  for (let index = 0; index < count; index++) {
    for (const { suffix, values } of fields) {
      values.push(
        await readArray(parts, {
          file,
          name: elementName(array, index) + suffix,
          depth: depth + 1,
        }),
      );
    }
  }
  const variables = fields.flatMap(({ suffix, values }) => gatheredLines(array, suffix, values));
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
    return readMembers(parts, { ...place, name }, shape, kind === CLASS.struct);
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
  // MATLAB stores whole numbers in the narrowest type that holds them.
  const isFloat = (kind === CLASS.double || kind === CLASS.single) && !type.startsWith('f');
  return {
    kind: kind === CLASS.char ? 'characters' : 'numbers',
    dataset: { ...storedDataset(bytes, array), unit: isFloat ? FLOATS : undefined },
  };
}
