/** The resource table's rows and columns, for the page and for the CSV file alike. */
import { findDesign } from '../../hdl/catalogue.ts';
import { simulatedFigures } from '../engine/figures.ts';
import { PUBLISHED } from '../published/thesis.ts';
import type { PublishedDesign } from '../published/thesis.ts';

export interface Row extends PublishedDesign {
  /** Null until the catalogue has the design. */
  simulatedCyclesPerByte: number | null;
  /** Simulated against published cycles per byte, in per cent. */
  difference: number | null;
}

export const ROWS: readonly Row[] = PUBLISHED.map((published) => {
  const design = findDesign(published.id);
  const simulated = design ? simulatedFigures(design).cyclesPerByte : null;
  return {
    ...published,
    simulatedCyclesPerByte: simulated,
    difference: simulated === null ? null : 100 * (simulated / published.cyclesPerByte - 1),
  };
});

export interface Column {
  /** Its name in a link. */
  name: string;
  figure: Exclude<keyof Row, 'id' | 'family'>;
  label: string;
  /** In a sentence. */
  phrase: string;
  csvName: string;
  decimals: number;
  bar?: 'linear' | 'log' | 'signed';
  /** What a null stands for, if it is a small value and not a missing one. */
  belowPrecision?: string;
}

export interface ColumnGroup {
  title: string;
  provenance: 'published' | 'simulated';
  columns: readonly Column[];
}

// prettier-ignore
export const GROUPS: readonly ColumnGroup[] = [
  { title: 'Shape', provenance: 'published', columns: [
    { name: 'adder', figure: 'adderWidth', label: 'Adder bits', phrase: 'adder width', csvName: 'adder_bits', decimals: 0 },
    { name: 'units', figure: 'units', label: 'QR units', phrase: 'quarter-round units', csvName: 'quarter_round_units', decimals: 0 },
    { name: 'depth', figure: 'depth', label: 'Rounds, stages', phrase: 'rounds or stages', csvName: 'rounds_or_stages', decimals: 0 },
  ] },
  { title: 'Table 7: resources', provenance: 'published', columns: [
    { name: 'slices', figure: 'slices', label: 'Slices', phrase: 'slices', csvName: 'slices', decimals: 0, bar: 'linear' },
    { name: 'luts', figure: 'luts', label: 'LUTs', phrase: 'look-up tables', csvName: 'luts', decimals: 0, bar: 'linear' },
    { name: 'ffs', figure: 'flipFlops', label: 'Flip-flops', phrase: 'flip-flops', csvName: 'flip_flops', decimals: 0, bar: 'linear' },
    { name: 'mhz', figure: 'mhz', label: 'Clock, MHz', phrase: 'clock in MHz', csvName: 'mhz', decimals: 0, bar: 'linear' },
  ] },
  { title: 'Table 8: speed', provenance: 'published', columns: [
    { name: 'mbps', figure: 'mbps', label: 'Mb/s', phrase: 'throughput in Mb/s', csvName: 'mbps', decimals: 2, bar: 'linear' },
    { name: 'efficiency', figure: 'mbpsPerSlice', label: 'Mb/s per slice', phrase: 'Mb/s per slice', csvName: 'mbps_per_slice', decimals: 2, bar: 'linear', belowPrecision: '< 0.01' },
    { name: 'cycles', figure: 'cyclesPerByte', label: 'Cycles per byte', phrase: 'published cycles per byte', csvName: 'cycles_per_byte', decimals: 2, bar: 'log' },
  ] },
  { title: 'Ours', provenance: 'simulated', columns: [
    { name: 'simulated', figure: 'simulatedCyclesPerByte', label: 'Cycles per byte', phrase: 'simulated cycles per byte', csvName: 'cycles_per_byte', decimals: 3, bar: 'log' },
    { name: 'difference', figure: 'difference', label: 'Difference, %', phrase: 'the per cent that simulated cycles differ from published', csvName: 'difference_percent', decimals: 1, bar: 'signed' },
  ] },
];

export const COLUMNS: readonly Column[] = GROUPS.flatMap(({ columns }) => columns);

export type Order = 'ascending' | 'descending';

export function valueOf(row: Row, { figure, belowPrecision }: Column): number | null {
  return row[figure] ?? (belowPrecision ? 0 : null);
}

export function printed(row: Row, { figure, decimals, bar, belowPrecision }: Column): string {
  const text = row[figure]?.toLocaleString('en', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: bar === 'signed' ? 'exceptZero' : 'auto',
  });
  return text?.replace('-', '−') ?? belowPrecision ?? '–';
}

/** Without a column, the thesis's own order. Rows that lack the figure come last either way. */
export function sortedRows(column: Column | undefined, order: Order): Row[] {
  const sign = order === 'ascending' ? 1 : -1;
  if (!column) return sign > 0 ? [...ROWS] : [...ROWS].reverse();
  return [...ROWS].sort((first, second) => {
    const [a, b] = [valueOf(first, column), valueOf(second, column)];
    return a === null || b === null ? Number(a === null) - Number(b === null) : sign * (a - b);
  });
}
