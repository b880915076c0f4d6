/**
 * Numbered arrays in one file, each a trace or a batch: `trace_7` or `batch_2/traces`. Each series
 * becomes one variable. Labels and inputs are paired with the traces by number, never by position.
 */
import { counted } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Dataset, Field } from '../container.ts';
import { listed } from '../messages.ts';
import { suggestsCompanion, suggestsTraces } from '../names.ts';
import { arrayNumberTokensOf, normalised, withStars } from '../numbering.ts';
import { datasetField } from './stored.ts';
import { mismatchIn } from './joined.ts';
import { transposedDataset, nameOf, refused, rowOf, stacked } from './variables.ts';
import type { Variable } from './variables.ts';

/** Up to this many numbered vectors may be the channels of one trace. */
const MAX_CHANNEL_VECTORS = 4;
/** Up to this many batches may be different things, so each can still be chosen by itself. */
const FEW_BATCHES = 8;
const BATCH_VALUES = 4096;

interface ArraySeries {
  /** The members' name, with `*` for the key. */
  name: string;
  /** By key: the number without leading zeros, or the name in a stated order. */
  members: Map<string, Variable>;
  /** Describes two members that have the same key, if any do. */
  repeat?: string;
}

/** A series whose keys define the traces, and which other series are paired with. */
interface ReferenceSeries extends ArraySeries {
  keys: string[];
  /** The number of rows under each key. */
  rows: number[];
  isBatched: boolean;
}

export interface SeriesOptions {
  /** Columns are traces, so batches lie side by side. */
  transpose: boolean;
  /** The top-level names of the traces, where the file lists them as pyecsca does. */
  ordering?: string[];
}

/** Each way to split a name into a pattern and a key. */
function patternsOf(name: string, ordered: Set<string>): [pattern: string, key: string][] {
  const [top = ''] = name.split('/');
  if (ordered.has(top)) return [[`*${name.slice(top.length)}`, top]];
  return arrayNumberTokensOf(name).map((token) => [
    withStars(name, [token]),
    normalised(token.digits),
  ]);
}

/** A name with several numbers belongs to the longest series that it could be in. */
function seriesIn(variables: Variable[], ordered: Set<string>): ArraySeries[] {
  const readings = variables.map((variable) => patternsOf(nameOf(variable), ordered));
  const counts = new Map<string, number>();
  for (const [pattern] of readings.flat()) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  const countOf = ([pattern]: [string, string]): number => counts.get(pattern) ?? 0;
  const all = new Map<string, ArraySeries>();
  for (const [index, variable] of variables.entries()) {
    const [name, key] = readings[index]?.sort((a, b) => countOf(a) - countOf(b)).at(-1) ?? [];
    if (name === undefined || key === undefined) continue;
    const series: ArraySeries = all.get(name) ?? { name, members: new Map() };
    all.set(name, series);
    const other = series.members.get(key);
    if (other) series.repeat ??= `has “${nameOf(other)}” and “${nameOf(variable)}” for one number`;
    else series.members.set(key, variable);
  }
  return [...all.values()];
}

const byNumber = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);
const datasetsOf = ({ members }: ArraySeries): Dataset[] =>
  [...members.values()].flatMap(({ dataset }) => dataset ?? []);
const sizeOf = (series: ArraySeries): number =>
  datasetsOf(series).reduce((sum, { rows, columns }) => sum + rows * columns, 0);

function oriented(dataset: Dataset, { transpose }: SeriesOptions): Dataset {
  return transpose && dataset.rows > 1 && !dataset.rowsAreTraces
    ? transposedDataset(dataset)
    : dataset;
}

/** Undefined if the members are too few, or too unlike, to be one series. */
function asReference(
  series: ArraySeries,
  options: SeriesOptions,
  ordered: Set<string>,
): ReferenceSeries | undefined {
  const { members } = series;
  const own = [...members.keys()];
  const isOrdered = own.some((key) => ordered.has(key)) && series.name.startsWith('*');
  const parts = datasetsOf(series).map((dataset) => oriented(dataset, options));
  const isBatched = parts.some(({ rows }) => rows > 1);
  if (!isOrdered && members.size <= (isBatched ? 1 : MAX_CHANNEL_VECTORS)) return undefined;
  const isMixed = parts.length > 0 && parts.length < members.size;
  if (members.size <= FEW_BATCHES && (isMixed || (isBatched && mismatchIn(parts))))
    return undefined;
  const keys = isOrdered ? [...ordered] : own.sort(byNumber);
  const rows = keys.map((key) => {
    const dataset = members.get(key)?.dataset;
    return dataset ? oriented(dataset, options).rows : 1;
  });
  return { ...series, keys, rows, isBatched };
}

