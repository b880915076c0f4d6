/** Finds the column of a table by which its rows can be paired with traces: a file's name, or a number. */
import type { Field } from '../container.ts';
import { countersOf } from '../numbering.ts';
import { baseName } from '../paths.ts';
import { edgeField } from './edgeField.ts';
import { fieldNames, firstValues, joinedFields } from './fields.ts';
import type { FieldFiles } from './fields.ts';
import { namedTraces, ownFieldFiles, sampleAxis } from './context.ts';
import type { ClassContext } from './context.ts';
import { eachValue } from './tally.ts';

const VALUES_TRIED = 4096;
const NUMBER_NAME =
  /^((trace|file|capture|acq|acquisition|shot|wave|waveform|measurement|record|sample|run)s?[-_. ]?)?(id|index|idx|i|n|no|nr|num|number|#)?s?\.?$/i;
/**
 * The names of a column of row numbers, from pandas, spreadsheets, or this reader if it has none.
 */
const ROW_NUMBER_NAME = /^(index|row|column 1|unnamed.*|.*:0)$/i;
const FILE_NAME = /file|path|name/i;

export interface Key {
  field: Field;
  /** An `unsure` key looks like trace numbers out of order, but its name does not say so. */
  by: 'name' | 'number' | 'unsure';
  /** The trace file's field that holds the same names. Absent if they name its files or arrays. */
  against?: Field;
}

/**
 * The ways that a table may spell a file's name: each suffix of its path, without the extension.
 */
export function endingsOf(name: string): string[] {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\.[a-z]\w{0,4})?(\.gz)?$/, '');
  const parts = plain.split(/[\\/]+/);
  return parts.map((_, skipped) => parts.slice(skipped).join('/'));
}

const isWhole = (value: string): boolean => /^\d{1,15}$/.test(value);

async function numberKey(fields: Field[]): Promise<Field | undefined> {
  const rank = ({ name }: Field): number =>
    ROW_NUMBER_NAME.test(name) ? 1 : NUMBER_NAME.test(baseName(name).replace(/.*:/, '')) ? 0 : 2;
  for (const field of fields.filter((each) => rank(each) < 2).sort((a, b) => rank(a) - rank(b))) {
    const values = await firstValues(field, VALUES_TRIED);
    // An index that starts again with each batch is no key.
    const distinct = new Set(values).size;
    if (values.every(isWhole) && distinct > Math.max(2, 0.75 * values.length)) return field;
  }
  return undefined;
}

/** The first field of distinct whole numbers that are close together and out of order. */
async function unsureKey(fields: Field[]): Promise<Field | undefined> {
  for (const field of fields) {
    const values = await firstValues(field, VALUES_TRIED);
    const numbers = values.map(Number);
    if (values.length < 8 || !values.every(isWhole) || new Set(values).size < values.length)
      continue;
    const isClose = Math.max(...numbers) - Math.min(...numbers) < 2 * field.count;
    if (isClose && numbers.some((number, at) => number < (numbers[at - 1] ?? 0))) return field;
  }
  return undefined;
}

/** The first values, if they are mostly distinct, as names are. */
async function namesIn(field: Field): Promise<string[]> {
  const values = await firstValues(field, VALUES_TRIED);
  const isRow = values[0]?.includes(',') ?? true;
  return !isRow && new Set(values).size > 0.75 * values.length ? values : [];
}

async function nameKey(fields: Field[], context: ClassContext): Promise<Key | undefined> {
  const stems = (names: string[]): Set<unknown> =>
    new Set(names.map((name) => endingsOf(name).at(-1)));
  const known = stems(namedTraces(context.traces).map(({ name }) => name));
  const own = fields.length > 0 && known.size === 0 ? await ownFields(context) : [];
  for (const field of known.size + own.length > 0 ? fields : []) {
    const values = await namesIn(field);
    if (values.every(isWhole) && known.size > 0) continue;
    const isAmong = (names: Set<unknown>): boolean =>
      [...stems(values)].some((stem) => names.has(stem));
    const areFiles = FILE_NAME.test(field.name) && values.every((value) => /\.\w+$/.test(value));
    if (known.size > 0 && (areFiles || isAmong(known))) return { field, by: 'name' };
    for (const against of own) {
      // Any two columns of numbers have some in common, so those must also share their name.
      const hasSameName =
        baseName(against.name).toLowerCase() === baseName(field.name).toLowerCase();
      const isCounted = NUMBER_NAME.test(field.name) || ROW_NUMBER_NAME.test(field.name);
      if (Number.isFinite(Number(values[0])) && (!hasSameName || isCounted)) continue;
      if (isAmong(stems(await namesIn(against)))) return { field, by: 'name', against };
    }
  }
  return undefined;
}

