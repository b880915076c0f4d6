import { footnotesOn } from '../published/footnotes.ts';
import { COLUMNS, GROUPS } from './columns.ts';
import type { Column, Row } from './columns.ts';

function field(row: Row, { figure, decimals, belowPrecision }: Column): string {
  const value = row[figure];
  if (value === null) return belowPrecision ?? '';
  if (figure === 'simulatedCyclesPerByte') return String(value);
  return value.toFixed(figure === 'difference' ? 2 : decimals);
}

function notes(row: Row): string {
  const texts = COLUMNS.flatMap(({ figure }) => footnotesOn(row, figure)).map(({ text }) => text);
  return texts.length > 0 ? `"${texts.join(' ').replaceAll('"', '""')}"` : '';
}

/** Each heading says whether its figures are published or simulated, and the footnotes come along. */
export function tableCsv(rows: readonly Row[]): string {
  const headings = GROUPS.flatMap(({ provenance, columns }) =>
    columns.map(({ csvName }) => `${provenance}_${csvName}`),
  );
  const lines = [
    ['design', 'family', ...headings, 'notes'],
    ...rows.map((row) => [
      row.id,
      row.family,
      ...COLUMNS.map((column) => field(row, column)),
      notes(row),
    ]),
  ];
  // The byte-order mark makes spreadsheets read the notes as UTF-8.
  return `\uFEFF${lines.map((line) => `${line.join(',')}\r\n`).join('')}`;
}
