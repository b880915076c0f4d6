/** A table as CSV. Each heading says where its figures come from, and the footnotes come along. */
import { BYTE_ORDER_MARK, csvLines } from '../../../core/text/csv.ts';
import type { Row, Table } from './table.ts';

function notesOn({ cells }: Row): string {
  return [...new Set(cells.flatMap(({ notes = [] }) => notes))].map(({ text }) => text).join(' ');
}

export function tableCsv(table: Table): string {
  const headings = table.groups.flatMap(({ provenance, columns }) =>
    columns.map(({ csvName }) => (provenance ? `${provenance}_${csvName}` : csvName)),
  );
  const lines = [
    ['design', ...headings, 'notes'],
    ...table.rows.map((row) => [
      row.name,
      ...row.cells.map(({ plain, value }) => (value === undefined ? plain : { digits: plain })),
      notesOn(row),
    ]),
  ];
  return BYTE_ORDER_MARK + csvLines(lines);
}
