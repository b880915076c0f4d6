/** In version 7.3, a cell or structure array holds references to its elements. */
import { TraceError } from '../../bytes.ts';
import { elementName, gatheredLines, MAX_DEPTH, variablesOf } from '../matlab/cells.ts';
import type { Value } from '../matlab/cells.ts';
import { axesOf } from '../variables.ts';
import type { Variable } from '../variables.ts';
import { REFERRED } from './catalogue.ts';
import type { Catalogue } from './catalogue.ts';
import type { Entry } from './entry.ts';
import { readRecords } from './elements.ts';
import type { H5File } from './library.ts';

const REFERENCE_BYTES = 8;
const MAX_ELEMENTS = 400_000;

function referencesIn(file: H5File, entry: Entry): Promise<string[]> {
  const { shape, metadata } = entry;
  const ranges = axesOf(shape).map((axis) => ({ start: 0, end: shape[axis] ?? 1 }));
  return readRecords(file, entry, ranges, (records) =>
    Array.from({ length: metadata.total_size }, (_, at) =>
      records.subarray(at * REFERENCE_BYTES, (at + 1) * REFERENCE_BYTES).join(),
    ),
  );
}

/** `plainValue` reads whatever is not an array of references. */
export async function matlabVariables(
  file: H5File,
  { entries, targets }: Catalogue,
  plainValue: (entry: Entry) => Promise<Value>,
): Promise<Variable[]> {
  // An element is one dataset, or a group of them if it is a structure.
  const elements = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ path }) => path.startsWith(REFERRED))) {
    const element = entry.path.split('/', 2).join('/');
    elements.set(element, [...(elements.get(element) ?? []), entry]);
  }
  let elementCount = 0;

  async function elementValue(reference: string, name: string, depth: number): Promise<Value> {
    const path = targets.get(reference);
    if (path === undefined) {
      throw new TraceError(`${file.bytes.name} is damaged: “${name}” refers to nothing.`);
    }
    const variables: Variable[] = [];
    for (const entry of elements.get(path) ?? []) {
      const value = await valueOf({ ...entry, name: name + entry.name.slice(path.length) }, depth);
      if (entry.path === path) return value;
      variables.push(...variablesOf(value));
    }
    return { kind: 'other', variables };
  }

  async function valueOf(entry: Entry, depth: number): Promise<Value> {
    const { metadata, matlab, name } = entry;
    if (metadata.ref_type !== 'object' || matlab.object) return plainValue(entry);
    elementCount += metadata.total_size;
    if (depth > MAX_DEPTH || elementCount > MAX_ELEMENTS) return plainValue(entry);
    // Each field of a structure array is a dataset of its own, without a class.
    const dot = matlab.class === undefined ? name.lastIndexOf('.') : -1;
    const [stem, suffix] = dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot)];
    const shape = entry.shape.toReversed();
    const array = { file: file.bytes.name, name: stem, shape, isStruct: dot >= 0 };
    const values: Value[] = [];
    for (const [index, reference] of (await referencesIn(file, entry)).entries()) {
      values.push(await elementValue(reference, elementName(array, index) + suffix, depth + 1));
    }
    return { kind: 'other', variables: gatheredLines(array, suffix, values) };
  }

  const lists: Variable[][] = [];
  for (const entry of entries.filter(({ path }) => !path.startsWith('#'))) {
    lists.push(variablesOf(await valueOf(entry, 0)));
  }
  return lists.flat();
}
