/** The numbers in the names of a series of files or arrays: its pattern, its keys and its gaps. */
import { counted } from '../ui/numbers.ts';
import { baseName } from './paths.ts';

/** A date with its time, a UUID and a long run of hex are one number each. */
const NUMBER =
  /\d{4}([-_.])\d\d\1\d\d([-_.T ]\d\d[-_.:]\d\d[-_.:]\d\d)?(?!\d)|[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}|[\da-f]{16,}|\d+/gi;
/** After these, one digit names a channel or a version, and before these a number is a setting. */
const BEFORE_NAME = /(?<![a-z])((ch(an(nel)?)?|probe)[-_ ]?|[cv])$/i;
const BEFORE_CAPITAL_NAME = /(C[hH](an(nel)?)?|(^|\/)[FMZ])$/;
const AFTER_SETTING = /^[-_ ]?([kmg]?hz|m?v|db|bits?|[mg]sps)(?![a-z])/i;
const GAPS_SHOWN = 3;

export interface Slot {
  digits: string;
  start: number;
}

/** The numbers that may count through a series. The others are part of its name. */
export function slotsOf(path: string): Slot[] {
  const stem = path.replace(/\.[a-z]\w*(\.gz)?$/i, '');
  return [...stem.matchAll(NUMBER)].flatMap(({ 0: digits, index: start }) => {
    const before = stem.slice(0, start);
    const isName =
      (digits.length === 1 && (BEFORE_NAME.test(before) || BEFORE_CAPITAL_NAME.test(before))) ||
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

/** A count, or NaN for a date or a hash. */
export const valueOf = (slot: Slot | undefined): number =>
  slot && /^\d{1,15}$/.test(slot.digits) ? Number(slot.digits) : NaN;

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

/** Each name's count: of its numbers, the one that takes the most values. */
export function countersOf(names: string[]): Numbered[] | undefined {
  const slots = names.map(slotsOf);
  const width = slots.reduce((least, { length }) => Math.min(least, length), Infinity);
  let best: { back: number; size: number } | undefined;
  // From the end, since folders may add numbers to some names only.
  for (let back = Math.min(width, 16); back >= 1; back--) {
    const values = new Set(slots.map((each) => valueOf(each.at(-back))));
    if (!values.has(NaN) && values.size > (best?.size ?? 1)) best = { back, size: values.size };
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
