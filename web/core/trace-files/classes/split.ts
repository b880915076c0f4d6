/** Splits traces into fixed and random by the values of a field. */
import { counted, formatNumber } from '../../text/numbers.ts';
import type { ClassMeaning } from '../capture.ts';
import type { Field } from '../container.ts';
import { Question } from '../errors.ts';
import { listed, quoted } from '../messages.ts';
import { classNamed } from '../names.ts';
import { eachValue, tally } from './tally.ts';
import type { Entry, Tally } from './tally.ts';

/** A field with fewer distinct values than this holds labels, not random inputs. */
const MIN_RANDOM_VALUES = 16;
/** Short random inputs repeat by chance, but far less often than the fixed one. */
const DOMINANCE = 8;
const MISSING = /^(|nan|none|null|n\/?a|#n\/a)$/;

export interface Split {
  classes: Uint8Array;
  note: string;
  /** Before any swap. */
  meanings: [ClassMeaning, ClassMeaning];
}

/** A field has many distinct values, as ASCAD's labels do, rather than two labels and a typo. */
export class ManyValues extends Question {}

const isInput = (value: string): boolean => value.includes(',') || value.length >= 16;
const isWhole = (value: string): boolean => /^-?\d{1,20}$/.test(value);

/** A row of bytes in hex, as a text file would hold it. Any other value stays as it is. */
function spelled(value: string): string {
  const bytes = value.split(',');
  if (bytes.length < 4 || !bytes.every((byte) => /^\d+$/.test(byte) && Number(byte) < 256)) {
    return value;
  }
  return bytes.map((byte) => Number(byte).toString(16).padStart(2, '0')).join('');
}

const shown = (value: string): string => quoted(spelled(value));

function meaningOf({ value }: Entry): ClassMeaning {
  const kind = isInput(value) && wordClass(value) === undefined ? 'input' : 'label';
  return { kind, value: spelled(value) };
}

function wordClass(word: string): number | undefined {
  if (/^(f|false|no|1,0)$/.test(word)) return 0;
  return /^(r|t|true|yes|0,1)$/.test(word) ? 1 : classNamed(word);
}

/** The fixed one comes first: by meaning, or the lower number, or the first input to occur. */
function inOrder(a: Entry, b: Entry): [Entry, Entry] {
  const order =
    (wordClass(a.value) ?? 0.5) - (wordClass(b.value) ?? 0.5) ||
    (isWhole(a.value) && isWhole(b.value)
      ? Number(BigInt(a.value) - BigInt(b.value))
      : Number(a.value) - Number(b.value)) ||
    (isInput(a.value) ? a.first - b.first : a.value.localeCompare(b.value, 'en'));
  return order > 0 ? [b, a] : [a, b];
}

function repeatedValue({ entries }: Tally): Entry | undefined {
  const [most, next] = entries;
  if (!most || !next || most.count < 2) return undefined;
  if (isInput(most.value) && next.count === 1) return most;
  const dominates = entries.length >= MIN_RANDOM_VALUES && most.count >= DOMINANCE * next.count;
  return dominates ? most : undefined;
}

function tooMany({ entries, partial }: Tally, label: string): Question {
  const count = `${partial ? 'over ' : ''}${formatNumber(entries.length)}`;
  const examples = entries.map((entry) => `${shown(entry.value)} × ${formatNumber(entry.count)}`);
  return new (
    entries.length < MIN_RANDOM_VALUES && entries[0]?.count !== 1 ? Question : ManyValues
  )(
    'classes',
    entries[0]?.count === 1
      ? `${label} has ${count} values and none repeats, so there is no fixed class.`
      : `${label} has ${count} distinct values (${listed(examples)}). TVLA needs 2, or one that repeats among random ones.`,
  );
}

/** By a table, since a branch on classes in random order is mispredicted half of the time. */
function recode(codes: Uint8Array, fixed: number): void {
  const classes = new Uint8Array(256).fill(1).fill(0, fixed, fixed + 1);
  for (let at = 0; at < codes.length; at++) codes[at] = classes[codes[at] ?? 0] ?? 0;
}

async function classesOf(
  field: Field,
  { codes, entries }: Tally,
  fixed: Entry,
): Promise<Uint8Array> {
  if (fixed.code === undefined) {
    await eachValue(
      field,
      codes.length,
      (value, at) => (codes[at] = value === fixed.value ? 0 : 1),
    );
  } else if (!entries.every((entry) => entry.code === (entry === fixed ? 0 : 1))) {
    // Labels of 0 and 1 are the classes already.
    recode(codes, fixed.code);
  }
  return codes;
}

export interface SplitOptions {
  swap?: boolean;
  /** Whether true, or 1, marks the fixed class. */
  marksFixed?: boolean;
}

/** Uses the first `count` values. `label` names the field in messages. */
export async function splitBy(
  field: Field,
  count: number,
  label: string,
  { swap = false, marksFixed = false }: SplitOptions = {},
): Promise<Split> {
  const counts = await tally(field, count);
  const [first, second] = counts.entries;
  const missing = counts.entries.find(({ value }) => MISSING.test(value));
  if (missing && second && !isInput(first?.value ?? '') && !isInput(second.value)) {
    throw new Question(
      'classes',
      `${label} has no label for ${counted(missing.count, 'trace')} of ${formatNumber(count)}, the first being trace ${formatNumber(missing.first)}.`,
    );
  }
  if (!first || !second) {
    throw new Question(
      'classes',
      `${label} gives only one class: it is ${shown(first?.value ?? '')} for all ${counted(count, 'trace')}.`,
    );
  }
  const [zero, one] = swap ? ['random', 'fixed'] : ['fixed', 'random'];
  if (counts.entries.length === 2 && !counts.partial) {
    const [lower, higher] = inOrder(first, second);
    const isFlag = marksFixed && /^(1|t|true|y|yes)$/.test(higher.value);
    const [fixed, random] = isFlag ? [higher, lower] : [lower, higher];
    const note = `From ${label}: ${shown(fixed.value)} is ${zero} and ${shown(random.value)} is ${one}.`;
    const meanings: Split['meanings'] = [meaningOf(fixed), meaningOf(random)];
    return { classes: await classesOf(field, counts, fixed), note, meanings };
  }
  const fixed = repeatedValue(counts);
  if (!fixed) throw tooMany(counts, label);
  const note = `From ${label}: the repeated value ${shown(fixed.value)} is ${zero} and the rest are ${one}.`;
  const meanings: Split['meanings'] = [
    { kind: 'input', value: spelled(fixed.value) },
    { kind: 'others' },
  ];
  return { classes: await classesOf(field, counts, fixed), note, meanings };
}
