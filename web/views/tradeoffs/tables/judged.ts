/** The designs' table against the plot's limits. */
import { CHACHA_DESIGNS } from '../../../core/catalogue.ts';
import { listed } from '../../../core/text/listed.ts';
import { brokenBounds, violations, requirements } from '../limits.ts';
import type { Limits } from '../limits.ts';
import { PARTS } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import { findPoint } from '../points.ts';
import { textCell } from './table.ts';
import type { Table } from './table.ts';

export interface Judgement {
  standing: 'within' | 'outside' | 'unknown';
  /** The figures that fail, spelled out because the table's own columns may be for another FPGA. */
  reasons: string[];
}

export function judge(id: string, source: Source, limits: Limits): Judgement {
  const point = findPoint(source, id);
  if (!CHACHA_DESIGNS.some((design) => design.id === id))
    return { standing: 'unknown', reasons: ['not ChaCha20'] };
  if (!point) return { standing: 'unknown', reasons: [`no ${PARTS[source]} figures`] };
  const figureCount = brokenBounds(point, limits.bounds).length;
  const reasons = violations(point, limits).map((reason, place) =>
    place === 0 && figureCount > 0 ? `${PARTS[source]}: ${reason}` : reason,
  );
  return { standing: reasons.length > 0 ? 'outside' : 'within', reasons };
}

/** Adds a column for the CSV file, with the verdict that the page shows under each name. */
export function judgedTable(table: Table, source: Source, limits: Limits): Table {
  const column = { name: 'limits', label: 'Limits', csvName: 'limits', hidden: true };
  return {
    ...table,
    source: `${table.source} Limits on the ${PARTS[source]} figures: ${listed(requirements(limits))}.`,
    groups: [...table.groups, { title: '', columns: [column] }],
    rows: table.rows.map((row) => {
      const { standing, reasons } = judge(row.name, source, limits);
      const text = standing === 'within' ? standing : `${standing}: ${reasons.join('; ')}`;
      return { ...row, cells: [...row.cells, textCell(text)] };
    }),
  };
}
