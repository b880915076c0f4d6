/** What one name offers in a file of named arrays: HDF5, MATLAB, .npz or Zarr. */
import { codesOf, transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import type { Dataset, Field } from '../container.ts';
import { datasetField } from '../stored.ts';
import { joinedRows, mismatchIn } from './joined.ts';

const BATCH_CHARACTERS = 2 ** 16;

/** A dataset without a field is given one. */
export interface Variable {
  dataset?: Dataset;
  field?: Field;
  /** A single number or word, as a field of one value. */
  scalar?: Field;
  isAttribute?: boolean;
}

export const nameOf = ({ dataset, field, scalar }: Variable): string =>
  (dataset ?? field ?? scalar)?.name ?? '';

/** The same numbers with rows and columns exchanged. Nothing is copied. */
export function flipped(dataset: Dataset): Dataset {
  const readWith = dataset.readWith?.bind(dataset);
  return {
    ...dataset,
    rows: dataset.columns,
    columns: dataset.rows,
    columnMajor: !dataset.columnMajor,
    read: async (rows, columns) => transposed(await dataset.read(columns, rows)),
    readWith:
      readWith && (async (into, rows, columns) => transposed(await readWith(into, columns, rows))),
  };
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
  dataset.columns === 1 ? flipped(dataset) : dataset;

/**
 * An array that cannot be read. It is still listed, or else a smaller one would be taken for the
 * traces; whoever chooses it is told why.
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

/** The dimensions that count. Keras, for one, keeps traces as N × S × 1. */
export function axesOf(shape: number[]): number[] {
  const all = shape.map((_, axis) => axis);
  const long = all.filter((axis) => shape[axis] !== 1);
  return shape.length <= 2 ? all : long.length > 0 ? long : [0];
}

/** Two lengths, of which the first is 1 for a vector. */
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

/** Each row of a matrix of character codes as a word. */
export async function* wordsOf(codes: Dataset): AsyncGenerator<string[]> {
  const batch = Math.ceil(BATCH_CHARACTERS / codes.columns);
  for (let start = 0; start < codes.rows; start += batch) {
    const rows = { start, end: Math.min(codes.rows, start + batch) };
    const block = await codes.read(rows, { start: 0, end: codes.columns });
    const codeAt = codesOf(block);
    yield Array.from({ length: block.rows }, (_, row) => {
      let word = '';
      for (let at = 0; at < block.columns; at++)
        word += String.fromCharCode(Number(codeAt(row, at)));
      return word.replaceAll('\0', '').trim();
    });
  }
}

/** A word for each row. A single row is one word, or a character for each trace. */
export function charactersVariable(codes: Dataset): Variable {
  const fieldOf = (words: Dataset): Field => ({
    name: codes.name,
    count: words.rows,
    values: () => wordsOf(words),
  });
  if (codes.rows > 1) return { field: fieldOf(codes) };
  return { field: fieldOf(flipped(codes)), scalar: fieldOf(codes) };
}
