/**
 * Reads the numbers in the names of a series of files or arrays, to find its pattern, keys and
 * gaps.
 */
import { counted } from '../text/numbers.ts';
import { baseName } from './paths.ts';

const TIME = String.raw`\d\d[-_.:h]\d\d[-_.:m]\d\d`;
const YEAR_FIRST = String.raw`(\d{4}[-_.]\d\d[-_.]\d\d([-_.T ]${TIME})?|20\d{6}[-_T]?\d{6})`;
const YEAR_LAST = String.raw`\d\d?[-_.]\d\d?[-_.]20\d\d`;
const HASH = String.raw`[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}|[\da-f]{16,}|(?<![a-z\d])\d(?=\d*[a-f])[\da-f]{3,}(?![a-z\d])`;
/** A date, a time and a run of hex are one number each. */
const NUMBER = new RegExp(
  String.raw`(${YEAR_FIRST}|${YEAR_LAST}|${TIME})(?!\d)|${HASH}|\d{10}\.\d+|\d+`,
  'gi',
);
const UNORDERED = new RegExp(String.raw`^(${YEAR_LAST}|(?=.*[a-f])(${HASH}))$`, 'i');
/** A number after these words identifies a channel, a place or a device. */
const BEFORE_IDENTIFIER =
  /(?<![a-z])(ch|chan|channel|kanal|canal|adc|probe|pos|position|device|board|chip|dut|design)[-_ ]?$/i;
const BEFORE_CAPITALISED_CHANNEL = /C[hH](an(nel)?)?$/;
/** As in LeCroy's `C1Trace00007`. */
const LETTERED_CHANNEL = /(^|\/)[CFMZ]\d\D+\d[^/]*$/;
const AFTER_SETTING = /^[-_ ]?([kmg]?hz|m?v|db|bits?|shares?|[mg]sps|°c|deg)(?![a-z])/i;
/**
 * The ` (2)` that a system adds to a repeated name, as in `wave (2).csv`, once its number is `*`.
 */
export const COPY_MARK = / ?\(\*\)(?=\.\w+$)/;
const GAPS_SHOWN = 3;

export interface NumberToken {
  digits: string;
  start: number;
}

/**
 * Whether a number after this text identifies a channel, a place or a device instead of counting.
 */
function precedesIdentifier(before: string): boolean {
  return BEFORE_IDENTIFIER.test(before) || BEFORE_CAPITALISED_CHANNEL.test(before);
}

/** The matches of `number` in a name, except those that `isFixed` says are part of the name. */
function countingTokens(
  name: string,
  number: RegExp,
  isFixed: (before: string, digits: string, after: string) => boolean,
): NumberToken[] {
  return [...name.matchAll(number)].flatMap(({ 0: digits, index: start }) =>
    isFixed(name.slice(0, start), digits, name.slice(start + digits.length))
      ? []
      : { digits, start },
  );
}

/** The numbers in a file's path that may count through a series. */
export function numberTokensOf(path: string): NumberToken[] {
  const stem = path.replace(/\.[a-z]\w*(\.gz)?$/i, '');
  return countingTokens(
    stem,
    NUMBER,
    (before, digits, after) =>
      (digits.length <= 2 && precedesIdentifier(before)) ||
      (/(^|\/)[CFMZ]$/.test(before) && LETTERED_CHANNEL.test(stem)) ||
      AFTER_SETTING.test(after),
  );
}

/** The same for an array's name, where `c1` is a channel, and `{:,2}` and `{2,:}` are MATLAB's slices. */
export function arrayNumberTokensOf(name: string): NumberToken[] {
  return countingTokens(
    name,
    /\d+/g,
    (before, _, after) =>
      precedesIdentifier(before) ||
      /((?<![a-z])c[ _-]?|:,)$/i.test(before) ||
      after.startsWith(',:'),
  );
}

export function withStars(path: string, tokens: NumberToken[]): string {
  return tokens.reduceRight(
    (text, { digits, start }) => `${text.slice(0, start)}*${text.slice(start + digits.length)}`,
    path,
  );
}

/** A path with `*` for its counters, which is the same for a whole series: `trace_*.npy`. */
export function patternOf(path: string): string {
  return withStars(path, numberTokensOf(path));
}

/** A count, or NaN for a date, a time in seconds or a hash. */
export const valueOf = (token: NumberToken | undefined): number =>
  token && /^\d{1,9}$/.test(token.digits) ? Number(token.digits) : NaN;

export const normalised = (digits: string): string => digits.replace(/^0+(?=\d)/, '').toLowerCase();

/** Words in lower case, and numbers without leading zeros. A capital starts a word. */
export function wordsOf(name: string): string[] {
  return (name.match(/\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+/gu) ?? []).map(normalised);
}

/** The words that some of the names have, and others do not. */
export function varyingWords(names: string[]): Set<string> {
  const lists = [...new Set(names.map(patternOf))].map((pattern) => new Set(wordsOf(pattern)));
  const all = lists.flatMap((words) => [...words]);
  return new Set(all.filter((word) => lists.some((words) => !words.has(word))));
}

/**
 * What tells each name from the others. Both `runB/traces_07.npy` and `runB/labels_7.npy` may give
 * `b 7`.
 */