/** Those named as traces, and the largest of the others. */
function tracesAmong(references: ReferenceSeries[]): ReferenceSeries[] {
  const possible = references.filter(
    (reference) => !suggestsCompanion(reference.name) && sizeOf(reference) > 0,
  );
  const widthOf = (reference: ReferenceSeries): number => datasetsOf(reference)[0]?.columns ?? 0;
  const largest = possible.reduce<ReferenceSeries | undefined>(
    (most, reference) => (most && sizeOf(most) >= sizeOf(reference) ? most : reference),
    undefined,
  );
  return possible.filter(
    (reference) =>
      suggestsTraces(reference.name.replace(/\/\*$/, '')) ||
      (largest &&
        widthOf(reference) === widthOf(largest) &&
        reference.isBatched === largest.isBatched),
  );
}

/** The series of traces whose paths share the longest prefix with this series' path. */
function nearest(series: ArraySeries, traces: ReferenceSeries[]): ReferenceSeries[] {
  const own = series.name.split('/');
  const shared = traces.map(({ name }) => {
    const parts = name.split('/');
    return [...own, undefined].findIndex((part, at) => part === undefined || part !== parts[at]);
  });
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return traces.filter((_, at) => shared[at] === most);
}

const memberName = ({ name }: ArraySeries, key: string): string => name.replace('*', () => key);
const shownName = (series: ArraySeries, key: string): string =>
  `“${nameOf(series.members.get(key) ?? {}) || memberName(series, key)}”`;

function fieldOf({ dataset, field }: Variable, rows: number): Field | undefined {
  if (!dataset || field?.count === rows) return field;
  if (rows > 1 && dataset.rows === rows) return datasetField(dataset, false);
  return dataset.columns === rows ? datasetField(dataset, true) : (field ?? datasetField(dataset));
}

async function allOf(field: Field | undefined): Promise<string[]> {
  const batches: string[][] = [];
  for await (const batch of field?.values() ?? []) batches.push(batch);
  return batches.flat();
}

/** A scalar holds for its whole batch, and a vector beside a single trace is one value. */
async function valuesFor(member: Variable, rows: number): Promise<string[]> {
  const field = fieldOf(member, rows);
  if (field?.count === rows) return allOf(field);
  return new Array<string>(rows).fill((await allOf(member.scalar ?? field)).join());
}

/** Why the series cannot give a value for each trace of `reference`, if it cannot. */
function pairingProblem(series: ArraySeries, reference: ReferenceSeries): string | undefined {
  const missing = reference.keys.filter((key) => !series.members.has(key));
  if (missing.length > 0) {
    const names = missing.map((key) => shownName(series === reference ? series : reference, key));
    return `has nothing for ${listed(names)}`;
  }
  for (const [at, key] of reference.keys.entries()) {
    const [member = {}, rows = 1] = [series.members.get(key), reference.rows[at]];
    const count = rows === 1 || member.scalar ? rows : (fieldOf(member, rows)?.count ?? 0);
    if (count === rows) continue;
    return `does not fit: ${shownName(series, key)} has ${counted(count, 'value')}, but ${shownName(reference, key)} has ${counted(rows, 'trace')}`;
  }
  return series.repeat;
}

function pairedField(series: ArraySeries, reference: ReferenceSeries): Field {
  return {
    name: series.name,
    count: reference.rows.reduce((sum, rows) => sum + rows, 0),
    async *values() {
      let held: string[][] = [];
      let count = 0;
      for (const [at, key] of reference.keys.entries()) {
        const values = await valuesFor(series.members.get(key) ?? {}, reference.rows[at] ?? 1);
        held.push(values);
        if ((count += values.length) < BATCH_VALUES && at < reference.keys.length - 1) continue;
        yield held.flat();
        [held, count] = [[], 0];
      }
    },
  };
}

class Joiner {
  readonly warnings: string[] = [];
  readonly #file: string;
  readonly #options: SeriesOptions;

  constructor(file: string, options: SeriesOptions) {
    this.#file = file;
    this.#options = options;
  }

  #partsOf(series: ArraySeries, reference: ReferenceSeries): Dataset[] {
    return reference.keys.flatMap((key) => {
      const dataset = series.members.get(key)?.dataset;
      return dataset ? oriented(dataset, this.#options) : [];
    });
  }

  #stacked(series: ArraySeries, reference: ReferenceSeries): Dataset | undefined {
    const { dataset } = stacked(this.#file, series.name, this.#partsOf(series, reference));
    if (!dataset || reference.isBatched) return dataset;
    const rowNames = reference.keys.map((key) => nameOf(series.members.get(key) ?? {}));
    return { ...dataset, rowNames };
  }

