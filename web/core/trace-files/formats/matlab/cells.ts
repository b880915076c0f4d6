/** Cell and structure arrays, which hold a value in each element, in version 5 and 7.3 alike. */
import { formatNumber } from '../../../text/numbers.ts';
import type { Dataset, Field } from '../../container.ts';
import {
  asRow,
  charactersVariable,
  numbersVariable,
  refused,
  stacked,
  stringsOf,
} from '../variables.ts';
import type { Variable } from '../variables.ts';

const BATCH_STRINGS = 4096;
export const MAX_DEPTH = 16;

export type Value =
  { kind: 'numbers' | 'characters'; dataset: Dataset } | { kind: 'other'; variables: Variable[] };

export const NOTHING: Value = { kind: 'other', variables: [] };

export function variablesOf(value: Value): Variable[] {
  if (value.kind === 'other') return value.variables;
  return [(value.kind === 'numbers' ? numbersVariable : charactersVariable)(value.dataset)];
}

function cellTextField(name: string, strings: Dataset[]): Field {
  return {
    name,
    count: strings.length,
    async *values() {
      for (let start = 0; start < strings.length; start += BATCH_STRINGS) {
        const batch: string[] = [];
        for (const string of strings.slice(start, start + BATCH_STRINGS)) {
          for await (const texts of stringsOf(string)) batch.push(...texts);
        }
        yield batch;
      }
    },
  };
}

/** Cells that all hold a vector, or all a string, become one variable. Any others stay separate. */
function gathered(file: string, name: string, values: Value[]): Variable[] {
  const vectors = (kind: Value['kind']): Dataset[] =>
    values
      .flatMap((value) =>
        value.kind !== 'other' && value.kind === kind ? asRow(value.dataset) : [],
      )
      .filter(({ rows }) => rows === 1);
  if (values.length > 1) {
    const [numbers, strings] = [vectors('numbers'), vectors('characters')];
    if (numbers.length === values.length) return [stacked(file, name, numbers)];
    if (strings.length === values.length) return [{ field: cellTextField(name, strings) }];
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

export interface CellArray {
  file: string;
  name: string;
  shape: number[];
  isStruct: boolean;
}

function subscripted({ name, isStruct }: CellArray, subscript: string): string {
  return isStruct ? `${name}(${subscript})` : `${name}{${subscript}}`;
}

/** The shape of a two-dimensional array, or undefined for any other. */
function tableOf({ shape }: CellArray): [rows: number, columns: number] | undefined {
  const [rows = 1, columns = 1, ...more] = shape;
  return rows > 1 && columns > 1 && more.length === 0 ? [rows, columns] : undefined;
}

/** `index` counts from 0, down the columns. */
export function elementName(array: CellArray, index: number): string {
  if (array.isStruct && array.shape.every((length) => length === 1)) return array.name;
  const [rows] = tableOf(array) ?? [];
  const place = rows ? [index % rows, Math.floor(index / rows)] : [index];
  return subscripted(array, place.map((at) => at + 1).join());
}

/** Gathers each column of an N × 2 array separately, since they differ, as traces and labels do. */
export function gatheredLines(array: CellArray, suffix: string, values: Value[]): Variable[] {
  const [rows, columns] = tableOf(array) ?? [];
  if (!rows || !columns) return gathered(array.file, array.name + suffix, values);
  const isTall = rows >= columns;
  return Array.from({ length: isTall ? columns : rows }, (_, line) =>
    gathered(
      array.file,
      subscripted(array, isTall ? `:,${line + 1}` : `${line + 1},:`) + suffix,
      values.filter((_, at) => (isTall ? Math.floor(at / rows) : at % rows) === line),
    ),
  ).flat();
}
