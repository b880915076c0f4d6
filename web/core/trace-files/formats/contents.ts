/** The datasets and fields of a file of named arrays. */
import type { Container, Dataset, Field, OpenContext } from '../container.ts';
import { suggestsClasses } from '../names.ts';
import { baseName } from '../paths.ts';
import { datasetField } from './stored.ts';
import { namedRate } from './namedRate.ts';
import { withSeriesJoined } from './numberedArrays.ts';
import { listField, nameOf } from './variables.ts';
import type { Variable } from './variables.ts';

const BATCH_VALUES = 2 ** 16;
/** Longer rows are traces rather than plaintexts or keys. */
export const WIDEST_FIELD = 4096;
/** An instrument's settings may happen to take two values, but they are not classes. */
const SETTINGS =
  /^@?(t|dt|fs|tstart)$|time|date|interval|rate|length|samples|points|gain|offset|scale|range|version/i;

/**
 * Whether each column, instead of each row, belongs to a trace. Plaintexts may be N × 16 or 16 × N,
 * where N is a dimension of the largest array.
 */
function hasColumnPerTrace(dataset: Dataset, largest: Dataset, context: OpenContext): boolean {
  if (dataset.rows === 1) return true;
  if (dataset === largest) return context.transpose && dataset.columns > dataset.rows;
  const shared = (length: number): boolean => length === largest.rows || length === largest.columns;
  if (shared(dataset.rows) !== shared(dataset.columns)) return shared(dataset.columns);
  return context.transpose && dataset.columns === largest.columns;
}

/** A file's scalar holds for every trace in it. */
function repeated(scalar: Field, count: number): Field {
  return {
    name: scalar.name,
    count,
    async *values() {
      for await (const [value = ''] of scalar.values()) {
        for (let left = count; left > 0; left -= BATCH_VALUES) {
          yield new Array<string>(Math.min(left, BATCH_VALUES)).fill(value);
        }
      }
    },
  };
}

function traceCountOf(largest: Dataset | undefined, { transpose }: OpenContext): number {
  if (!largest || largest.rows === 1 || largest.columns === 1) return 1;
  return transpose && !largest.rowsAreTraces ? largest.columns : largest.rows;
}

export function contentsOf(
  file: string,
  named: Variable[],
  context: OpenContext,
  ordering?: string[],
): Pick<Container, 'datasets' | 'fields' | 'findField' | 'findSampleRate' | 'index' | 'warnings'> {
  const { variables, absorbed, keys, warnings } = withSeriesJoined(file, named, {
    ...context,
    ordering,
  });
  const datasets = variables.flatMap(({ dataset }) => dataset ?? []);
  const sizeOf = ({ rows, columns }: Dataset): number => rows * columns;
  const [largest] = datasets.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const traceCount = traceCountOf(largest, context);
  const lengths = new Set(
    datasets.flatMap(({ rows, columns }) => (rows > 1 ? [rows, columns] : [])),
  );
  const fields: Field[] = [];
  const unlisted = new Map<string, Field>();

  for (const variable of variables) {
    const { dataset, field, scalar, isAttribute } = variable;
    const name = nameOf(variable);
    const isForEachTrace = field && (!largest || lengths.has(field.count));
    const aside = scalar ? repeated(scalar, traceCount) : isAttribute && field;
    if (aside && !isForEachTrace) {
      const isLikely =
        suggestsClasses(name) || (traceCount === 1 && !SETTINGS.test(baseName(name)));
      if (isLikely) fields.push(aside);
      else unlisted.set(name, aside);
    } else if (field) {
      fields.push(field);
    } else if (dataset && largest) {
      const across = hasColumnPerTrace(dataset, largest, context);
      const derived = datasetField(dataset, across);
      if ((across ? dataset.rows : dataset.columns) <= WIDEST_FIELD) fields.push(derived);
    }
  }
  function findField(name: string): Field | undefined {
    const { dataset, field } = absorbed.find((member) => nameOf(member) === name) ?? {};
    return unlisted.get(name) ?? field ?? (dataset && datasetField(dataset));
  }
  const index = keys && listField('number', keys.length, () => keys);
  const findSampleRate: Container['findSampleRate'] = (dataset, samples) =>
    namedRate(named, dataset, samples);
  return { datasets, fields, findField, findSampleRate, index, warnings };
}
