/** CSV and other text: tables of traces, oscilloscope exports and label files. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { headOf, TraceError } from '../../bytes.ts';
import type { Container, Dataset, Field, Format, OpenContext } from '../../container.ts';
import { decodeText } from '../../decodeText.ts';
import { startDecoding } from '../../io/decoding.ts';
import { quoted } from '../../messages.ts';
import { groupedBy } from '../../numbering.ts';
import { readInPasses } from '../bands.ts';
import { transposedDataset } from '../variables.ts';
import { findColumns, titleOf } from './columns.ts';
import type { Columns } from './columns.ts';
import { indices } from './excerpt.ts';
import { findLayout } from './layout.ts';
import type { TableLayout } from './layout.ts';
import { Lines } from './lines.ts';
import { stackedContents } from './longForm.ts';
import { familyOf } from './names.ts';
import { refuseOctave, refuseOtherKinds, startsText } from './recognise.ts';
import { readFileStart } from './rows.ts';
import { labelOf, Table } from './table.ts';
import { settingsIn, textSampleRate, timeStepOf } from './timing.ts';
import { mayHaveTwins, twinReader } from './twin.ts';
import { withoutUnit } from './units.ts';

const BATCH = 2 ** 16;

// eslint-disable-next-line @typescript-eslint/require-await -- the items are already in memory
async function* batchesOf(
  items: string | string[],
  label: (item: string) => string,
): AsyncGenerator<string[]> {
  for (let at = 0; at < items.length; at += BATCH)
    yield Array.from(items.slice(at, at + BATCH), label);
}

function datasetsOf(
  table: Table,
  layout: TableLayout,
  columns: Columns,
  transpose: boolean,
): Dataset[] {
  const { samples, meaning, axis } = columns;
  const nameOf = (column: number): string => withoutUnit(titleOf(layout, column));
  const lists = columns.lists.map((column) => table.listDataset(nameOf(column), column));
  if (samples.length === 0) return lists;
  const { repeats } = layout.rows;
  /**
   * Where samples run down the file, a repeated heading may begin another capture. Only a time
   * column can tell.
   */
  function downwards(name: string, from: number[]): Dataset {
    const dataset = table.dataset(name, from, meaning === 'channels' || repeats ? axis : undefined);
    if (!repeats || axis !== undefined) return dataset;
    const refusal = new TraceError(
      `${table.file}: the heading comes again on line ${repeats.firstLine}, where another capture may begin. Save one trace to a file, or one to a row.`,
    );
    return { ...dataset, read: () => Promise.reject(refusal) };
  }
  const asTraces = (dataset: Dataset): Dataset =>
    Object.assign(transposedDataset(dataset), { rowsAreTraces: true });
  const columnTitle = (at: number): string => titleOf(layout, samples[at] ?? at);
  if (meaning === 'channels') {
    const channels = samples.map((column) => asTraces(downwards(nameOf(column), [column])));
    const timeStep = axis === undefined ? undefined : timeStepOf(layout, axis);
    return [...lists, ...channels.map((channel) => Object.assign(channel, { timeStep }))];
  }
  const families = groupedBy(layout.names ? samples : [], (column) =>
    familyOf(layout.names?.[column] ?? ''),
  );
  // Columns with different stems, such as `power0…` and `em0…`, are separate datasets.
  if (
    !transpose &&
    !meaning &&
    families.size > 1 &&
    [...families.values()].every(({ length }) => length > 2)
  ) {
    const sets = Array.from(families, ([name, own]) => ({
      ...table.dataset(name || 'table', own),
      columnTitle: (at: number) => titleOf(layout, own[at] ?? at),
    }));
    return [...lists, ...sets];
  }
  if (!transpose && !meaning)
    return [...lists, Object.assign(table.dataset('table', samples), { columnTitle })];
  const whole = readInPasses(downwards('table', samples), 'columns');
  const rowNames = layout.names && samples.map(nameOf);
  const isNamed = new Set(rowNames).size === samples.length;
  return [
    transpose ? { ...whole, columnTitle } : { ...asTraces(whole), ...(isNamed && { rowNames }) },
  ];
}

/** FOBOS writes a character for each trace, with nothing between them. */
function isCharacterString(table: Table, { names, kinds }: TableLayout): boolean {
  return table.rowCount === 1 && !names && kinds.length === 1;
}

