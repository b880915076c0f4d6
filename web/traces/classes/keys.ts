/** Finds the column of a table by which its rows can be paired with traces: a file's name, or a number. */
import type { Field } from '../container.ts';
import { countersOf } from '../numbering.ts';
import { baseName } from '../paths.ts';
import { fieldNames, firstValues, joinedFields } from './fields.ts';
import type { Holders } from './fields.ts';
import { namedTraces, ownHolders } from './setting.ts';
import type { Setting } from './setting.ts';
import { eachValue } from './tally.ts';

const VALUES_TRIED = 4096;
const NUMBER_NAME =
  /^((trace|file|capture|acq|acquisition|shot|wave|waveform|measurement|record|sample|run)s?[-_. ]?)?(id|index|idx|i|n|no|nr|num|number|#)?s?\.?$/i;
/** What pandas and spreadsheets call a column of row numbers, or what we call one with no name. */
const ROW_NUMBER_NAME = /^(index|row|column 1|unnamed.*|.*:0)$/i;
const FILE_NAME = /file|path|name/i;

export interface Key {
  field: Field;
  by: 'name' | 'number';
}

/** A file's name as a table may spell it: from any folder, and with any extension or none. */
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

async function nameKey(fields: Field[], setting: Setting): Promise<Field | undefined> {
  const known = new Set(namedTraces(setting.traces).map(({ name }) => endingsOf(name).at(-1)));
  if (known.size === 0) return undefined;
  for (const field of fields) {
    const values = await firstValues(field, VALUES_TRIED);
    if (values.every(isWhole) || 2 * new Set(values).size <= values.length) continue;
    const areFiles = FILE_NAME.test(field.name) && values.every((value) => /\.\w+$/.test(value));
    if (areFiles || values.some((value) => known.has(endingsOf(value).at(-1)))) return field;
  }
  return undefined;
}

async function candidatesIn(holders: Holders, { shelf }: Setting): Promise<Field[]> {
  const { fields, indices } = await fieldNames(holders, shelf);
  const names = [...new Set([...fields, ...indices])];
  return names.length < 2 ? [] : joinedFields(holders, names, shelf);
}

/** The key of a file of labels. */
export async function keyIn(holders: Holders, setting: Setting): Promise<Key | undefined> {
  if (holders.files.length > 1) return undefined;
  const fields = await candidatesIn(holders, setting);
  const named = await nameKey(fields, setting);
  const field = named ?? (await numberKey(fields));
  return field && { field, by: named ? 'name' : 'number' };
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
export function numbersByName({ traces }: Setting): Float64Array | undefined {
  const named = namedTraces(traces);
  const counters = named.length === traces.traceCount && countersOf(named.map(({ name }) => name));
  return counters ? Float64Array.from(counters, ({ number }) => number) : undefined;
}

/** The trace file's own column of trace numbers, if it has one. */
export async function ownIndex(setting: Setting): Promise<Field | undefined> {
  const holders = ownHolders(setting);
  if (holders.files.length > 1) return undefined;
  const { fields, indices } = await fieldNames(holders, setting.shelf);
  const names = [...fields, ...indices.filter((name) => !name.endsWith(':0'))];
  const datasets = setting.traces.pieces.map(({ dataset }) => dataset);
  const others = names.filter((name) => !datasets.includes(name));
  const all = await joinedFields(holders, others, setting.shelf);
  return numberKey(all.filter(({ count }) => count === setting.traces.traceCount));
}
