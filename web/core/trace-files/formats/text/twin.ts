/**
 * A capture may be thousands of files with one trace in each, and finding a file's layout takes
 * longer than reading its numbers. A twin is a file that proves to have another's layout: the same
 * headings, as many rows and columns, nothing in them but numbers, and the same time step.
 */
import type { Dataset } from '../../container.ts';
import { decodeText } from '../../decodeText.ts';
import { reserve } from '../../io/stridedRead.ts';
import type { Columns } from './columns.ts';
import { usualMark } from './dialect.ts';
import { cellsIn } from './excerpt.ts';
import { mayBeNumericHeader, withoutNumbers } from './headings.ts';
import type { TableLayout } from './layout.ts';
import { Lines } from './lines.ts';
import { segmentsIn } from './longForm.ts';
import { parseNumber } from './numbers.ts';
import { doublesBlock } from './table.ts';
import { textSampleRate } from './timing.ts';
import { scaleOf } from './units.ts';
import { readGrid } from './wasm.ts';

/** Times are rounded as they are printed, so a step differs a little with the trigger's offset. */
const STEP_TOLERANCE = 1e-4;
/** How much longer than the model's another file's headings, or its first row, may be. */
const SLACK_BYTES = 256;

export interface Model {
  layout: TableLayout;
  columns: Columns;
  /** The bytes above the first row of numbers. */
  top: Uint8Array;
}

function startsWith(file: Uint8Array, top: Uint8Array): boolean {
  for (let at = 0; at < top.length; at++) if (file[at] !== top[at]) return false;
  return true;
}

/** Where the body starts, if the headings are the model's. A title may differ in its numbers. */
function bodyStart(file: Uint8Array, { top, layout, columns }: Model): number | undefined {
  if (startsWith(file, top)) return top.length;
  const [expected, own] = [
    Lines.of(top, 1),
    Lines.of(file.subarray(0, top.length + SLACK_BYTES), 1),
  ];
  if (own.length <= expected.length) return undefined;
  const names = columns.samples.flatMap((column) => layout.names?.[column] || []);
  const isTitle = (text: string): boolean =>
    /\p{L}{2}/u.test(text) && !names.some((name) => text.includes(name));
  const isSame = expected.toArray().every(({ text }, at) => {
    const other = own.textAt(at);
    return other === text || (isTitle(text) && withoutNumbers(other) === withoutNumbers(text));
  });
  const start = own.startAt(expected.length);
  const settingsIn = (bytes: Uint8Array): string => {
    const text = decodeText(bytes);
    return `${textSampleRate(text, layout)} ${segmentsIn(text).join()}`;
  };
  return isSame && settingsIn(file.subarray(0, start)) === settingsIn(top) ? start : undefined;
}

/** Whether the first row leaves no doubt that it is data, nor about its cells and decimal mark. */
function isClearStart(body: Uint8Array, { layout }: Model): boolean {
  const { mark, separator, judged, kinds, names } = layout;
  // In two unnamed columns, `3,125` could be one number.
  const mayBePairs = separator === ',' && kinds.length === 2 && !names?.[0];
  const isUsual = mark === usualMark(separator);
  if (isUsual && judged !== 'data' && !mayBePairs) return true;
  const [row = ''] = decodeText(body.subarray(0, SLACK_BYTES)).split(/[\r\n]/, 1);
  if (mayBePairs && /^\s*-?\d+\s*,\s*\d+\s*$/.test(row)) return false;
  const cells = cellsIn(row, layout);
  if (judged === 'data' && mayBeNumericHeader(cells, mark)) return false;
  return isUsual || cells.some((cell) => parseNumber(cell, usualMark(separator)) === undefined);
}

/** The step of the first `length` times, if it is even and no later time goes back. */
function stepOf(times: Float64Array, length: number): number {
  const first = times[0] ?? NaN;
  const step = ((times[length - 1] ?? NaN) - first) / (length - 1);
  for (let at = 1; at < times.length; at++) {
    const time = times[at] ?? NaN;
    if (time < (times[at - 1] ?? NaN)) return NaN;
    if (at < length && Math.abs(time - first - at * step) >= step / 4) return NaN;
  }
  return step;
}

/** Whether nothing in the model's layout was judged from the values of its samples. */
export function mayHaveTwins({ layout, columns }: Model): boolean {
  const { kinds, names, judged } = layout;
  const width = kinds.lastIndexOf('number') + 1;
  const isNumeric = kinds.every((kind, at) => kind === (at < width ? 'number' : 'empty'));
  const isIndexed = columns.axis !== undefined && names?.[0] === '';
  return isNumeric && columns.fields.size === 0 && (judged !== 'header' || isIndexed);
}

/** `dataset` is one trace: the model's `column`, or without a `column` its only row. */
export function twinReader(model: Model, dataset: Dataset, column?: number): Dataset['twinIn'] {
  const { layout, columns } = model;
  const width = layout.kinds.lastIndexOf('number') + 1;
  const rows = column === undefined ? 1 : dataset.columns;
  const grid = { rows, columns: width, emptyColumns: layout.kinds.length - width };
  const { gain } = scaleOf(layout.names?.[column ?? -1] ?? '', layout.units?.[column ?? -1]);
  if (gain === undefined) return undefined;
  const { length } = layout.first;
  let step: number | undefined;

  return (file, scratch) => {
    const start = bodyStart(file, model);
    if (start === undefined || !isClearStart(file.subarray(start), model)) return undefined;
    const { axis } = columns;
    if (axis !== undefined) step ??= stepOf(new Float64Array(layout.first.numbers(axis)), length);
    const numbers = readGrid(file.subarray(start), layout, grid);
    if (!numbers) return undefined;
    if (axis !== undefined) {
      const own = stepOf(numbers.subarray(axis * rows, (axis + 1) * rows), length);
      if (!(Math.abs(own / (step ?? NaN) - 1) < STEP_TOLERANCE)) return undefined;
    }
    const offset = (column ?? 0) * rows;
    const trace = new Float64Array(
      reserve(scratch, 8 * dataset.columns).buffer,
      0,
      dataset.columns,
    );
    trace.set(numbers.subarray(offset, offset + trace.length));
    if (gain !== 1) for (let at = 0; at < trace.length; at++) trace[at] = gain * (trace[at] ?? NaN);
    const read: Dataset['read'] = (_, { start, end }) =>
      Promise.resolve(doublesBlock(trace.subarray(start, end), 1, end - start));
    return { ...dataset, read };
  };
}
