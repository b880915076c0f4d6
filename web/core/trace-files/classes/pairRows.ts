/**
 * Finds each trace's row in a label table that has a key, and reports gaps, repeats and unused
 * rows.
 */
import { bisector } from 'd3-array';
import { counted, formatNumber } from '../../text/numbers.ts';
import { Question } from '../errors.ts';
import { listed, quoted } from '../messages.ts';
import { groupedBy } from '../numbering.ts';
import { firstValues } from './fields.ts';
import { endingsOf, isRowNumber, numbersOf, traceNumbers, type Key } from './keys.ts';
import { BY_POSITION, CHOOSE_PAIRING, leavingOut, namedTraces } from './context.ts';
import type { ClassContext } from './context.ts';

export interface PairedRows {
  /** The row of each trace. Without it, the rows are taken in order. */
  rows?: Uint32Array;
  warnings: string[];
  doubts: string[];
}

const ONLY_ROW_NUMBERS =
  'Its numbers only count its rows, so they do not say which traces are missing. Give it a column of file names or of trace numbers.';

const IN_ORDER: PairedRows = { warnings: [], doubts: [] };

const isRun = (numbers: Float64Array): boolean =>
  numbers.every((number, at) => number === (numbers[0] ?? 0) + at);

interface Matches {
  /** How many traces, or files of traces, are looked for. */
  count: number;
  /** The rows whose key matches the trace or file at `index`. */
  rowsOf: (index: number) => number[];
  tracesIn?: (index: number) => number;
  traceName: (index: number) => string;
  rowName: (row: number) => string;
}

function checkedPairing(
  { field }: Key,
  file: string,
  matches: Matches,
  context: ClassContext,
): PairedRows {
  const { count, rowsOf, tracesIn, traceName, rowName } = matches;
  const rows = new Uint32Array(context.traces.traceCount);
  const uses = new Uint8Array(field.count);
  const [lacking, repeated, leftOver]: [number[], number[], number[]] = [[], [], []];
  for (let index = 0, trace = 0; index < count; index++) {
    const found = rowsOf(index);
    if (found.length === 0) lacking.push(index);
    if (found.length > 1 || found.some((row) => uses[row])) repeated.push(index);
    for (const row of found) uses[row] = 1;
    rows.fill(found[0] ?? 0, trace, (trace += tracesIn?.(index) ?? 1));
  }
  uses.forEach((used, row) => used || leftOver.push(row));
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
  // Plain row numbers match any smaller set of traces, so unused rows may mean wrong labels.
  if (faults.length > 0 || (leftOver.length > 0 && isRowNumber(field))) {
    const byPosition =
      field.count === context.traces.traceCount && repeated.length === 0 ? BY_POSITION : undefined;
    throw new Question(
      'pairing',
      [...faults, ...warnings, ...(faults.length > 0 ? [] : [ONLY_ROW_NUMBERS])].join(' '),
      {
        options: byPosition?.options,
        answers: [...leavingOut(lacking.map(traceName), context), ...(byPosition?.answers ?? [])],
        culprit: file,
      },
    );
  }
  return { rows, warnings, doubts: [] };
}

/** Pairs each trace with the rows that share the longest suffix of its path. */
async function byName(key: Key, file: string, context: ClassContext): Promise<PairedRows> {
  const values = await firstValues(key.field, Infinity);
  const endings = values.flatMap((value, row) => endingsOf(value).map((text) => ({ text, row })));
  const rowsBy = groupedBy(endings, ({ text }) => text);
  const traces = key.against
    ? (await firstValues(key.against, Infinity)).map((name) => ({ name, count: 1 }))
    : namedTraces(context.traces);
  const matches = {
    count: traces.length,
    rowsOf(index: number): number[] {
      const longest = endingsOf(traces[index]?.name ?? '').find((text) => rowsBy.has(text)) ?? '';
      return rowsBy.get(longest)?.map(({ row }) => row) ?? [];
    },
    tracesIn: (index: number) => traces[index]?.count ?? 1,
    traceName: (index: number) => traces[index]?.name ?? '',
    rowName: (row: number) => quoted(values[row] ?? ''),
  };
  return checkedPairing(key, file, matches, context);
}

/**
 * For traces that have no numbers: pairs them in order, or numbers them from the lowest label's
 * number.
 */
function pairUnnumbered(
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

async function byNumber(key: Key, file: string, context: ClassContext): Promise<PairedRows> {
  const { traceCount } = context.traces;
  const numbers = await numbersOf(key.field);
  const numbered = await traceNumbers(context);
  const index = numbered?.index;
  let own = numbered?.numbers;
  if (own?.length === numbers.length && own.every((number, at) => number === numbers[at])) {
    return IN_ORDER;
  }
  // Plain row numbers on either side carry no information beyond the order.
  const areRows = (run: Float64Array): boolean => (run[0] ?? 0) <= 1 && isRun(run);
  if (own && index && isRowNumber(index) && areRows(own)) own = undefined;
  if (own && isRun(own) && own.length === numbers.length && areRows(numbers)) return IN_ORDER;
  const isOneSided = !own && isRowNumber(key.field) && context.spec.pairBy !== 'key';
  if (!own) {
    const places = pairUnnumbered(numbers, file, traceCount);
    if (!(places instanceof Float64Array)) return places;
    own = places;
  }
  // Binary search, because a `Map` of millions of rows would take gigabytes.
  const numberAt = (row: number): number => numbers[row] ?? NaN;
  const sorted = Uint32Array.from(numbers.keys())
    .filter((row) => numberAt(row) >= 0)
    .sort((a, b) => numberAt(a) - numberAt(b));
  const search = bisector(numberAt);
  const names = numbered && !index ? namedTraces(context.traces) : undefined;
  const matches = {
    count: own.length,
    rowsOf(at: number): number[] {
      const number = own[at] ?? NaN;
      return [...sorted.subarray(search.left(sorted, number), search.right(sorted, number))];
    },
    traceName: (at: number) => names?.[at]?.name ?? `trace ${formatNumber(own[at] ?? at)}`,
    rowName: (row: number) => `number ${numbers[row]}`,
  };
  const paired = checkedPairing(key, file, matches, context);
  if (!isOneSided) return paired;
  const doubt = `The rows of ${file} are put back in the order of their unnamed index. That is wrong if the traces were shuffled or sorted with them. ${CHOOSE_PAIRING}`;
  return { ...paired, doubts: [doubt] };
}

export function pairRows(key: Key, file: string, context: ClassContext): Promise<PairedRows> {
  if (key.by === 'unsure' && context.spec.pairBy !== 'key') {
    const name = quoted(key.field.name);
    throw new Question(
      'pairing',
      `In ${file}, ${name} looks like the traces' numbers, and is not in order.`,
      {
        options:
          '--pair-by key if it numbers the traces, or --pair-by position if the rows are in their order',
        answers: [
          { label: `Pair them by ${name}`, choices: { pairBy: 'key' } },
          ...BY_POSITION.answers,
        ],
      },
    );
  }
  return (key.by === 'name' ? byName : byNumber)(key, file, context);
}