export function keysOf(names: string[]): string[] {
  const words = varyingWords(names);
  const numbers = names.map((name) => numberTokensOf(name).map(({ digits }) => normalised(digits)));
  const varies = (numbers[0] ?? []).map((first, at) => numbers.some((each) => each[at] !== first));
  return names.map((name, index) =>
    [
      ...(words.size > 0 ? wordsOf(patternOf(name)).filter((word) => words.has(word)) : []),
      ...(numbers[index] ?? []).filter((_, at) => varies[at] ?? true),
    ].join(' '),
  );
}

export interface Numbered {
  name: string;
  number: number;
  /** The name without that number. */
  rest: string;
}

/** Whether the numbers look like HHMMSS, where `145859` is followed by `145900`. */
function areClockTimes(values: number[]): boolean {
  const minutes = new Set(values.map((value) => Math.floor(value / 100)));
  return (
    minutes.size > 1 &&
    values.every((value) => value >= 10_000 && value < 240_000 && value % 100 < 60)
  );
}

/** Each name's counter: the number that takes the most distinct values across the names. */
export function countersOf(names: string[]): Numbered[] | undefined {
  const tokens = names.map(numberTokensOf);
  const width = tokens.reduce((least, { length }) => Math.min(least, length), Infinity);
  let best: { back: number; size: number } | undefined;
  // From the end, since folders may add numbers to some names only.
  for (let back = Math.min(width, 16); back >= 1; back--) {
    const values = new Set(tokens.map((each) => valueOf(each.at(-back))));
    if (!values.has(NaN) && !areClockTimes([...values]) && values.size > (best?.size ?? 1))
      best = { back, size: values.size };
  }
  const back = best?.back;
  if (back === undefined) return undefined;
  return names.map((name, index) => {
    const counter = tokens[index]?.slice(-back).slice(0, 1) ?? [];
    return { name, number: valueOf(counter[0]), rest: withStars(name, counter) };
  });
}

export function groupedBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A sentence saying why the names' sorted order may not be the order of capture, if it may not. */
export function orderWarningFor(names: string[]): string | undefined {
  const [first = '', second = ''] = names.map(baseName);
  const counters = countersOf(names);
  const isCount = new Set(counters?.map(({ number }) => number)).size === names.length;
  const span = counters?.reduce((most, { number }) => Math.max(most, number), 0) ?? Infinity;
  if (counters && isCount && span <= 2 * names.length) {
    const at = counters.findIndex(({ number }, each) => number < (counters[each - 1]?.number ?? 0));
    if (at < 0) return undefined;
    return `By name, ${baseName(names[at - 1] ?? '')} comes before ${baseName(names[at] ?? '')}, against their numbers.`;
  }
  const tokens = names.map(numberTokensOf);
  const at = tokens[0]?.findIndex(({ digits }, place) =>
    tokens.some((each) => each[place]?.digits !== digits),
  );
  const leading = tokens.map((each) => each[at ?? -1]?.digits ?? '');
  // `.5` of a second sorts before `.237`.
  const areUneven =
    new Set(leading.filter((digits) => digits.includes('.')).map(({ length }) => length)).size > 1;
  const isOrdered = !areUneven && !leading.some((digits) => UNORDERED.test(digits));
  const patterns = new Set(
    names.map((name, at) => withStars(name, tokens[at] ?? []).replace(COPY_MARK, '')),
  );
  if (patterns.size <= 1 && isOrdered) return undefined;
  return `Names such as ${first} and ${second} do not say in which order the traces were taken.`;
}

function breaksIn(run: Numbered[]): string[] {
  const sorted = run.toSorted((a, b) => a.number - b.number);
  const pairs = sorted.slice(1).map((after, at) => ({ before: sorted[at] ?? after, after }));
  const steps = pairs.map(({ before, after }) => after.number - before.number);
  const step = steps.reduce((least, each) => (each > 0 ? Math.min(least, each) : least), Infinity);
  // If most steps are not the smallest one, the numbers are times or ids, and gaps mean nothing.
  const counts = 2 * steps.filter((each) => each === step).length >= steps.length;
  return pairs.flatMap(({ before, after }) => {
    const both = `${baseName(before.name)} and ${baseName(after.name)}`;
    if (before.number === after.number) return `${both} have the same number.`;
    const [first, last] = [before.number + step, after.number - step];
    if (!counts || first > last) return [];
    if (first === last) return `Number ${first} is missing between ${both}.`;
    // Two sets, such as fixed and random, may each use their own range of numbers.
    if (before.rest !== after.rest) return [];
    return `Numbers ${first} to ${last} are missing between ${both}.`;
  });
}

/** The gaps and repeats in a series' numbers, in a few sentences. */
export function breaksOf(names: string[]): string | undefined {
  const all = countersOf(names) ?? [];
  // Two sets may share one counter, or have one each.
  const shared = new Set(all.map(({ number }) => number)).size === all.length;
  const runs = groupedBy(all, ({ rest }) => (shared ? '' : rest));
  const breaks = [...runs.values()].flatMap(breaksIn);
  if (breaks.length === 0) return undefined;
  const more = breaks.length - GAPS_SHOWN;
  const rest = more > 0 ? ` The numbering breaks in ${counted(more, 'more place')}.` : '';
  return breaks.slice(0, GAPS_SHOWN).join(' ') + rest;
}