async function possibleKeysIn(fieldFiles: FieldFiles, { cache }: ClassContext): Promise<Field[]> {
  const { fields, indices } = await fieldNames(fieldFiles, cache);
  const names = [...new Set([...fields, ...indices])];
  return names.length < 2 ? [] : joinedFields(fieldFiles, names, cache);
}

/** The key of a file of labels. */
export async function keyIn(
  fieldFiles: FieldFiles,
  context: ClassContext,
): Promise<Key | undefined> {
  if (fieldFiles.files.length > 1) return undefined;
  const fields = await possibleKeysIn(fieldFiles, context);
  const named = await nameKey(fields, context);
  if (named) return named;
  const numbered = await numberKey(fields);
  // A column that is out of order is more likely to be the key than the table's own row numbers.
  const isWeakKey = !numbered || (isRowNumber(numbered) && !(await unsureKey([numbered])));
  const unsure = isWeakKey ? await unsureKey(fields) : undefined;
  if (unsure) return { field: unsure, by: 'unsure' };
  return numbered && { field: numbered, by: 'number' };
}

/** The columns of a file of labels that number something, such as a batch and a trace within it. */
export async function countsIn(fieldFiles: FieldFiles, context: ClassContext): Promise<Field[]> {
  if (fieldFiles.files.length > 1) return [];
  const fields = await possibleKeysIn(fieldFiles, context);
  return fields.filter(({ name }) => NUMBER_NAME.test(name) || /batch/i.test(name));
}

/** NaN where a value is no whole number. */
export async function numbersOf(field: Field, count = field.count): Promise<Float64Array> {
  const numbers = new Float64Array(Math.min(count, field.count));
  await eachValue(field, numbers.length, (value, at) => {
    numbers[at] = isWhole(value) ? Number(value) : NaN;
  });
  return numbers;
}

export const isRowNumber = ({ name }: Field): boolean => ROW_NUMBER_NAME.test(name);

/** The number in each trace's own name, if it has one. */
function numbersByName({ traces }: ClassContext): Float64Array | undefined {
  const named = namedTraces(traces);
  const counters = named.length === traces.traceCount && countersOf(named.map(({ name }) => name));
  return counters ? Float64Array.from(counters, ({ number }) => number) : undefined;
}

/** The fields of the one trace file that have a value for each trace. */
async function ownFields(context: ClassContext): Promise<Field[]> {
  const fieldFiles = ownFieldFiles(context);
  if (fieldFiles.files.length > 1) return [];
  const { fields, indices } = await fieldNames(fieldFiles, context.cache);
  const names = new Set([...fields, ...indices.filter((name) => !name.endsWith(':0'))]);
  for (const { dataset } of context.traces.parts) names.delete(dataset);
  const all = await joinedFields(fieldFiles, [...names], context.cache);
  return all.filter(({ count }) => count === context.traces.traceCount);
}

/** The trace file's own column of trace numbers, if it has one. It may be an edge that was left out. */
export async function ownIndex(context: ClassContext): Promise<Field | undefined> {
  const { parts } = context.traces;
  const edges = parts.length === 1 ? (parts[0]?.indices ?? []) : [];
  const counts = edges.filter(({ axis }) => axis === sampleAxis(context.traces));
  const unnamed = counts.map((edge) => ({ ...edgeField(edge, context), name: 'index' }));
  return numberKey([...(await ownFields(context)), ...unnamed]);
}

export interface TraceNumbers {
  numbers: Float64Array;
  /** The field that they come from. Absent if they come from the traces' names. */
  index?: Field;
}

/** The traces' own numbers, from their names or else from their file's index. */
export async function traceNumbers(context: ClassContext): Promise<TraceNumbers | undefined> {
  const numbers = numbersByName(context);
  if (numbers) return { numbers };
  const index = await ownIndex(context);
  return index && { numbers: await numbersOf(index), index };
}
