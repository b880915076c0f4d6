/** Fields that span one or more files, reshaped where possible to give one value for each trace. */
import { counted } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Container, Field } from '../container.ts';
import { byName } from '../inspection/datasets.ts';
import { Question } from '../errors.ts';
import { quoted } from '../messages.ts';
import { suggestsClasses } from '../names.ts';
import type { ContainerCache } from '../inspection/containerCache.ts';
import type { OpenOptions, Source } from '../source.ts';
import { datasetField } from '../formats/stored.ts';
import { eachValue } from './tally.ts';

const LONGEST_INPUT = 4096;

/** Files that hold fields, with the number of traces that each goes with, where that is known. */
export interface FieldFiles {
  files: { source: Source; traceCount?: number }[];
  openOptions: OpenOptions;
  /** Whether a file may have more values than its traces, of which the first are used. */
  mayOutnumber?: boolean;
}

export interface JoinedField extends Field {
  /** The first file that lacks the field, or whose number of values is not its number of traces. */
  misfit?: { path: string; count: number; traceCount: number | undefined };
}

/** Element `index` of each row, as in `plaintext:0`. */
function elementField(rows: Field, name: string, index: number): Field {
  function elementOf(value: string): string {
    const elements = value.split(',');
    const element = elements[index];
    if (element !== undefined) return element;
    throw new Question(
      'classes',
      `There is no ${name}: ${rows.name} has ${counted(elements.length, 'element')}, counted from 0.`,
    );
  }
  return {
    name,
    count: rows.count,
    async *values() {
      for await (const batch of rows.values()) yield batch.map(elementOf);
    },
  };
}

/** Turns a vector that belongs to a single trace, such as its plaintext, into one value. */
function wholeField(elements: Field): Field {
  return {
    name: elements.name,
    count: 1,
    async *values() {
      const all: string[] = [];
      for await (const batch of elements.values()) all.push(...batch);
      // A label may come as its letters, or once beside each sample.
      const isWord = all.every((value) => /^\p{L}$/u.test(value));
      const repeats = suggestsClasses(elements.name) && all.every((value) => value === all[0]);
      yield [isWord ? all.join('') : all.slice(0, repeats ? 1 : undefined).join(',')];
    },
  };
}

export function fieldIn(
  container: Container,
  name: string,
  traceCount?: number,
): Field | undefined {
  const listed = container.index ? [...container.fields, container.index] : container.fields;
  const field = byName(listed, name) ?? container.findField?.(name);
  if (field && field.count === traceCount) return field;
  const dataset = byName(container.datasets, name);
  if (dataset && dataset.columns === traceCount && dataset.rows <= LONGEST_INPUT) {
    return datasetField(dataset, true);
  }
  if (field) return traceCount === 1 && field.count <= LONGEST_INPUT ? wholeField(field) : field;
  const [, outer, index] = /^(.+):(\d+)$/.exec(name) ?? [];
  const rows = outer === undefined ? undefined : fieldIn(container, outer, traceCount);
  return rows && elementField(rows, name, Number(index));
}

export interface FieldNames {
  fields: string[];
  /** Fields that may number the rows: a table's index, and the first of an array's two columns. */
  indices: string[];
}

/** The fields of the first file. A wide matrix is not one, unless it has a column for each trace. */
export async function fieldNames(
  { files, openOptions }: FieldFiles,
  cache: ContainerCache,
  acceptsCount: (count: number) => boolean = () => true,
): Promise<FieldNames> {
  const [first] = files;
  if (!first) return { fields: [], indices: [] };
  return cache.use(first.source, openOptions, ({ fields, datasets, index }) => {
    const byColumn = datasets.filter(({ columns }) => columns === first.traceCount);
    const pairs = datasets.filter(({ rows, columns }) => columns === 2 && rows > 2);
    return {
      fields: [
        ...new Set(
          [...fields.filter(({ count }) => acceptsCount(count)), ...byColumn].map(
            ({ name }) => name,
          ),
        ),
      ],
      indices: [...(index ? [index.name] : []), ...pairs.map(({ name }) => `${name}:0`)],
    };
  });
}

/** Joins each named field across the files, skipping those that the first file lacks. */
export async function joinedFields(
  { files, openOptions, mayOutnumber }: FieldFiles,
  names: string[],
  cache: ContainerCache,
): Promise<JoinedField[]> {
  const usedOf = (count: number, traceCount = count): number =>
    mayOutnumber && files.length > 1 ? Math.min(count, traceCount) : count;
  const found = new Map<string, Pick<JoinedField, 'count' | 'misfit'>>();
  let sought = names;
  for (const [index, { source, traceCount }] of files.entries()) {
    if (sought.length === 0) break;
    await cache.use(source, openOptions, (container) => {
      sought = sought.filter((name) => {
        const field = fieldIn(container, name, traceCount);
        if (!field && index === 0) return false;
        const total = found.get(name) ?? { count: 0 };
        const count = usedOf(field?.count ?? 0, traceCount);
        found.set(name, total);
        total.count += count;
        if (files.length > 1 && (!field || count !== (traceCount ?? count))) {
          total.misfit ??= { path: source.path, count, traceCount };
        }
        return field !== undefined;
      });
    });
  }

  /** The field in each file, which stays open until the next, with how many of its values are used. */
  async function* partsOf(name: string): AsyncGenerator<{ field: Field; used: number }> {
    for (const { source, traceCount } of files) {
      const container = await cache.open(source, openOptions);
      try {
        const field = fieldIn(container, name, traceCount);
        if (!field) throw new TraceError(`${source.path} no longer has ${quoted(name)}.`);
        yield { field, used: usedOf(field.count, traceCount) };
      } finally {
        await container.close();
      }
    }
  }

  return Array.from(found, ([name, total]) => ({
    name,
    ...total,
    async *values() {
      for await (const { field, used } of partsOf(name)) {
        let left = used;
        for await (const batch of field.values()) {
          cache.throwIfCancelled();
          yield batch.length > left ? batch.slice(0, left) : batch;
          if ((left -= batch.length) <= 0) break;
        }
      }
    },
    async readBytes(target) {
      let done = 0;
      for await (const { field, used } of partsOf(name)) {
        cache.throwIfCancelled();
        if (!(await field.readBytes?.(target.subarray(done, (done += used))))) return false;
        if (done >= target.length) return true;
      }
      return false;
    },
  }));
}

/** Up to `count` of a field's values, in lower case. */
export async function firstValues(field: Field, count: number): Promise<string[]> {
  const values: string[] = [];
  await eachValue(field, Math.min(count, field.count), (value) => values.push(value));
  return values;
}
