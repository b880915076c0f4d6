/** The scene's figures as tables: one for each metric, and one of all the factors. */
import { CIPHERS, DIEHL_SOURCE } from '../../../core/figures/published/diehl.ts';
import { DESIGNS } from '../../../core/catalogue.ts';
import { toolsUsed } from '../../../core/figures/measured/describe.ts';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import { rounded } from '../../../core/text/numbers.ts';
import { isOutOfDate } from './measures.ts';
import { GAP, numberCell } from '../tables/table.ts';
import type { Cell, Column, ColumnGroup, Note, Row, Table } from '../tables/table.ts';
import { COSTS, meanFactor, standings } from './costs.ts';
import type { Cost } from './costs.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import type { Pair } from '../../../core/figures/protectionPairs.ts';
import { BASES, factorOf, isStale } from './ratios.ts';
import type { Basis } from './ratios.ts';

// prettier-ignore
export const NOTES = {
  factors: { mark: 'a', title: 'Factors.', text: 'Each is computed from the two printed figures, so that above 1 is a loss. A ChaCha20 design is set against the combinatorial one with as many units.' },
  ketje: { mark: 'b', title: 'Misprint.', text: 'The paper prints 4.86, but 105.3 mW over 22.0 is 4.79.' },
  standIn: { mark: 'c', title: 'Bit flips, not power.', text: 'Simulated transitions in a cycle stand for power, and those for each bit for energy. The clock tree and static power are left out.' },
  stale: { mark: 'd', title: 'Out of date.', text: 'The design has changed since it was measured.' },
} satisfies Record<string, Note>;

const SOURCE = `${DIEHL_SOURCE} ChaCha20’s published factors are from Tables 7 and 8 of V. Dani’s thesis, on an Artix-7.`;

export const VERSIONS = [
  ['plain', 'Unprotected'],
  ['masked', 'Protected'],
] as const;

export function ourSource(): string {
  return `Our figures are from ${toolsUsed(DESIGNS.map(measuredFigures)) || 'no tool yet'}, and from our simulator.`;
}

export function staleness(pair: Pair): Note[] {
  return isOutOfDate(pair) ? [NOTES.stale] : [];
}

/** A figure of any size. A file has more digits than the page. */
export function figureCell(value: number | undefined, notes: readonly Note[] = []): Cell {
  if (value === undefined) return GAP;
  return { text: rounded(value), plain: String(Number(value.toPrecision(6))), value, notes };
}

/** A column, with its cell for each kind of row. */
interface Field extends Column {
  cipher?: (place: number) => Cell;
  mean?: Cell;
  pair?: (pair: Pair) => Cell;
}

type FieldGroup = Omit<ColumnGroup, 'columns'> & { columns: Field[] };

function tableOf(id: string, title: string, groups: FieldGroup[]): Table {
  const fields = groups.flatMap(({ columns }) => columns);
  const row = (name: string, group: string, cell: (field: Field) => Cell | undefined): Row => ({
    name,
    group,
    cells: fields.map((field) => cell(field) ?? GAP),
  });
  const rows = [
    ...CIPHERS.map(({ name }, place) => row(name, 'ciphers', ({ cipher }) => cipher?.(place))),
    row('Average', 'mean', ({ mean }) => mean),
    ...CHACHA_PAIRS.map((each) => row(each.masked.id, 'ours', ({ pair }) => pair?.(each))),
  ];
  const used = [
    ...groups.map(({ note }) => note),
    ...rows.flatMap(({ cells }) => cells.flatMap(({ notes }) => notes)),
  ];
  const notes = Object.values(NOTES).filter((note) => used.includes(note));
  return { id, title, source: SOURCE, groups, rows, notes };
}

function pairCell(basis: Basis): Field['pair'] {
  return (pair) => numberCell(factorOf(pair, basis), 2, isStale(pair, basis) ? [NOTES.stale] : []);
}

function publishedFactor(cost: Cost, label: string): Field {
  const rows = standings(cost);
  const [thesis] = BASES[cost.id];
  const notes = (place: number): Note[] =>
    cost.id === 'power' && rows[place]?.cipher.name === 'Ketje Jr.' ? [NOTES.ketje] : [];
  return {
    name: cost.id,
    label,
    phrase: `the published factor in ${cost.label.toLowerCase()}`,
    csvName: `${cost.id}_factor`,
    cipher: (place) => numberCell(rows[place]?.factor, 2, notes(place)),
    mean: numberCell(meanFactor(cost), 2),
    ...(thesis.provenance === 'published' && { pair: pairCell(thesis) }),
  };
}

/** Our own factors in some metrics, grouped by where they come from. */
function ourGroups(costs: readonly Cost[]): FieldGroup[] {
  return (['measured', 'estimated', 'simulated'] as const).flatMap((provenance) => {
    const standIn = provenance === 'simulated';
    const columns = costs.flatMap(({ id, label }) =>
      BASES[id]
        .filter((basis) => basis.provenance === provenance)
        .map((basis) => ({
          name: `${id}-${basis.csvName}`,
          label: standIn ? `${label}, ${basis.label}` : label,
          phrase: `the ${provenance} factor in ${label.toLowerCase()} (${basis.label})`,
          csvName: `${id}_factor_${basis.csvName}`,
          pair: pairCell(basis),
        })),
    );
    const about = standIn ? { title: 'Switching', note: NOTES.standIn } : { title: 'ECP5' };
    return columns.length > 0 ? [{ ...about, provenance, columns }] : [];
  });
}

export function costTable(cost: Cost): Table {
  const rows = standings(cost);
  const decimals = { area: 0, throughput: 2, efficiency: 4, power: 1, energy: 3 }[cost.id];
  const figures = VERSIONS.map(([version, label]): Field => ({
    name: version,
    label,
    csvName: `${label.toLowerCase()}_${cost.csvName}`,
    cipher: (place) => numberCell(rows[place]?.[version], decimals),
  }));
  const ranks = [...VERSIONS, ['factor', 'Factor'] as const].map(([by, label]): Field => ({
    name: `${by}Rank`,
    label,
    csvName: `${label.toLowerCase()}_rank`,
    cipher: (place) => numberCell(rows[place]?.ranks[by], 0),
  }));
  return tableOf(`protection-${cost.id}`, `What protection costs in ${cost.label.toLowerCase()}`, [
    {
      title: `${cost.label}, ${cost.unit}`,
      provenance: 'published',
      note: NOTES.factors,
      columns: [...figures, publishedFactor(cost, 'Factor')],
    },
    { title: 'Rank', provenance: 'published', columns: ranks },
    ...ourGroups([cost]),
  ]);
}

export const FACTORS_TABLE = tableOf('protection', 'What protection costs, as factors', [
  {
    title: 'Factor',
    provenance: 'published',
    note: NOTES.factors,
    columns: Object.values(COSTS).map((cost) => publishedFactor(cost, cost.label)),
  },
  ...ourGroups(Object.values(COSTS)),
]);
