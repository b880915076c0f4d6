/** Datasets and fields for files of named arrays: HDF5 and MATLAB. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import { codesOf, rowsOf, transposed } from '../blocks.ts';
import { TraceError } from '../bytes.ts';
import { lengthOf } from '../container.ts';
import type { Container, Dataset, Field, OpenContext } from '../container.ts';
import { newScratch } from '../lines.ts';
import { datasetField } from '../stored.ts';

const BATCH_CHARACTERS = 2 ** 16;

/** What one name in a file offers. A dataset without a field is given one. */
export interface Variable {
  dataset?: Dataset;
  field?: Field;
}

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

/** Vectors of one length as the rows of a matrix. */
export function stacked(file: string, name: string, vectors: Dataset[]): Variable {
  const [first] = vectors;
  if (!first) return {};
  const { columns, sequential } = first;
  const odd = vectors.find((vector) => vector.columns !== columns);
  if (odd) {
    const cause = `is ragged: “${odd.name}” has ${counted(odd.columns, 'value')}, but “${first.name}” has ${formatNumber(columns)}`;
    return refused(file, name, [vectors.length, columns], cause);
  }
  // Shared, or each vector would keep a buffer.
  const scratch = newScratch();
  const line = { start: 0, end: 1 };
  const read: Dataset['read'] = async (down, across) => {
    const size = { rows: lengthOf(down), columns: lengthOf(across) };
    // MATLAB stores each vector in the narrowest type that holds it, so they may differ.
    const values = new Float64Array(size.rows * size.columns);
    for (const [row, vector] of vectors.slice(down.start, down.end).entries()) {
      const block = await (vector.readWith?.(scratch, line, across) ?? vector.read(line, across));
      values.set(rowsOf(block)[0] ?? [], row * size.columns);
    }
    const strides = { rowStride: size.columns * 8, columnStride: 8 };
    return {
      bytes: new Uint8Array(values.buffer),
      type: 'f64',
      bigEndian: false,
      ...size,
      ...strides,
    };
  };
  const rows = vectors.length;
  return {
    dataset: asRow({
      name,
      rows,
      columns,
      type: 'f64',
      sequential,
      rowsAreTraces: columns > 1,
      read,
    }),
  };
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

/** A word for each row; a single row gives a character for each trace. */
export function characterField(codes: Dataset): Field {
  const words = codes.rows === 1 ? flipped(codes) : codes;
  return { name: codes.name, count: words.rows, values: () => wordsOf(words) };
}

/** Plaintexts are kept N × 16 or 16 × N. N is the length that the largest array shares. */
function runsAcross(dataset: Dataset, largest: Dataset, context: OpenContext): boolean {
  if (dataset.rows === 1) return true;
  if (dataset === largest) return context.transpose && dataset.columns > dataset.rows;
  const shared = (length: number): boolean => length === largest.rows || length === largest.columns;
  if (shared(dataset.rows) !== shared(dataset.columns)) return shared(dataset.columns);
  return context.transpose && dataset.columns === largest.columns;
}

export function contentsOf(
  variables: Variable[],
  context: OpenContext,
): Pick<Container, 'datasets' | 'fields'> {
  const datasets = variables.flatMap(({ dataset }) => dataset ?? []);
  const sizeOf = ({ rows, columns }: Dataset): number => rows * columns;
  const [largest] = datasets.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const fields = variables.flatMap(({ dataset, field }) => {
    if (field || !dataset || !largest) return field ?? [];
    return datasetField(dataset, runsAcross(dataset, largest, context));
  });
  return { datasets, fields };
}
