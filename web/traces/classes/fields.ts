/** Fields that run through one file or many, shaped to give one value for each trace if they can. */
import { counted } from '../../ui/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Container, Field } from '../container.ts';
import { byName } from '../datasets.ts';
import { Question } from '../faults.ts';
import { quoted } from '../messages.ts';
import type { Shelf } from '../shelf.ts';
import type { Opening, Source } from '../source.ts';
import { datasetField } from '../stored.ts';

const LONGEST_INPUT = 4096;

/** Files that hold fields, with the number of traces that each goes with, where that is known. */
export interface Holders {
  files: { source: Source; traceCount?: number }[];
  opening: Opening;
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

/** A vector that belongs to a single trace, such as its plaintext. */
function wholeField(elements: Field): Field {
  return {
    name: elements.name,
    count: 1,
    async *values() {
      const all: string[] = [];
      for await (const batch of elements.values()) all.push(...batch);
      yield [all.join(',')];
    },
  };
}

function fieldIn(container: Container, name: string, traceCount?: number): Field | undefined {
  const field = byName(container.fields, name) ?? container.findField?.(name);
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

/** The fields of the first file. A wide matrix is not one, unless it has a column for each trace. */
export function fieldNames({ files, opening }: Holders, shelf: Shelf): Promise<string[]> {
  const [first] = files;
  if (!first) return Promise.resolve([]);
  return shelf.use(first.source, opening, ({ fields, datasets }) => {
    const byColumn = datasets.filter(({ columns }) => columns === first.traceCount);
    return [...new Set([...fields, ...byColumn].map(({ name }) => name))];
  });
}

/** Those of `names` that every file has. */
export async function joinedFields(
  { files, opening }: Holders,
  names: string[],
  shelf: Shelf,
): Promise<Field[]> {
  const counts = new Map(names.map((name) => [name, 0]));
  for (const { source, traceCount } of files) {
    if (counts.size === 0) break;
    await shelf.use(source, opening, (container) => {
      for (const [name, count] of counts) {
        const field = fieldIn(container, name, traceCount);
        if (field) counts.set(name, count + field.count);
        else counts.delete(name);
      }
    });
  }
  return Array.from(counts, ([name, count]) => ({
    name,
    count,
    async *values() {
      for (const { source, traceCount } of files) {
        const container = await shelf.take(source, opening);
        try {
          const field = fieldIn(container, name, traceCount);
          if (!field) throw new TraceError(`${source.path} no longer has ${quoted(name)}.`);
          for await (const batch of field.values()) {
            shelf.throwIfCancelled();
            yield batch;
          }
        } finally {
          await container.close();
        }
      }
    },
  }));
}
