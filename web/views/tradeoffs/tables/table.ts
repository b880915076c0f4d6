/** A table, for the page and for its CSV and LaTeX files alike. */
import { printedNumber } from '../../../core/figures/published/printed.ts';
import type { Provenance } from '../metrics.ts';

export interface Note {
  mark: string;
  title: string;
  text: string;
}

export interface Cell {
  text: string;
  /** For a CSV file: no separators, and empty for a gap. */
  plain: string;
  /** What it sorts by and its bar shows, if it is a number. */
  value?: number | undefined;
  notes?: readonly Note[];
}

export interface Column {
  /** Its name in a link. */
  name: string;
  label: string;
  /** How a sentence names it, if the label is unsuitable. */
  phrase?: string;
  csvName: string;
  bar?: 'linear' | 'log' | 'signed';
  /** Whether it appears only in the CSV file. */
  hidden?: boolean;
}

export interface ColumnGroup {
  title: string;
  provenance?: Provenance;
  note?: Note;
  columns: readonly Column[];
}

export interface Row {
  name: string;
  /** Rows of one group are ruled off together. */
  group?: string;
  /** On the page, it replaces the row's leading empty cells. */
  remark?: string;
  cells: readonly Cell[];
}

export interface Table {
  /** Its name in a link and in a file's name. */
  id: string;
  title: string;
  source: string;
  groups: readonly ColumnGroup[];
  rows: readonly Row[];
  notes: readonly Note[];
}

export type Order = 'ascending' | 'descending';

export const GAP: Cell = { text: '–', plain: '' };

export function textCell(text: string | undefined, notes: readonly Note[] = []): Cell {
  return text ? { text, plain: text, notes } : { ...GAP, notes };
}

export function numberCell(
  value: number | null | undefined,
  decimals: number,
  notes: readonly Note[] = [],
): Cell {
  if (value === null || value === undefined) return { ...GAP, notes };
  const text = value.toLocaleString('en', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return { text, plain: value.toFixed(decimals), value, notes };
}

/** A paper's own digits, with thousands separators. */
export function printedCell(printed: string, notes: readonly Note[] = []): Cell {
  const value = printedNumber(printed);
  if (value === undefined) return textCell(printed, notes);
  return {
    text: printed.replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ','),
    plain: printed,
    value,
    notes,
  };
}

export function columnsOf({ groups }: Table): Column[] {
  return groups.flatMap(({ columns }) => columns);
}

/** Without a column, the paper's own order. Rows that lack the figure come last either way. */
export function sortedTable(table: Table, column: Column | undefined, order: Order): Table {
  const sign = order === 'ascending' ? 1 : -1;
  if (!column) return sign > 0 ? table : { ...table, rows: table.rows.toReversed() };
  const place = columnsOf(table).indexOf(column);
  const rows = table.rows.toSorted((first, second) => {
    const [a = GAP, b = GAP] = [first.cells[place], second.cells[place]];
    if (a.plain === '' || b.plain === '') return Number(a.plain === '') - Number(b.plain === '');
    return (
      sign *
      (a.value !== undefined && b.value !== undefined
        ? a.value - b.value
        : a.text.localeCompare(b.text))
    );
  });
  return { ...table, rows };
}
