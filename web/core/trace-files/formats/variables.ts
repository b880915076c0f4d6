/** A variable is one named item in a file of named arrays: HDF5, MATLAB, .npz or Zarr. */
import { codesOf, transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Dataset, Field } from '../container.ts';
import { datasetField } from './stored.ts';
import { joinedRows, mismatchIn } from './joined.ts';

const BATCH_CHARACTERS = 2 ** 16;

/** A dataset without a field is given one. */
export interface Variable {
  dataset?: Dataset;
  field?: Field;
  /** A single number or string, as a field of one value. */
  scalar?: Field;
  isAttribute?: boolean;
}

export const nameOf = ({ dataset, field, scalar }: Variable): string =>
  (dataset ?? field ?? scalar)?.name ?? '';

/** The same numbers with rows and columns exchanged. Nothing is copied. */
export function transposedDataset(dataset: Dataset): Dataset {
  const readWith = dataset.readWith?.bind(dataset);
  // Adding properties to a spread is slow in Node 20, and this runs for each of thousands of files.
  return Object.assign({}, dataset, {
    rows: dataset.columns,
    columns: dataset.rows,
    columnMajor: !dataset.columnMajor,
    read: async (rows, columns) => transposed(await dataset.read(columns, rows)),
    readWith:
      readWith && (async (into, rows, columns) => transposed(await readWith(into, columns, rows))),
  } satisfies Partial<Dataset>);
}

export function rowOf(dataset: Dataset, row: number, name: string): Dataset {
  const line = { start: row, end: row + 1 };
  const readWith = dataset.readWith?.bind(dataset);
  return {
    ...dataset,
    name,
    rows: 1,
    read: (_, columns) => dataset.read(line, columns),
    readWith: readWith && ((into, _, columns) => readWith(into, line, columns)),
  };
}

export const asRow = (dataset: Dataset): Dataset =>
  dataset.columns === 1 ? transposedDataset(dataset) : dataset;

/**
 * An array that cannot be read. It is still listed, so that a smaller one is not taken for the
 * traces, and reading it throws the cause.
 */
export function refused(file: string, name: string, shape: number[], cause: string): Variable {
  const [rows = 1, ...rest] = shape;
  const columns = rest.reduce((product, length) => product * length, 1);
  const refusal = new TraceError(`${file}: “${name}” ${cause}.`);
  const read = (): Promise<never> => Promise.reject(refusal);
  const array = { name, rows, columns, sequential: false, rowsAreTraces: false };
  return { dataset: asRow({ ...array, type: 'f64', read }) };
}

export const COMPLEX = 'is complex. Save its magnitude or its real part';
export const SPARSE = 'is sparse. Save it with full()';
export const tooManyDimensions = (shape: number[]): string =>
  `has the shape ${shape.join(' × ')}, but traces need two dimensions`;

/** The axes to read. Above two dimensions, those of length 1 are dropped: Keras keeps N × S × 1. */
export function axesOf(shape: number[]): number[] {
  const all = shape.map((_, axis) => axis);
  const long = all.filter((axis) => shape[axis] !== 1);
  return shape.length <= 2 ? all : long.length > 0 ? long : [0];
}

/** The rows and columns along `axes`. A vector has one row. */
export function planeOf(lengths: number[], axes: number[]): [number, number] {
  const [columns = 1, rows = 1] = axes.map((axis) => lengths[axis]).reverse();
  return [rows, columns];
}

/** Vectors or batches as the rows of one matrix. */
export function stacked(file: string, name: string, parts: Dataset[]): Variable {
  const cause = mismatchIn(parts);
  if (cause === undefined) return { dataset: asRow(joinedRows(name, parts)) };
  const rows = parts.reduce((sum, part) => sum + part.rows, 0);
  return refused(file, name, [rows, parts[0]?.columns ?? 1], cause);
}

export function numbersVariable(dataset: Dataset): Variable {
  if (dataset.rows * dataset.columns === 1) return { scalar: datasetField(dataset) };
  return { dataset: asRow(dataset) };
}

/** For values that are already in memory, or few enough to be. */
export function listField(
  name: string,
  count: number,
  list: () => string[] | Promise<string[]>,
): Field {
  return {
    name,
    count,
    async *values() {
      yield await list();
    },
  };
}

export const attributeName = (owner: string, key: string): string =>
  owner === '' ? `@${key}` : `${owner}/@${key}`;

/** pyecsca lists its traces' names, in order, in this attribute of the root. */
export const ORDERING = attributeName('', '_ordering');

export function attributeVariable(field: Field): Variable {
  return field.count === 1 ? { scalar: field } : { field, isAttribute: true };
}

/** Each row of a matrix of character codes as a string. */
export async function* stringsOf(codes: Dataset): AsyncGenerator<string[]> {
  const batch = Math.ceil(BATCH_CHARACTERS / codes.columns);
  for (let start = 0; start < codes.rows; start += batch) {
    const rows = { start, end: Math.min(codes.rows, start + batch) };
    const block = await codes.read(rows, { start: 0, end: codes.columns });
    const codeAt = codesOf(block);
    yield Array.from({ length: block.rows }, (_, row) => {
      let text = '';
      for (let at = 0; at < block.columns; at++)
        text += String.fromCharCode(Number(codeAt(row, at)));
      return text.replaceAll('\0', '').trim();
    });
  }
}

/** A string for each row. A single row is either one string, or a character for each trace. */
export function charactersVariable(codes: Dataset): Variable {
  const fieldOf = (strings: Dataset): Field => ({
    name: codes.name,
    count: strings.rows,
    values: () => stringsOf(strings),
  });
  if (codes.rows > 1) return { field: fieldOf(codes) };
  return { field: fieldOf(transposedDataset(codes)), scalar: fieldOf(codes) };
}
