/**
 * Numbered arrays in one file, each a trace or a batch: `trace_7` or `batch_2/traces`. Each series
 * becomes one variable. Labels and inputs are paired with the traces by number, never by position.
 */
import { counted } from '../../text/numbers.ts';
import { TraceError } from '../bytes.ts';
import type { Dataset, Field } from '../container.ts';
import { listed } from '../messages.ts';
import { namesCompanion, namesTraces } from '../names.ts';
import { namesVariant } from '../numbering.ts';
import { datasetField } from '../stored.ts';
import { mismatchIn } from './joined.ts';
import { flipped, nameOf, refused, rowOf, stacked } from './variables.ts';
import type { Variable } from './variables.ts';

/** This many numbered vectors may be the channels of one capture. */
const MOST_CHANNELS = 4;
/** This many batches may be different things, so each stays on offer. */
const FEW_BATCHES = 8;
const BATCH_VALUES = 4096;
/** What comes before the number of a channel, or of a column of MATLAB's cells. */
const BEFORE_CHANNEL = /((?<![a-z])c[ _-]?|:,)$/i;

interface Series {
  /** With `*` for the key. */
  name: string;
  /** By key: the number without leading zeros, or the name in a stated order. */
  members: Map<string, Variable>;
  /** A member whose key another has. */
  repeat?: string;
}

/** A series that says which traces there are. */
interface Lead extends Series {
  keys: string[];
  /** For each key. */
  rows: number[];
  isBatched: boolean;
}

export interface SeriesOptions {
  /** Columns are traces, so batches lie side by side. */
  transpose: boolean;
  /** The top-level names of the traces, where the file lists them as pyecsca does. */
  ordering?: string[];
}

/** Each way to read a name as a pattern and a key. */
function readingsOf(name: string, ordered: Set<string>): [pattern: string, key: string][] {
  const [top = ''] = name.split('/');
  if (ordered.has(top)) return [[`*${name.slice(top.length)}`, top]];
  return [...name.matchAll(/\d+/g)]
    .filter(
      ({ index }) =>
        !BEFORE_CHANNEL.test(name.slice(0, index)) &&
        !namesVariant(name.slice(0, index)) &&
        !/^\d+,:/.test(name.slice(index)),
    )
    .map(({ 0: digits, index }) => [
      `${name.slice(0, index)}*${name.slice(index + digits.length)}`,
      digits.replace(/^0+(?=\d)/, ''),
    ]);
}

/** A name with several numbers belongs to the longest series that it could be in. */
function seriesIn(variables: Variable[], ordered: Set<string>): Series[] {
  const readings = variables.map((variable) => readingsOf(nameOf(variable), ordered));
  const counts = new Map<string, number>();
  for (const [pattern] of readings.flat()) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  const countOf = ([pattern]: [string, string]): number => counts.get(pattern) ?? 0;
  const all = new Map<string, Series>();
  for (const [index, variable] of variables.entries()) {
    const [name, key] = readings[index]?.sort((a, b) => countOf(a) - countOf(b)).at(-1) ?? [];
    if (name === undefined || key === undefined) continue;
    const series: Series = all.get(name) ?? { name, members: new Map() };
    all.set(name, series);
    const other = series.members.get(key);
    if (other) series.repeat ??= `has “${nameOf(other)}” and “${nameOf(variable)}” for one number`;
    else series.members.set(key, variable);
  }
  return [...all.values()];
}

const byNumber = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);
const datasetsOf = ({ members }: Series): Dataset[] =>
  [...members.values()].flatMap(({ dataset }) => dataset ?? []);
const sizeOf = (series: Series): number =>
  datasetsOf(series).reduce((sum, { rows, columns }) => sum + rows * columns, 0);

function turned(dataset: Dataset, { transpose }: SeriesOptions): Dataset {
  return transpose && dataset.rows > 1 && !dataset.rowsAreTraces ? flipped(dataset) : dataset;
}

/** Undefined if the members are too few, or too unlike, to be one series. */
function asLead(series: Series, options: SeriesOptions, ordered: Set<string>): Lead | undefined {
  const { members } = series;
  const own = [...members.keys()];
  const isOrdered = own.some((key) => ordered.has(key)) && series.name.startsWith('*');
  const parts = datasetsOf(series).map((dataset) => turned(dataset, options));
  const isBatched = parts.some(({ rows }) => rows > 1);
  if (!isOrdered && members.size <= (isBatched ? 1 : MOST_CHANNELS)) return undefined;
  const isMixed = parts.length > 0 && parts.length < members.size;
  if (members.size <= FEW_BATCHES && (isMixed || (isBatched && mismatchIn(parts))))
    return undefined;
  const keys = isOrdered ? [...ordered] : own.sort(byNumber);
  const rows = keys.map((key) => {
    const dataset = members.get(key)?.dataset;
    return dataset ? turned(dataset, options).rows : 1;
  });
  return { ...series, keys, rows, isBatched };
}

