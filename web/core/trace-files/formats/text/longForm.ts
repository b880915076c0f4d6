/**
 * Reads traces that are stacked vertically, a row for each sample: long form, and LeCroy's
 * sequences.
 */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import type { Container, Dataset, Field } from '../../container.ts';
import { quoted } from '../../messages.ts';
import { titleOf } from './columns.ts';
import type { TableLayout } from './layout.ts';
import { isKnownName, isLabelName, isPositionName, isSampleName, isTraceIdName } from './names.ts';
import { isRamp } from './numbers.ts';
import { blockOf, labelOf } from './table.ts';
import type { Table } from './table.ts';
import { textSampleRate } from './timing.ts';
import { withoutUnit } from './units.ts';

const MAX_COLUMNS = 12;
const MAX_UNNAMED_COLUMNS = 6;
/** Enough rows to show that one column is constant while another counts. */
const PROBE_ROWS = 8;
const FIELD_BATCH = 1024;
const REMEDY =
  'Sort it by trace and then by sample, with traces of one length, or save a row for each trace';

type Contents = Pick<Container, 'datasets' | 'fields' | 'index'>;

interface Stack {
  /** The rows of each trace. */
  length: number;
  /** The columns that number the traces, and the samples within each. */
  id?: number;
  position?: number;
  /** The columns that must not change within a trace. */
  constant: number[];
}

function stackedDataset(table: Table, layout: TableLayout, column: number, stack: Stack): Dataset {
  const { length, id, position, constant } = stack;
  const fault = (cause: string): string =>
    id === undefined
      ? `${cause}, within a segment`
      : `${cause}. The table is in long form, a row for each sample. ${REMEDY}`;

  async function readTrace(
    trace: number,
    store: (sample: number, value: number) => void,
  ): Promise<void> {
    const start = trace * length;
    let sample = 0;
    let own: string[] = [];
    let previous = -Infinity;
    // Reads one extra row, to check that the trace ends where it should.
    await table.visit({ start, end: Math.min(table.rowCount, start + length + 1) }, (row) => {
      if (sample === length) {
        if (id === undefined || row.text(id) !== own[0]) return;
        throw row.fault(id, fault(`goes on beyond the first trace’s ${counted(length, 'sample')}`));
      }
      if (sample === 0) own = constant.map((at) => row.text(at));
      const changed = constant.find((at, index) => row.text(at) !== own[index]);
      if (changed !== undefined) {
        throw row.fault(
          changed,
          fault(`changes after ${formatNumber(sample)} of ${counted(length, 'sample')}`),
        );
      }
      if (position !== undefined) {
        const now = row.number(position);
        if (now < previous || (now === previous && id !== undefined)) {
          throw row.fault(position, fault(`goes from ${previous} to ${now}`));
        }
        previous = now;
      }
      store(sample++, row.number(column));
    });
  }

  return table.scaled(withoutUnit(titleOf(layout, column)), [column], ([gain = 1]) => ({
    rows: table.rowCount / length,
    columns: length,
    rowsAreTraces: true,
    read: (rows, columns) =>
      blockOf(rows, columns, async (values) => {
        let at = 0;
        for (let trace = rows.start; trace < rows.end; trace++) {
          await readTrace(trace, (sample, value) => {
            if (sample >= columns.start && sample < columns.end) values[at++] = gain * value;
          });
        }
      }),
  }));
}

/** The value in the first row of each trace. */
function stackedField(table: Table, layout: TableLayout, column: number, length: number): Field {
  const mark = layout.kinds[column] === 'hex' ? undefined : layout.mark;
  return {
    name: titleOf(layout, column),
    count: table.rowCount / length,
    async *values() {
      const batch: string[] = [];
      for (let start = 0; start < table.rowCount; start += length) {
        await table.visit({ start, end: start + 1 }, (row) => {
          batch.push(labelOf(row.text(column), mark));
        });
        if (batch.length === FIELD_BATCH) yield batch.splice(0);
      }
      yield batch;
    },
  };
}

