/** One .npy array, as datasets and fields. */
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import { ELEMENT_BYTES } from '../../container.ts';
import type { Dataset, Field } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { quoted } from '../../messages.ts';
import { datasetField, storedDataset } from '../stored.ts';
import { textField } from '../textField.ts';
import { WIDEST_FIELD } from '../contents.ts';
import { numberType } from './dtype.ts';
import { isShape } from './header.ts';
import type { NpyHeader } from './header.ts';
import type { Literal } from './literal.ts';

export interface Contents {
  datasets: Dataset[];
  fields: Field[];
}

/** A field of a structured type, or the whole of a plain one. */
interface Member {
  name: string;
  code: string;
  count: number;
  offset: number;
}

const product = (sizes: number[]): number => sizes.reduce((a, b) => a * b, 1);

function widthOf(code: string, file: string): number {
  const [, kind, digits] = /^[<>|=]?([a-zA-Z])(\d*)/.exec(code) ?? [];
  if (kind === 'O') {
    throw new UnsupportedFile(
      `${file} is a pickled object array, which is never loaded because a pickle can run code. NumPy writes one for rows of unequal length; save an array of numbers instead.`,
    );
  }
  if (!digits) throw new TraceError(`${file} is damaged: ${quoted(code)} is not a NumPy type.`);
  return Number(digits) * (kind === 'U' ? 4 : 1);
}

function membersOf(descr: Literal, file: string): { members: Member[]; width: number } {
  const members: Member[] = [];
  let width = 0;
  function add(name: string, type: Literal | undefined, shape: Literal = []): void {
    if (typeof type === 'string' && isShape(shape)) {
      members.push({ name, code: type, count: product(shape), offset: width });
      width += product(shape) * widthOf(type, file);
      return;
    }
    if (!Array.isArray(type) || !isShape(shape) || shape.length > 0) {
      throw new UnsupportedFile(`${file} has a structured type that is not read.`);
    }
    for (const entry of type) {
      const [label, inner, innerShape] = Array.isArray(entry) ? entry : [];
      const own = typeof label === 'string' ? label : '';
      add(name ? `${name}:${own}` : own, inner, innerShape);
    }
  }
  add('', descr);
  return { members, width };
}

export function dataBytes(header: NpyHeader, file: string): number {
  return product(header.shape) * membersOf(header.descr, file).width;
}

/** Dimensions of 1 are dropped until two are left, and a vector is one row. */
export function matrixShape({ shape }: NpyHeader, file: string): [rows: number, columns: number] {
  const sizes = shape.length > 2 ? shape.filter((size) => size !== 1) : shape;
  if (sizes.length > 2) {
    throw new UnsupportedFile(
      `${file} has ${sizes.length} dimensions (${shape.join(' × ')}). Reshape it to two, with a row of samples or of input bytes for each trace.`,
    );
  }
  return [sizes.at(-2) ?? 1, sizes.at(-1) ?? 1];
}

export function numericContents(dataset: Dataset): Contents {
  const isField = dataset.rows === 1 || dataset.columns <= WIDEST_FIELD;
  return { datasets: [dataset], fields: isField ? [datasetField(dataset)] : [] };
}

function unsupported(code: string, file: string): UnsupportedFile {
  const remedy = /^.c/.test(code)
    ? 'holds complex numbers. Save their magnitude, or their real part'
    : `holds values of type ${quoted(code)}. Save them as integers, or as floats of up to 64 bits`;
  return new UnsupportedFile(`${file} ${remedy}.`);
}

/** The members of a structured array are named `name:member`, or `member` if `name` is empty. */
export function arrayContents(bytes: Bytes, header: NpyHeader, name: string): Contents {
  const { members, width: stride } = membersOf(header.descr, bytes.name);
  const [rows, columns] = matrixShape(header, bytes.name);
  const start = header.stored.length;
  const structured = typeof header.descr !== 'string';

  function contentsOf(member: Member): Contents[] {
    const fullName = [name, member.name].filter(Boolean).join(':') || 'array';
    const place = { name: fullName, offset: start + member.offset };
    const number = numberType(member.code);
    if (number) {
      const layout = structured
        ? { rows: rows * columns, columns: member.count, stride }
        : { rows, columns, columnMajor: header.columnMajor && rows > 1 && columns > 1 };
      if (member.count * ELEMENT_BYTES[number.type] === 0) return [];
      return [numericContents(storedDataset(bytes, { ...place, ...number, ...layout }))];
    }
    const [, order, kind] = /^([<>|=]?)([USV])\d/.exec(member.code) ?? [];
    const length = member.count * widthOf(member.code, bytes.name);
    if (!kind && !structured) throw unsupported(member.code, bytes.name);
    if (!kind || length === 0 || (structured && !member.name)) return [];
    const encoding = kind !== 'U' ? 'bytes' : order === '>' ? 'utf32be' : 'utf32le';
    const words = { ...place, count: rows * columns, length, stride, encoding } as const;
    return [{ datasets: [], fields: [textField(bytes, words)] }];
  }

  return joinedContents(members.flatMap(contentsOf));
}

function joinedContents(parts: Contents[]): Contents {
  return {
    datasets: parts.flatMap((part) => part.datasets),
    fields: parts.flatMap((part) => part.fields),
  };
}
