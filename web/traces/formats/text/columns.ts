/** Which of a table's columns are samples, and which are times, indices and fields. */
import { areClassCodes, columnOf } from './layout.ts';
import type { Layout } from './layout.ts';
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
import { isCounter, isRamp, parseNumber } from './numbers.ts';

export interface Columns {
  samples: number[];
  /** A column of times or of row numbers. */
  axis: number | undefined;
  /** Several columns make one field where they are its numbered bytes. */
  fields: Map<string, number[]>;
  /** Whether each column of samples is a channel of one capture, or a trace, or neither is known. */
  meaning: 'channels' | 'traces' | undefined;
  warnings: string[];
}

export const titleOf = ({ names }: Layout, index: number): string =>
  names?.[index] || `column ${index + 1}`;

function findAxis({ kinds, names, first, mark }: Layout): { index?: number; isTime: boolean } {
  const index = kinds.findIndex((kind) => kind !== 'empty');
  if (kinds[index] !== 'number' || kinds.filter((kind) => kind !== 'empty').length < 2) {
    return { isTime: false };
  }
  const values = columnOf(first, index).map((cell) => parseNumber(cell, mark));
  const name = names?.[index];
  if (name !== undefined && isTimeName(name)) return { index, isTime: isRamp(values) };
  const ramp = values.length >= 5 && isRamp(values);
  const whole = values.every(Number.isInteger);
  const codes = columnOf(first, index);
  if (name === '' && areClassCodes(codes, columnOf(first, index + 1), mark))
    return { isTime: false };
  if (name === '' || isIndexName(name ?? '')) return { index, isTime: ramp && !whole };
  const counts = values.length >= 4 && isCounter(values);
  return ramp || counts ? { index, isTime: !whole } : { isTime: false };
}

export function findColumns(file: string, layout: Layout): Columns {
  const { kinds, names, first, last, mark } = layout;
  const { index: axis, isTime } = findAxis(layout);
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
  let samples: number[] = [];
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
    const stranger = hasSeries && !numbered(index) && !isChannelName(name);
    // Text amid nameless samples is a fault, which reading reports.
    const amid =
      !names && kinds[index - 1] === 'number' && index < lastNumber && samples.length > 1;
    if ((kind === 'number' || kind === 'empty' || amid) && !known && !stranger) {
      samples.push(index);
      continue;
    }
    const title =
      isDataName(name) && numbered(index) ? (families[index] ?? '') : titleOf(layout, index);
    fields.set(title, [...(fields.get(title) ?? []), index]);
    if (known || warnings.length >= 3) continue;
    if (kind === 'number') leaveOut(index, 'is not named like the other columns');
    else if (inSeries || /^[-+]?\d*[.,]\d/.test(first[0]?.[index] ?? '')) {
      leaveOut(index, 'holds text');
    }
  }

  if (samples.length > 2 && (!names || names.every((name) => familyOf(name) === ''))) {
    const rows = [...first, ...last];
    for (const [edge = 0, inner = 0] of [samples.slice(0, 2), samples.slice(-2).reverse()]) {
      if (!areClassCodes(columnOf(rows, edge), columnOf(rows, inner), mark)) continue;
      samples = samples.filter((index) => index !== edge);
      fields.set(titleOf(layout, edge), [edge]);
      leaveOut(edge, 'holds only two values, like classes');
    }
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
  const labelled = [...fields.keys()].some((name) => isLabelName(name) || isDataName(name));
  let meaning: Columns['meaning'];
  if (samples.length === 1) meaning = 'channels';
  else if (layout.fieldRows.length > 0) meaning = 'traces';
  else if (labelled || all(isSampleName)) meaning = undefined;
  else if (all(isTraceName) || all((name) => /^(fixed|random)$/i.test(name))) meaning = 'traces';
  else if (samples.length <= 8 && (timed || all((name) => /^ch/i.test(name)))) meaning = 'channels';
  else if (isTime) meaning = 'traces';
  return { samples, axis, fields, meaning, warnings };
}
