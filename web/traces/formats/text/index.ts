/** CSV and other text: tables of traces, oscilloscope exports and label files. */
import { readAt, TraceError } from '../../bytes.ts';
import type { Container, Dataset, Field, Format, OpenContext } from '../../container.ts';
import { quoted } from '../../messages.ts';
import { readInPasses } from '../bands.ts';
import { flipped } from '../variables.ts';
import { findColumns, titleOf } from './columns.ts';
import type { Columns } from './columns.ts';
import { findLayout } from './layout.ts';
import type { Layout } from './layout.ts';
import { familyOf, scaleOf } from './names.ts';
import { encodingOf } from './pages.ts';
import { scanRows } from './rows.ts';
import { labelOf, Table } from './table.ts';

const BATCH = 2 ** 16;

function listField(name: string, items: string | string[], label: (item: string) => string): Field {
  return {
    name,
    count: items.length,
    // eslint-disable-next-line @typescript-eslint/require-await -- the items are already in memory
    async *values() {
      for (let at = 0; at < items.length; at += BATCH) {
        yield Array.from(items.slice(at, at + BATCH), label);
      }
    },
  };
}

function datasetsOf(table: Table, layout: Layout, columns: Columns, transpose: boolean): Dataset[] {
  const { samples, meaning, axis } = columns;
  if (samples.length === 0) return [];
  if (meaning === 'channels') {
    return samples.map((column) => {
      const title = titleOf(layout, column);
      const { gain, unit } = scaleOf(layout.units?.[column] ?? title);
      // The unit may differ between the files of one capture, and the name must not.
      const name = title.replace(/\s*[([].*[)\]]$/, '') || title;
      const channel = table.dataset(name, [column], { time: axis, gain });
      return { ...flipped(channel), unit, rowsAreTraces: true };
    });
  }
  const whole = table.dataset('table', samples);
  const titled = { ...whole, columnTitle: (at: number) => titleOf(layout, samples[at] ?? at) };
  if (transpose) return [readInPasses(titled, 'columns')];
  if (meaning === 'traces')
    return [{ ...flipped(readInPasses(whole, 'columns')), rowsAreTraces: true }];
  return [titled];
}

/** FOBOS writes a character for each trace, with nothing between them. */
function isCharacterString(table: Table, { names, kinds }: Layout): boolean {
  return table.rowCount === 1 && !names && kinds.length === 1;
}

function fieldsOf(table: Table, layout: Layout, columns: Columns, context: OpenContext): Field[] {
  const { samples } = columns;
  const label = (cell: string): string => labelOf(cell, layout.mark);
  const rowField = (name: string, cells: string[], from = samples): Field =>
    listField(
      name,
      from.map((column) => cells[column] ?? ''),
      label,
    );
  const used = layout.kinds.flatMap((kind, at) =>
    kind === 'empty' || at === columns.axis ? [] : at,
  );

  if (table.rowCount === 1 && !layout.names) {
    const cells = layout.first[0] ?? [];
    if (isCharacterString(table, layout)) return [listField('labels', cells[0] ?? '', String)];
    return [rowField('labels', cells, used)];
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
  fields.push(...layout.fieldRows.map(({ name, cells }) => rowField(name, cells)));
  if (layout.names && columns.meaning === 'traces') {
    const classes = [layout.names.map(familyOf), layout.names].find(
      (names) => new Set(samples.map((column) => names[column])).size === 2,
    );
    if (classes) fields.push(rowField('header', classes));
  }
  return fields;
}

/** `3,125` on each line is more likely one number than a trace of two samples, but may be either. */
function refuseDoubtfulPairs(file: string, layout: Layout, { samples }: Columns): void {
  const { separator, names, kinds, first } = layout;
  if (separator !== ',' || names?.[0] || kinds.length !== 2 || samples.length !== 2) return;
  if (first.length < 3 || !first.every((cells) => /^-?\d+(,\d+)?$/.test(cells.join()))) return;
  throw new TraceError(
    `${file}: ${quoted(first[0]?.join() ?? '')} could be one number or two. Save the file with decimal points, or name both columns in a header.`,
  );
}

export const textFormat: Format = {
  recognises: (head) => encodingOf(head) !== undefined,

  async open(bytes, context): Promise<Container> {
    const encoding = encodingOf(await readAt(bytes, 0, 4096)) ?? 'utf-8';
    const rows = await scanRows(bytes, encoding);
    if (rows.count === 0)
      throw new TraceError(`${bytes.name} holds only blank lines and comments.`);
    const layout = findLayout(bytes.name, rows, context.keepIndex);
    if (layout.first.length === 0) {
      throw new TraceError(
        `${bytes.name} is text, but its first ${rows.head.length} rows hold no table of numbers or labels.`,
      );
    }
    const columns = findColumns(bytes.name, layout, context.keepIndex);
    const table = new Table(bytes.name, rows, layout);
    const forTraces = context.purpose === 'traces';
    if (forTraces) refuseDoubtfulPairs(bytes.name, layout, columns);
    const datasets = forTraces ? datasetsOf(table, layout, columns, context.transpose) : [];
    if (datasets.length > 0) table.checkEnd();
    const fields = fieldsOf(table, layout, columns, context);
    const { index, meaning } = columns;
    const isIndexed = index !== undefined && (!forTraces || (!meaning && !context.transpose));
    return {
      format: 'CSV or text',
      datasets,
      fields,
      index: isIndexed ? table.field(layout.names?.[index] || 'index', [index]) : undefined,
      labelsMayOutnumber: isCharacterString(table, layout),
      warnings: [...layout.warnings, ...(forTraces ? columns.warnings : [])],
      close: () => Promise.resolve(),
    };
  },
};
