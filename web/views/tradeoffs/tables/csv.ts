/** A table as CSV. Each heading says where its figures come from, and the footnotes come along. */
import type { Row, Table } from './table.ts';

function csvField(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function notesOn({ cells }: Row): string {
  return [...new Set(cells.flatMap(({ notes = [] }) => notes))].map(({ text }) => text).join(' ');
}

export function tableCsv(table: Table): string {
  const headings = table.groups.flatMap(({ provenance, columns }) =>
    columns.map(({ csvName }) => (provenance ? `${provenance}_${csvName}` : csvName)),
  );
  const lines = [
    ['design', ...headings, 'notes'],
    ...table.rows.map((row) => [row.name, ...row.cells.map(({ plain }) => plain), notesOn(row)]),
  ];
  // The byte-order mark makes spreadsheets read the notes as UTF-8.
  return `\uFEFF${lines.map((line) => `${line.map(csvField).join(',')}\r\n`).join('')}`;
}
