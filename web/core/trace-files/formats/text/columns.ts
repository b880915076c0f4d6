/** Which of a table's columns are samples, and which are times, indices and fields. */
import { MAX_EXPORTED_CHANNELS } from './layout.ts';
import type { TableLayout } from './layout.ts';
import {
  familyOf,
  isChannelName,
  isDataName,
  isIndexName,
  isKnownName,
  isLabelName,
  isSampleName,
  isTimeName,
  isTraceName,
} from './names.ts';
import { isCounter, isRamp } from './numbers.ts';

export interface Columns {
  samples: number[];
  /** Columns in which each cell is a whole trace. */
  lists: number[];
  /** A column of times or of row numbers. */
  axis: number | undefined;
  /** The column that numbers or names the rows. */
  index: number | undefined;
  /** Several columns make one field where they are its numbered bytes. */
  fields: Map<string, number[]>;
  /** Whether each column of samples is a channel of one capture, or a trace, or neither is known. */
  meaning: 'channels' | 'traces' | undefined;
  warnings: string[];
}

export const titleOf = ({ names }: TableLayout, index: number): string =>
  names?.[index] || `column ${index + 1}`;

interface AxisColumn {
  index?: number;
  isTime: boolean;
}

function findAxis({ kinds, names, first }: TableLayout, keepIndex: boolean): AxisColumn {
  const index = kinds.findIndex((kind) => kind !== 'empty');
  if (kinds[index] !== 'number' || kinds.filter((kind) => kind !== 'empty').length < 2) {
    return { isTime: false };
  }
  const values = first.numbers(index);
  const name = names?.[index];
  if (name !== undefined && isTimeName(name)) return { index, isTime: isRamp(values) };
  const ramp = values.length >= 5 && isRamp(values);
  const whole = values.every(Number.isInteger);
  if (name === '' || isIndexName(name ?? '')) return { index, isTime: ramp && !whole };
  const counts = values.length >= 4 && isCounter(values);
  return !keepIndex && (ramp || counts) ? { index, isTime: !whole } : { isTime: false };
}

/** The first column, if it numbers or names the rows. */
function findIndex({ kinds, names, first }: TableLayout, axis: AxisColumn): number | undefined {
  const index = kinds.findIndex((kind) => kind !== 'empty');
  const name = names?.[index];
  if (kinds[index] === 'list' || axis.isTime || /^time/i.test(name ?? '') || isTimeName(name ?? ''))
    return undefined;
  if (name === '' || isIndexName(name ?? '')) return index;
  return axis.index === index && Number(first.cell(1, index)) === Number(first.cell(0, index)) + 1
    ? index
    : undefined;
}

const isKnownField = (name: string): boolean => isLabelName(name) || isDataName(name);
const hasTwoValues = (cells: string[]): boolean => cells.length >= 4 && new Set(cells).size === 2;

export function findColumns(file: string, layout: TableLayout, keepIndex = false): Columns {
  const { kinds, names, first } = layout;
  const found = findAxis(layout, keepIndex);
  const { index: axis, isTime } = found;
  const nameOf = (index: number): string => names?.[index] ?? '';
  const families = kinds.map((_, index) => (names ? familyOf(nameOf(index)) : ''));
  const sizes = new Map<string | undefined, number>();
  for (const family of families) sizes.set(family, (sizes.get(family) ?? 0) + 1);
  const numbered = (index: number): boolean => (sizes.get(families[index]) ?? 0) > 1;
  const hasSeries = kinds.some(
    (kind, index) =>
      kind === 'number' && (sizes.get(families[index]) ?? 0) > 2 && !isDataName(nameOf(index)),
  );

  const lastNumber = kinds.lastIndexOf('number');
  const samples: number[] = [];
  const lists = [...kinds.keys()].filter((at) => kinds[at] === 'list' && !isKnownField(nameOf(at)));
  const besideLists = lists.length > 0 && !hasSeries;
  const fields = new Map<string, number[]>();
  const warnings: string[] = [];
  const leaveOut = (index: number, reason: string): void => {
    warnings.push(`${file}: “${titleOf(layout, index)}” ${reason}, and is not read as samples.`);
  };
  for (const [index, kind] of kinds.entries()) {
    const name = nameOf(index);
    const inSeries = name !== '' && numbered(index) && !isDataName(name);
    if (index === axis || (kind === 'empty' && !inSeries)) continue;
    const known = name !== '' && !inSeries && isKnownName(name);
    const isOutsideSeries = hasSeries && !numbered(index) && !isChannelName(name);
    // Text among unnamed samples is kept as a sample, so that reading it reports the error.
    const amid =
      !names && kinds[index - 1] === 'number' && index < lastNumber && samples.length > 1;
    if (
      (kind === 'number' || kind === 'empty' || amid) &&
      !known &&
      !isOutsideSeries &&
      !besideLists
    ) {
      samples.push(index);
      continue;
    }
    const title =
      isDataName(name) && numbered(index) ? (families[index] ?? '') : titleOf(layout, index);
    fields.set(title, [...(fields.get(title) ?? []), index]);
    if (known || besideLists || warnings.length >= 3) continue;
    if (kind === 'number') leaveOut(index, 'is not named like the other columns');
    else if (inSeries || /^[-+]?\d*[.,]\d/.test(first.cell(0, index))) {
      leaveOut(index, 'holds text');
    }
  }

  // Sorting by name puts `pt10` before `pt2`, and the bytes go by their numbers.
  const numberOf = (at: number): number => Number(/(\d+)\D*$/.exec(nameOf(at))?.[1]);
  for (const members of fields.values()) members.sort((a, b) => numberOf(a) - numberOf(b) || 0);

  let index = findIndex(layout, found);
  // Each batch that pandas appends counts from 0 again, so its index identifies nothing.
  const countsBatches = (cells: string[]): boolean =>
    cells.every((cell, at) => cell === '0' || Number(cell) === Number(cells[at - 1]) + 1);
  if (layout.rows.repeats && nameOf(0) === '' && countsBatches(first.column(0))) index = undefined;
  // pandas writes classes where its index would be, if the table is indexed by them.
  if (index !== undefined && nameOf(index) === '' && hasTwoValues(first.column(index))) {
    fields.set(titleOf(layout, index), [index]);
    index = undefined;
  }
  if (
    axis !== undefined &&
    !isKnownName(nameOf(axis)) &&
    names?.[axis] !== '' &&
    samples.length > 1
  ) {
    leaveOut(axis, 'changes in equal steps, like an index or a time');
  }

  const all = (test: (name: string) => boolean): boolean => samples.every((at) => test(nameOf(at)));
  const timed = axis !== undefined && (isTime || isTimeName(nameOf(axis)));
  const labelled = [...fields.keys()].some(isKnownField);
  const headedByClasses = hasTwoValues(samples.map(nameOf)) && all((name) => /^-?\d$/.test(name));
  let meaning: Columns['meaning'];
  if (besideLists) meaning = undefined;
  else if (samples.length === 1) meaning = 'channels';
  else if (layout.fieldRows.length > 0 || headedByClasses) meaning = 'traces';
  else if (labelled || all(isSampleName)) meaning = undefined;
  else if (all((name) => isTraceName(name) || /^(fixed|random)$/i.test(name))) meaning = 'traces';
  else if (samples.length <= MAX_EXPORTED_CHANNELS && (timed || all((name) => /^ch/i.test(name))))
    meaning = 'channels';
  else if (isTime) meaning = 'traces';
  return { samples, lists, axis, index, fields, meaning, warnings };
}
