/** Finds each trace's row in a table of labels that has a key. A gap, a repeat or a leftover is named. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import { Question } from '../faults.ts';
import { listed, quoted } from '../messages.ts';
import { groupedBy } from '../numbering.ts';
import { firstValues } from './fields.ts';
import { endingsOf, isRowNumber, numbersByName, numbersOf, ownIndex } from './keys.ts';
import type { Key } from './keys.ts';
import { BY_POSITION, namedTraces } from './setting.ts';
import type { Setting } from './setting.ts';

export interface PairedRows {
  /** The row of each trace. Without it, the rows are taken in order. */
  rows?: Uint32Array;
  warnings: string[];
  doubts: string[];
}

const IN_ORDER: PairedRows = { warnings: [], doubts: [] };

const isRun = (numbers: Float64Array): boolean =>
  numbers.every((number, at) => number === (numbers[0] ?? 0) + at);

interface Matches {
  /** The rows that each trace, or each file of traces, could have. */
  found: number[][];
  counts?: number[];
  traceName: (index: number) => string;
  rowName: (row: number) => string;
}

function settled({ field }: Key, file: string, matches: Matches, setting: Setting): PairedRows {
  const { found, counts, traceName, rowName } = matches;
  const uses = new Uint8Array(field.count);
  const [lacking, repeated]: [number[], number[]] = [[], []];
  for (const [index, rows] of found.entries()) {
    if (rows.length === 0) lacking.push(index);
    if (rows.length > 1 || rows.some((row) => uses[row])) repeated.push(index);
    for (const row of rows) uses[row] = 1;
  }
  const leftOver = [...uses.keys()].filter((row) => !uses[row]);
  const warnings =
    leftOver.length > 0
      ? [
          `${file} has ${counted(leftOver.length, 'label')} for no trace: ${listed(leftOver.map(rowName))}.`,
        ]
      : [];
  const faults = [
    lacking.length > 0 && `${file} has no label for ${listed(lacking.map(traceName))}.`,
    repeated.length > 0 &&
      `${file} cannot be paired by ${quoted(field.name)}, because of a repeat at ${listed(repeated.map(traceName))}.`,
  ].flatMap((text) => text || []);
  // Mere row numbers fit any traces that are fewer, whether or not they are theirs.
  if (faults.length > 0 || (leftOver.length > 0 && isRowNumber(field))) {
    const remedies = field.count === setting.traces.traceCount ? BY_POSITION : {};
    throw new Question('pairing', [...faults, ...warnings].join(' '), {
      ...remedies,
      culprit: file,
    });
  }
  const rows = new Uint32Array(setting.traces.traceCount);
  let start = 0;
  for (const [index, [row = 0]] of found.entries())
    rows.fill(row, start, (start += counts?.[index] ?? 1));
  return { rows, warnings, doubts: [] };
}

/** The rows that have the longest ending in common with a trace's path are its own. */
async function byName(key: Key, file: string, setting: Setting): Promise<PairedRows> {
  const values = await firstValues(key.field, Infinity);
  const endings = values.flatMap((value, row) => endingsOf(value).map((text) => ({ text, row })));
  const rowsBy = groupedBy(endings, ({ text }) => text);
  const traces = namedTraces(setting.traces);
  const found = traces.map(({ name }) => {
    const longest = endingsOf(name).find((text) => rowsBy.has(text)) ?? '';
    return rowsBy.get(longest)?.map(({ row }) => row) ?? [];
  });
  const matches = {
    found,
    counts: traces.map(({ count }) => count),
    traceName: (index: number) => traces[index]?.name ?? '',
    rowName: (row: number) => quoted(values[row] ?? ''),
  };
  return settled(key, file, matches, setting);
}

/** Traces that have no numbers of their own count from 0, or from where the labels do. */
function againstPlaces(
  numbers: Float64Array,
  file: string,
  count: number,
): PairedRows | Float64Array {
  if (isRun(numbers)) return IN_ORDER;
  const gap = numbers.findIndex((number, at) => at > 0 && number !== (numbers[at - 1] ?? 0) + 1);
  const breaks = `The trace numbers in ${file} go from ${numbers[gap - 1]} to ${numbers[gap]}`;
  if (numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0))) {
    const text =
      numbers.length === count
        ? `${breaks}, and the traces have no numbers, so they are paired in order. That is right only if the traces lack the same ones.`
        : `${breaks}.`;
    return { warnings: [text], doubts: [text] };
  }
  if (numbers.length > count) return IN_ORDER;
  const first = numbers.reduce((least, number) => Math.min(least, number));
  return Float64Array.from({ length: count }, (_, at) => first + at);
}

async function byNumber(key: Key, file: string, setting: Setting): Promise<PairedRows> {
  const { traceCount } = setting.traces;
  const numbers = await numbersOf(key.field);
  const named = numbersByName(setting);
  const index = named ? undefined : await ownIndex(setting);
  let own = named ?? (index && (await numbersOf(index)));
  if (own?.length === numbers.length && own.every((number, at) => number === numbers[at])) {
    return IN_ORDER;
  }
  // Row numbers on either side say no more than the order does.
  const areRows = (run: Float64Array): boolean => (run[0] ?? 0) <= 1 && isRun(run);
  if (own && index && isRowNumber(index) && areRows(own)) own = undefined;
  if (own && isRun(own) && own.length === numbers.length && areRows(numbers)) return IN_ORDER;
  if (!own) {
    const places = againstPlaces(numbers, file, traceCount);
    if (!(places instanceof Float64Array)) return places;
    own = places;
  }
  const rowsBy = groupedBy(numbers.keys(), (row) => numbers[row]);
  const names = named && namedTraces(setting.traces);
  const matches = {
    found: Array.from(own, (number) => rowsBy.get(number) ?? []),
    traceName: (at: number) => names?.[at]?.name ?? `trace ${formatNumber(own[at] ?? at)}`,
    rowName: (row: number) => `number ${numbers[row]}`,
  };
  return settled(key, file, matches, setting);
}

export function pairRows(key: Key, file: string, setting: Setting): Promise<PairedRows> {
  return (key.by === 'name' ? byName : byNumber)(key, file, setting);
}