  traces(reference: ReferenceSeries): Variable {
    const parts = this.#partsOf(reference, reference);
    const absent = reference.keys.filter((key) => !reference.members.get(key)?.dataset);
    const names = listed(absent.map((key) => shownName(reference, key)));
    const cause = absent.length > 0 ? `has no trace for ${names}` : reference.repeat;
    if (cause) {
      return refused(
        this.#file,
        reference.name,
        [reference.keys.length, parts[0]?.columns ?? 1],
        cause,
      );
    }
    if (reference.isBatched) {
      const gaps = reference.keys.flatMap((key, at) =>
        Number(key) > Number(reference.keys[at - 1]) + 1 ? shownName(reference, key) : [],
      );
      if (gaps.length > 0) {
        this.warnings.push(`${this.#file}: a batch is missing before ${listed(gaps)}.`);
      }
    }
    return { dataset: this.#stacked(reference, reference) };
  }

  /** `references` are the series of traces that it could belong to. */
  companion(
    series: ArraySeries,
    reference: ReferenceSeries,
    references: ReferenceSeries[],
  ): Variable {
    const field = pairedField(series, reference);
    const rival = references.find(({ keys }) => keys.join() !== reference.keys.join());
    const cause = rival
      ? `could belong to “${reference.name}” or to “${rival.name}”, which are numbered differently`
      : pairingProblem(series, reference);
    if (cause) {
      const message = `${this.#file}: “${series.name}” ${cause}.`;
      this.warnings.push(message);
      const next = (): Promise<never> => Promise.reject(new TraceError(message));
      return {
        field: {
          ...field,
          readBytes: undefined,
          values: () => ({ [Symbol.asyncIterator]: () => ({ next }) }),
        },
      };
    }
    const keys = new Set(reference.keys);
    const over = [...series.members.keys()].filter((key) => !keys.has(key));
    if (over.length > 0) {
      const names = listed(over.map((key) => shownName(series, key)));
      this.warnings.push(`${this.#file} has no traces in “${reference.name}” for ${names}.`);
    }
    const parts = this.#partsOf(series, reference);
    const isMatrix =
      parts.length === keys.size && parts.every(({ rows }, at) => rows === reference.rows[at]);
    return { field, dataset: isMatrix ? this.#stacked(series, reference) : undefined };
  }
}

function channelsOf(dataset: Dataset): Variable[] {
  const lines = dataset.rows <= MAX_CHANNEL_VECTORS ? dataset : transposedDataset(dataset);
  return Array.from({ length: lines.rows }, (_, line) => ({
    dataset: rowOf(lines, line, `${dataset.name}:ch${line + 1}`),
  }));
}

/**
 * Many arrays of 2 × S or S × 2 are each one trace with its times or channels, and not a batch,
 * unless the file has a label for each of their rows.
 */
function withChannelsSplit(variables: Variable[], ordered: Set<string>): Variable[] {
  const all = seriesIn(variables, ordered);
  const hasLabelsFor = (key: string, count: number): boolean =>
    all.some(({ name, members }) => {
      const member = members.get(key);
      return member && suggestsCompanion(name) && fieldOf(member, count)?.count === count;
    });
  const narrow = new Set<Variable>();
  for (const series of all) {
    if (series.members.size <= MAX_CHANNEL_VECTORS || suggestsCompanion(series.name)) continue;
    const isNarrow = [...series.members].every(([key, { dataset }]) => {
      const count = dataset ? Math.min(dataset.rows, dataset.columns) : 0;
      return count > 1 && count <= MAX_CHANNEL_VECTORS && !hasLabelsFor(key, count);
    });
    if (isNarrow) for (const member of series.members.values()) narrow.add(member);
  }
  return variables.flatMap((each) =>
    each.dataset && narrow.has(each) ? channelsOf(each.dataset) : each,
  );
}

export interface Joined {
  variables: Variable[];
  /** The variables that now appear only as members of a series. */
  absorbed: Variable[];
  /** If the file has no traces, and all its series have the same numbers: those numbers. */
  keys?: string[];
  warnings: string[];
}

export function withSeriesJoined(file: string, given: Variable[], options: SeriesOptions): Joined {
  const ordered = new Set(options.ordering);
  const variables = withChannelsSplit(given, ordered);
  const all = seriesIn(variables, ordered);
  const references = new Map(all.map((series) => [series, asReference(series, options, ordered)]));
  const traces = tracesAmong(
    [...references.values()].filter((reference) => reference !== undefined),
  );
  const joiner = new Joiner(file, options);
  const joined: Variable[] = [];
  const absorbed = new Set<Variable>();
  for (const [series, own] of references) {
    const near = nearest(series, traces).filter(({ members }) =>
      [...series.members.keys()].some((key) => members.has(key)),
    );
    const isTraces = own !== undefined && traces.includes(own);
    const reference = isTraces ? own : (near[0] ?? own);
    if (!reference) continue;
    // A few names such as `key1` and `key2` have nothing to do with a long series of traces.
    const stem = ({ name }: ArraySeries): string | undefined => name.split('*')[0];
    if (!own && stem(series) !== stem(reference) && series.members.size * 2 < reference.keys.length)
      continue;
    joined.push(isTraces ? joiner.traces(reference) : joiner.companion(series, reference, near));
    if (reference.isBatched && reference.keys.length <= FEW_BATCHES) continue;
    for (const member of series.members.values()) absorbed.add(member);
  }
  const single = variables.filter((variable) => !absorbed.has(variable));
  const [first, ...others] = references.values();
  const isTable =
    traces.length === 0 &&
    single.length === 0 &&
    others.every((reference) => reference?.keys.join() === first?.keys.join());
  return {
    variables: [...single, ...joined],
    absorbed: [...absorbed],
    keys: isTable && !first?.isBatched ? first?.keys : undefined,
    warnings: joiner.warnings,
  };
}