/** Those named as traces, and the largest of the others. */
function tracesAmong(leads: Lead[]): Lead[] {
  const possible = leads.filter((lead) => !namesCompanion(lead.name) && sizeOf(lead) > 0);
  const widthOf = (lead: Lead): number => datasetsOf(lead)[0]?.columns ?? 0;
  const largest = possible.reduce<Lead | undefined>(
    (most, lead) => (most && sizeOf(most) >= sizeOf(lead) ? most : lead),
    undefined,
  );
  return possible.filter(
    (lead) =>
      namesTraces(lead.name.replace(/\/\*$/, '')) ||
      (largest && widthOf(lead) === widthOf(largest) && lead.isBatched === largest.isBatched),
  );
}

/** The traces whose names start most like the series'. */
function nearest(series: Series, traces: Lead[]): Lead[] {
  const own = series.name.split('/');
  const shared = traces.map(({ name }) => {
    const parts = name.split('/');
    return [...own, undefined].findIndex((part, at) => part === undefined || part !== parts[at]);
  });
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return traces.filter((_, at) => shared[at] === most);
}

const memberName = ({ name }: Series, key: string): string => name.replace('*', () => key);
const shownName = (series: Series, key: string): string =>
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

/** Why the series cannot give a value for each of the lead's traces. */
function unpaired(series: Series, lead: Lead): string | undefined {
  const missing = lead.keys.filter((key) => !series.members.has(key));
  if (missing.length > 0) {
    const names = missing.map((key) => shownName(series === lead ? series : lead, key));
    return `has nothing for ${listed(names)}`;
  }
  for (const [at, key] of lead.keys.entries()) {
    const [member = {}, rows = 1] = [series.members.get(key), lead.rows[at]];
    const count = rows === 1 || member.scalar ? rows : (fieldOf(member, rows)?.count ?? 0);
    if (count === rows) continue;
    return `does not fit: ${shownName(series, key)} has ${counted(count, 'value')}, but ${shownName(lead, key)} has ${counted(rows, 'trace')}`;
  }
  return series.repeat;
}