/** The number of segments in a LeCroy export, and their length. */
export function segmentsIn(start: string): number[] {
  return (/^"?Segments\W+(\d+)\W+SegmentSize\W+(\d+)/m.exec(start) ?? []).slice(1).map(Number);
}

function lecroySequence(table: Table, layout: TableLayout, start: string): Contents | undefined {
  const [segments = 1, length = 0] = segmentsIn(start);
  if (segments <= 1) return undefined;
  if (segments * length !== table.rowCount) {
    throw new TraceError(
      `${table.file} should hold ${counted(segments, 'segment')} of ${counted(length, 'sample')}, but has ${counted(table.rowCount, 'row')} of samples.`,
    );
  }
  const column = layout.kinds.lastIndexOf('number');
  const stack = { length, position: column > 0 ? 0 : undefined, constant: [] };
  const sampleRate = textSampleRate(start, layout, stack.position, length);
  return {
    datasets: [{ ...stackedDataset(table, layout, column, stack), sampleRate }],
    fields: [],
  };
}

/** The columns that number the traces and their samples, if the table is in long form. */
function findKeys({ kinds, names, first }: TableLayout): Pick<Stack, 'id' | 'position'> {
  if (kinds.length > MAX_COLUMNS || kinds.includes('list') || first.length < 4) return {};
  const columns = [...kinds.keys()].filter((at) => kinds[at] !== 'empty' && names?.[at] !== '');
  const named = (test: (name: string) => boolean): number[] =>
    columns.filter((at) => test(names?.[at] ?? ''));
  const repeats = (at: number): boolean => new Set(first.column(at)).size * 2 <= first.length;
  const top = first.slice(0, PROBE_ROWS);
  const isConstant = (at: number): boolean => new Set(top.column(at)).size === 1;
  const counts = (at: number): boolean => isRamp(top.numbers(at));

  const ids = named(isTraceIdName);
  const id = ids.find(isConstant) ?? ids[0];
  const [left = 0, next = 0] = columns;
  if (id === undefined && (columns.length < 3 || !counts(next))) return {};
  const positions = named(isPositionName);
  const position = positions.find(counts) ?? positions[0];
  const unknown = named(
    (name) => !isKnownName(name) && !isTraceIdName(name) && !isPositionName(name),
  );
  const values = unknown.filter((at) => kinds[at] === 'number');
  if (values.length === 0 || named(isSampleName).length > 2) return {};
  if (id !== undefined) {
    const isLong =
      position === undefined
        ? isConstant(id) && values.length === 1
        : repeats(id) || (repeats(position) && values.length <= 2);
    return isLong ? { id, position } : {};
  }
  const couldBe =
    top.length === PROBE_ROWS &&
    columns.length <= MAX_UNNAMED_COLUMNS &&
    values.some((at) => at > next);
  return couldBe && isConstant(left) ? { id: left, position: next } : {};
}

async function firstLength(table: Table, id: number, value: string): Promise<number> {
  let length: number | undefined;
  let at = 0;
  while (length === undefined && at < table.rowCount) {
    await table.visit({ start: at, end: Math.min(table.rowCount, 2 * at + FIELD_BATCH) }, (row) => {
      if (row.text(id).trim() !== value) length ??= at;
      at++;
    });
  }
  return length ?? table.rowCount;
}

async function longForm(
  table: Table,
  layout: TableLayout,
  start: string,
): Promise<Contents | undefined> {
  const { id, position } = findKeys(layout);
  if (id === undefined) return undefined;
  const { kinds, names, first } = layout;
  const nameOf = (at: number): string => names?.[at] ?? '';
  const refusal = (cause: string): TraceError =>
    new TraceError(`${table.file} is in long form, a row for each sample, but ${cause}.`);
  const length = await firstLength(table, id, first.cell(0, id));
  if (length < table.rowCount && !isTraceIdName(nameOf(id))) {
    throw refusal(
      `${quoted(titleOf(layout, id))} may not number its traces. Head the columns trace, sample and value`,
    );
  }
  if (length === 1) throw refusal(`the rows of a trace are not together. ${REMEDY}`);
  if (table.rowCount % length !== 0) {
    throw refusal(
      `its ${counted(table.rowCount, 'row')} are not whole traces of ${counted(length, 'sample')}, as the first has. ${REMEDY}`,
    );
  }

  const others = [...kinds.keys()].filter(
    (at) =>
      at !== id &&
      kinds[at] !== 'empty' &&
      names?.[at] !== '' &&
      at !== position &&
      !isPositionName(nameOf(at)),
  );
  const numeric = others.filter((at) => kinds[at] === 'number' && !isKnownName(nameOf(at)));
  const varying = numeric.filter((at) => new Set(first.slice(0, length).column(at)).size > 1);
  // A channel may be flat at first, so a column is ruled out only by a whole trace.
  const channels = varying.length > 0 && length <= first.length ? varying : numeric;
  const fields = others.filter((at) => !channels.includes(at));
  const constant = [
    id,
    ...fields.filter((at) => isLabelName(nameOf(at)) || kinds[at] !== 'number'),
  ];
  const stack = {
    length,
    id,
    position: kinds[position ?? -1] === 'number' ? position : undefined,
    constant,
  };
  const sampleRate = textSampleRate(start, layout, stack.position, length);
  return {
    datasets: channels.map((column) => ({
      ...stackedDataset(table, layout, column, stack),
      sampleRate,
    })),
    fields: fields.map((column) => stackedField(table, layout, column, length)),
    index: length < table.rowCount ? stackedField(table, layout, id, length) : undefined,
  };
}

/** Undefined for any other layout. `start` is what `settingsIn` gives. */
export async function stackedContents(
  table: Table,
  layout: TableLayout,
  start: string,
): Promise<Contents | undefined> {
  return lecroySequence(table, layout, start) ?? (await longForm(table, layout, start));
}
