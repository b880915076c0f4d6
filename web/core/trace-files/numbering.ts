/** The numbers in the names of a series of files or arrays: its pattern, its keys and its gaps. */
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
/** After these words a number names a channel or a place, and before these it is a setting. */
const BEFORE_NAME =
  /(?<![a-z])(ch|chan|channel|kanal|canal|adc|probe|pos|position|device|board|chip|dut|design)[-_ ]?$/i;
const BEFORE_CAPITAL_NAME = /C[hH](an(nel)?)?$/;
/** As in LeCroy's `C1Trace00007`. */
const LETTERED_CHANNEL = /(^|\/)[CFMZ]\d\D+\d[^/]*$/;
const AFTER_SETTING = /^[-_ ]?([kmg]?hz|m?v|db|bits?|shares?|[mg]sps|°c|deg)(?![a-z])/i;
/** What a system adds to each later file of one name, as a pattern has it: `wave (2).csv`. */
export const COPY_MARK = / ?\(\*\)(?=\.\w+$)/;
const GAPS_SHOWN = 3;

export interface Slot {
  digits: string;
  start: number;
}

/** Whether a number after this text names a channel, a place or a device, and counts nothing. */
export function namesVariant(before: string): boolean {
  return BEFORE_NAME.test(before) || BEFORE_CAPITAL_NAME.test(before);
}

/** The numbers that may count through a series. The others are part of its name. */
export function slotsOf(path: string): Slot[] {
  const stem = path.replace(/\.[a-z]\w*(\.gz)?$/i, '');
  return [...stem.matchAll(NUMBER)].flatMap(({ 0: digits, index: start }) => {
    const before = stem.slice(0, start);
    const isName =
      (digits.length <= 2 && namesVariant(before)) ||
      (/(^|\/)[CFMZ]$/.test(before) && LETTERED_CHANNEL.test(stem)) ||
      AFTER_SETTING.test(stem.slice(start + digits.length));
    return isName ? [] : { digits, start };
  });
}

export function withStars(path: string, slots: Slot[]): string {
  return slots.reduceRight(
    (text, { digits, start }) => `${text.slice(0, start)}*${text.slice(start + digits.length)}`,
    path,
  );
}

/** The same for every file of a numbered series: `trace_*.npy`. */
export function patternOf(path: string): string {
  return withStars(path, slotsOf(path));
}

/** A count, or NaN for a date, a time in seconds or a hash. */
export const valueOf = (slot: Slot | undefined): number =>
  slot && /^\d{1,9}$/.test(slot.digits) ? Number(slot.digits) : NaN;

const plain = (digits: string): string => digits.replace(/^0+(?=\d)/, '').toLowerCase();

/** Words in lower case, and numbers without leading zeros. A capital starts a word. */
export function wordsOf(name: string): string[] {
  return (name.match(/\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+/gu) ?? []).map(plain);
}

/** The words that some of the names have, and others do not. */
export function varyingWords(names: string[]): Set<string> {
  const lists = [...new Set(names.map(patternOf))].map((pattern) => new Set(wordsOf(pattern)));
  const all = lists.flatMap((words) => [...words]);
  return new Set(all.filter((word) => lists.some((words) => !words.has(word))));
}