function pairedField(series: Series, lead: Lead): Field {
  return {
    name: series.name,
    count: lead.rows.reduce((sum, rows) => sum + rows, 0),
    async *values() {
      let held: string[][] = [];
      let count = 0;
      for (const [at, key] of lead.keys.entries()) {
        const values = await valuesFor(series.members.get(key) ?? {}, lead.rows[at] ?? 1);
        held.push(values);
        if ((count += values.length) < BATCH_VALUES && at < lead.keys.length - 1) continue;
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

  #partsOf(series: Series, lead: Lead): Dataset[] {
    return lead.keys.flatMap((key) => {
      const dataset = series.members.get(key)?.dataset;
      return dataset ? turned(dataset, this.#options) : [];
    });
  }

  #stacked(series: Series, lead: Lead): Dataset | undefined {
    const { dataset } = stacked(this.#file, series.name, this.#partsOf(series, lead));
    if (!dataset || lead.isBatched) return dataset;
    const rowNames = lead.keys.map((key) => nameOf(series.members.get(key) ?? {}));
    return { ...dataset, rowNames };
  }

  traces(lead: Lead): Variable {
    const parts = this.#partsOf(lead, lead);
    const absent = lead.keys.filter((key) => !lead.members.get(key)?.dataset);
    const names = listed(absent.map((key) => shownName(lead, key)));
    const cause = absent.length > 0 ? `has no trace for ${names}` : lead.repeat;
    if (cause) {
      return refused(this.#file, lead.name, [lead.keys.length, parts[0]?.columns ?? 1], cause);
    }
    if (lead.isBatched) {
      const gaps = lead.keys.flatMap((key, at) =>
        Number(key) > Number(lead.keys[at - 1]) + 1 ? shownName(lead, key) : [],
      );
      if (gaps.length > 0) {
        this.warnings.push(`${this.#file}: a batch is missing before ${listed(gaps)}.`);
      }
    }
    return { dataset: this.#stacked(lead, lead) };
  }

  /** `leads` are the series of traces that it could belong to. */
  companion(series: Series, lead: Lead, leads: Lead[]): Variable {
    const field = pairedField(series, lead);
    const rival = leads.find(({ keys }) => keys.join() !== lead.keys.join());
    const cause = rival
      ? `could belong to “${lead.name}” or to “${rival.name}”, which are numbered differently`
      : unpaired(series, lead);
    if (cause) {
      const message = `${this.#file}: “${series.name}” ${cause}.`;
      this.warnings.push(message);
      const next = (): Promise<never> => Promise.reject(new TraceError(message));
      return { field: { ...field, values: () => ({ [Symbol.asyncIterator]: () => ({ next }) }) } };
    }
    const keys = new Set(lead.keys);
    const over = [...series.members.keys()].filter((key) => !keys.has(key));
    if (over.length > 0) {
      const names = listed(over.map((key) => shownName(series, key)));
      this.warnings.push(`${this.#file} has no traces in “${lead.name}” for ${names}.`);
    }
    const parts = this.#partsOf(series, lead);
    const isMatrix =
      parts.length === keys.size && parts.every(({ rows }, at) => rows === lead.rows[at]);
    return { field, dataset: isMatrix ? this.#stacked(series, lead) : undefined };
  }
}

function channelsOf(dataset: Dataset): Variable[] {
  const lines = dataset.rows <= MOST_CHANNELS ? dataset : flipped(dataset);
  return Array.from({ length: lines.rows }, (_, line) => ({
    dataset: rowOf(lines, line, `${dataset.name}:ch${line + 1}`),
  }));
}

/**
 * Many arrays of 2 × S or S × 2 are each one trace with its times or channels, and not a batch,
 * unless the file has a label for each of their rows.
 */
function withChannelsApart(variables: Variable[], ordered: Set<string>): Variable[] {
  const all = seriesIn(variables, ordered);
  const hasLabelsFor = (key: string, count: number): boolean =>
    all.some(({ name, members }) => {
      const member = members.get(key);
      return member && namesCompanion(name) && fieldOf(member, count)?.count === count;
    });
  const narrow = new Set<Variable>();
  for (const series of all) {
    if (series.members.size <= MOST_CHANNELS || namesCompanion(series.name)) continue;
    const isNarrow = [...series.members].every(([key, { dataset }]) => {
      const count = dataset ? Math.min(dataset.rows, dataset.columns) : 0;
      return count > 1 && count <= MOST_CHANNELS && !hasLabelsFor(key, count);
    });
    if (isNarrow) for (const member of series.members.values()) narrow.add(member);
  }
  return variables.flatMap((each) =>
    each.dataset && narrow.has(each) ? channelsOf(each.dataset) : each,
  );
}

export interface Joined {
  variables: Variable[];
  /** Those that are now only part of a series. */
  absorbed: Variable[];
  /** If the file has no traces, and all its series have the same numbers: those numbers. */
  keys?: string[];
  warnings: string[];
}

export function withSeriesJoined(file: string, given: Variable[], options: SeriesOptions): Joined {
  const ordered = new Set(options.ordering);
  const variables = withChannelsApart(given, ordered);
  const all = seriesIn(variables, ordered);
  const leads = new Map(all.map((series) => [series, asLead(series, options, ordered)]));
  const traces = tracesAmong([...leads.values()].filter((lead) => lead !== undefined));
  const joiner = new Joiner(file, options);
  const joined: Variable[] = [];
  const absorbed = new Set<Variable>();
  for (const [series, own] of leads) {
    const near = nearest(series, traces).filter(({ members }) =>
      [...series.members.keys()].some((key) => members.has(key)),
    );
    const isTraces = own !== undefined && traces.includes(own);
    const lead = isTraces ? own : (near[0] ?? own);
    if (!lead) continue;
    // A few names such as `key1` and `key2` have nothing to do with a long series of traces.
    const stem = ({ name }: Series): string | undefined => name.split('*')[0];
    if (!own && stem(series) !== stem(lead) && series.members.size * 2 < lead.keys.length) continue;
    joined.push(isTraces ? joiner.traces(lead) : joiner.companion(series, lead, near));
    if (lead.isBatched && lead.keys.length <= FEW_BATCHES) continue;
    for (const member of series.members.values()) absorbed.add(member);
  }
  const single = variables.filter((variable) => !absorbed.has(variable));
  const [first, ...others] = leads.values();
  const isTable =
    traces.length === 0 &&
    single.length === 0 &&
    others.every((lead) => lead?.keys.join() === first?.keys.join());
  return {
    variables: [...single, ...joined],
    absorbed: [...absorbed],
    keys: isTable && !first?.isBatched ? first?.keys : undefined,
    warnings: joiner.warnings,
  };
}