function fieldsOf(
  table: Table,
  layout: TableLayout,
  columns: Columns,
  context: OpenContext,
): Field[] {
  const { samples } = columns;
  const label = (cell: string): string => labelOf(cell, layout.mark);
  const rowField = (name: string, row: () => string[], from = samples): Field => {
    const pick = (cells: string[]): string[] => from.map((column) => cells[column] ?? '');
    return { name, count: from.length, values: () => batchesOf(pick(row()), label) };
  };
  const { kinds, first } = layout;
  const used = indices(0, kinds.length).filter(
    (at) => kinds[at] !== 'empty' && at !== columns.axis,
  );

  if (table.rowCount === 1 && !layout.names) {
    if (!isCharacterString(table, layout)) return [rowField('labels', () => first.row(0), used)];
    const [characters = ''] = first.row(0);
    return [
      { name: 'labels', count: characters.length, values: () => batchesOf(characters, String) },
    ];
  }
  const forLabels = context.purpose === 'labels';
  if (forLabels && !layout.names && used.length > 3) return [table.field('rows', used)];

  const fields = [...columns.fields].map(([name, members]) => table.field(name, members));
  const { axis } = columns;
  if (
    forLabels &&
    axis !== undefined &&
    !/^(|index|unnamed: 0)$/i.test(layout.names?.[axis] ?? '?')
  ) {
    fields.unshift(table.field(titleOf(layout, axis), [axis]));
  }
  if (forLabels && samples.length > 3) fields.push(table.field('rows', samples));
  else if (forLabels || (samples.length === 1 && fields.length === 0)) {
    fields.push(...samples.map((column) => table.field(titleOf(layout, column), [column])));
  }
  fields.push(...layout.fieldRows.map(({ name, cells }) => rowField(name, () => cells)));
  if (layout.names && columns.meaning === 'traces') {
    const classes = [layout.names.map(familyOf), layout.names].find(
      (names) => new Set(samples.map((column) => names[column])).size === 2,
    );
    if (classes) fields.push(rowField('header', () => classes));
  }
  return fields;
}

/** Two unnamed whole numbers on each line. */
function isPairs({ separator, names, kinds, first }: TableLayout, { samples }: Columns): boolean {
  if (separator !== ',' || names?.[0] || kinds.length !== 2 || samples.length !== 2) return false;
  const isPair = (cells: string[]): boolean => /^-?\d+(,\d+)?$/.test(cells.join());
  return first.length >= 3 && isPair(first.row(0)) && first.rows().every(isPair);
}

/** `3,1` is a trace's number and its class. `3,125` is likely one number, but may be two samples. */
function refuseDoubtfulPairs(file: string, { first }: TableLayout): void {
  if (first.column(1).every((second) => /^[0-2]$/.test(second))) return;
  throw new TraceError(
    `${file}: ${quoted(first.row(0).join())} could be one number or two. Save the file with decimal points, or name both columns in a header.`,
  );
}

function tableContents(
  table: Table,
  layout: TableLayout,
  context: OpenContext,
  settings: string,
  top: Uint8Array | undefined,
): Omit<Container, 'format' | 'close'> {
  const columns = findColumns(table.file, layout, context.keepIndex);
  const forTraces = context.purpose === 'traces';
  const pairs = forTraces && isPairs(layout, columns);
  if (pairs) refuseDoubtfulPairs(table.file, layout);
  const { index, meaning } = columns;
  const isIndexed = index !== undefined && (!forTraces || (!meaning && !context.transpose));
  const datasets = forTraces && !pairs ? datasetsOf(table, layout, columns, context.transpose) : [];
  const axis = meaning || context.transpose ? columns.axis : undefined;
  const sampleRate = datasets.length > 0 ? textSampleRate(settings, layout, axis) : undefined;
  for (const dataset of datasets) dataset.sampleRate = sampleRate;
  const warnings = [...layout.warnings, ...(forTraces ? columns.warnings : [])];
  const isOneRow = table.rowCount === 1 && !layout.names && !context.transpose;
  const model = top &&
    warnings.length === 0 &&
    (meaning === 'channels' || isOneRow) && { layout, columns, top };
  if (model && mayHaveTwins(model)) {
    for (const [at, dataset] of datasets.entries()) {
      dataset.twinIn = twinReader(model, dataset, meaning && columns.samples[at]);
    }
  }
  return {
    datasets,
    fields: fieldsOf(table, layout, columns, context),
    index: isIndexed ? table.field(layout.names?.[index] || 'index', [index]) : undefined,
    labelsMayOutnumber: isCharacterString(table, layout),
    warnings,
  };
}

/** The bytes above the first row of numbers, if they are UTF-8, lie in `head` and hold all `settings`. */
function aboveBody(
  head: Uint8Array,
  { first }: TableLayout,
  settings: string,
): Uint8Array | undefined {
  if (getBOMEncoding(head)?.startsWith('utf-16')) return undefined;
  const lines = Lines.of(head, 1);
  const count = first.lineOf(0) - 1;
  const top = count < lines.length ? head.slice(0, lines.startAt(count)) : undefined;
  return top && decodeText(top).length >= settings.length ? top : undefined;
}

export const textFormat: Format = {
  recognises: startsText,

  async open(bytes, context): Promise<Container> {
    const file = bytes.name;
    const head = await headOf(bytes);
    const start = decodeText(head);
    refuseOtherKinds(file, start);
    await startDecoding(file, 'text');
    const top = await readFileStart(bytes, getBOMEncoding(head) ?? 'utf-8');
    if (top.head.length === 0) throw new TraceError(`${file} holds only blank lines and comments.`);
    const layout = await findLayout(file, top, context);
    refuseOctave(file, start, layout.rows.count);
    if (layout.first.length === 0) {
      throw new TraceError(
        `${file} is text, but its first ${top.head.length} rows hold no table of numbers or labels.`,
      );
    }
    const table = new Table(file, layout);
    const settings = settingsIn(start);
    const stacked =
      context.purpose === 'traces' && (await stackedContents(table, layout, settings));
    const contents = stacked
      ? { ...stacked, warnings: layout.warnings }
      : tableContents(table, layout, context, settings, aboveBody(head, layout, settings));
    if (contents.datasets.length > 0) table.checkEnd();
    return { format: 'CSV or text', ...contents, close: () => Promise.resolve() };
  },
};