/** What tells each name from the others: `runB/traces_07.npy` gives `b 7`, as does `runB/labels_7.npy`. */
export function keysOf(names: string[]): string[] {
  const words = varyingWords(names);
  const numbers = names.map((name) => slotsOf(name).map(({ digits }) => plain(digits)));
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

/** As `145859` is followed by `145900`. */
function areClockTimes(values: number[]): boolean {
  const minutes = new Set(values.map((value) => Math.floor(value / 100)));
  return (
    minutes.size > 1 &&
    values.every((value) => value >= 10_000 && value < 240_000 && value % 100 < 60)
  );
}

/** Each name's count: of its numbers, the one that takes the most values. */
export function countersOf(names: string[]): Numbered[] | undefined {
  const slots = names.map(slotsOf);
  const width = slots.reduce((least, { length }) => Math.min(least, length), Infinity);
  let best: { back: number; size: number } | undefined;
  // From the end, since folders may add numbers to some names only.
  for (let back = Math.min(width, 16); back >= 1; back--) {
    const values = new Set(slots.map((each) => valueOf(each.at(-back))));
    if (!values.has(NaN) && !areClockTimes([...values]) && values.size > (best?.size ?? 1))
      best = { back, size: values.size };
  }
  const back = best?.back;
  if (back === undefined) return undefined;
  return names.map((name, index) => {
    const counter = slots[index]?.slice(-back).slice(0, 1) ?? [];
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

/** Why these names, as they are sorted, may not be in the order that their traces were taken. */
export function disorderIn(names: string[]): string | undefined {
  const [first = '', second = ''] = names.map(baseName);
  const counters = countersOf(names);
  const isCount = new Set(counters?.map(({ number }) => number)).size === names.length;
  const span = counters?.reduce((most, { number }) => Math.max(most, number), 0) ?? Infinity;
  if (counters && isCount && span <= 2 * names.length) {
    const at = counters.findIndex(({ number }, each) => number < (counters[each - 1]?.number ?? 0));
    if (at < 0) return undefined;
    return `By name, ${baseName(names[at - 1] ?? '')} comes before ${baseName(names[at] ?? '')}, against their numbers.`;
  }
  const slots = names.map(slotsOf);
  const at = slots[0]?.findIndex(({ digits }, place) =>
    slots.some((each) => each[place]?.digits !== digits),
  );
  const leading = slots.map((each) => each[at ?? -1]?.digits ?? '');
  // `.5` of a second sorts before `.237`.
  const areUneven =
    new Set(leading.filter((digits) => digits.includes('.')).map(({ length }) => length)).size > 1;
  const isOrdered = !areUneven && !leading.some((digits) => UNORDERED.test(digits));
  const patterns = new Set(
    names.map((name, at) => withStars(name, slots[at] ?? []).replace(COPY_MARK, '')),
  );
  if (patterns.size <= 1 && isOrdered) return undefined;
  return `Names such as ${first} and ${second} do not say in which order the traces were taken.`;
}

function breaksIn(run: Numbered[]): string[] {
  const sorted = run.toSorted((a, b) => a.number - b.number);
  const pairs = sorted.slice(1).map((after, at) => ({ before: sorted[at] ?? after, after }));
  const steps = pairs.map(({ before, after }) => after.number - before.number);
  const step = steps.reduce((least, each) => (each > 0 ? Math.min(least, each) : least), Infinity);
  // Numbers that seldom take their usual step are times or ids, and have no gaps.
  const counts = 2 * steps.filter((each) => each === step).length >= steps.length;
  return pairs.flatMap(({ before, after }) => {
    const both = `${baseName(before.name)} and ${baseName(after.name)}`;
    if (before.number === after.number) return `${both} have the same number.`;
    const [first, last] = [before.number + step, after.number - step];
    if (!counts || first > last) return [];
    if (first === last) return `Number ${first} is missing between ${both}.`;
    // Two sets may each have a range of numbers to themselves.
    if (before.rest !== after.rest) return [];
    return `Numbers ${first} to ${last} are missing between ${both}.`;
  });
}

/** The gaps and repeats in a series' numbers, in a few sentences. */
export function breaksOf(names: string[]): string | undefined {
  const all = countersOf(names) ?? [];
  // Two sets may share one count, or each start their own.
  const shared = new Set(all.map(({ number }) => number)).size === all.length;
  const runs = groupedBy(all, ({ rest }) => (shared ? '' : rest));
  const breaks = [...runs.values()].flatMap(breaksIn);
  if (breaks.length === 0) return undefined;
  const more = breaks.length - GAPS_SHOWN;
  const rest = more > 0 ? ` The numbering breaks in ${counted(more, 'more place')}.` : '';
  return breaks.slice(0, GAPS_SHOWN).join(' ') + rest;
}
