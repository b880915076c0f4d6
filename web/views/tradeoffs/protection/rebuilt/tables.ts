/** Our figures beside the paper's, as tables. */
import { mean } from 'd3-array';
import { isRepair, REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { DIEHL_SOURCE } from '../../../../core/figures/published/diehl.ts';
import { GAP, numberCell, textCell } from '../../tables/table.ts';
import type { Cell, Column, ColumnGroup, Note, Row, Table } from '../../tables/table.ts';
import { publishedFactor } from '../costs.ts';
import { figureCell, NOTES, ourSource, staleness, VERSIONS } from '../tables.ts';
import { factorIn } from '../measures.ts';
import type { Measure } from '../measures.ts';
import { COMPARISONS, cyclesPerBlock, factorsOf, randomBits, RULE } from './comparisons.ts';
import type { Comparison } from './comparisons.ts';

const DIFFERS: Note = { mark: '*', title: 'Disagreement.', text: RULE };

interface Field extends Column {
  cell: (rebuilt: Rebuilt) => Cell;
  /** Whether the row of averages has it. */
  averaged?: boolean;
  /** Whether it needs the paper, which has no repaired designs. */
  fromPaper?: boolean;
}

type FieldGroup = Omit<ColumnGroup, 'columns'> & { columns: Field[] };

/** The ciphers, their average, and then each repair against the same unprotected design. */
function tableOf(id: string, title: string, groups: FieldGroup[]): Table {
  const fields = groups.flatMap(({ columns }) => columns);
  const row = (name: string, group: string, cell: (field: Field) => Cell): Row => ({
    name,
    group,
    cells: fields.map(cell),
  });
  const average = ({ cell, averaged }: Field): Cell =>
    averaged
      ? numberCell(
          mean(REBUILT, (each) => cell(each).value),
          2,
        )
      : GAP;
  const rows = [
    ...REBUILT.map((each) => row(each.published.name, 'ciphers', ({ cell }) => cell(each))),
    ...(fields.some(({ averaged }) => averaged) ? [row('Average', 'mean', average)] : []),
    ...REBUILT.flatMap((each) =>
      each.variants
        .filter(isRepair)
        .map((masked) =>
          row(masked.id, 'repairs', ({ cell, fromPaper }) =>
            fromPaper ? GAP : cell({ ...each, masked }),
          ),
        ),
    ),
  ];
  const used = [
    ...groups.map(({ note }) => note),
    ...rows.flatMap(({ cells }) => cells.flatMap(({ notes }) => notes)),
  ];
  const notes = [NOTES.standIn, NOTES.stale, DIFFERS].filter((note) => used.includes(note));
  return { id, title, source: `${DIEHL_SOURCE} ${ourSource()}`, groups, rows, notes };
}

function paperGroup(comparison: Comparison): FieldGroup {
  const { id, label, csvName, of } = comparison;
  const figures = VERSIONS.map(([version, name]): Field => ({
    name: `paper-${id}-${version}`,
    label: name,
    csvName: `${name.toLowerCase()}_${csvName}`,
    hidden: true,
    fromPaper: true,
    cell: ({ published }) => figureCell(of(published[version])),
  }));
  const factor: Field = {
    name: `paper-${id}`,
    label: 'Paper',
    phrase: `the published factor in ${label.toLowerCase()}`,
    csvName: `${id}_factor`,
    averaged: true,
    fromPaper: true,
    cell: ({ published }) => numberCell(publishedFactor(published, comparison), 2),
  };
  return { title: label, provenance: 'published', columns: [...figures, factor] };
}

function ourFields(comparison: Comparison, measure: Measure): Field[] {
  const { label, csvName, of } = measure;
  const isCompared = measure === comparison.ours;
  const differs = (rebuilt: Rebuilt): boolean =>
    isCompared &&
    REBUILT.includes(rebuilt) &&
    (factorsOf(rebuilt, comparison)?.verdict ?? 'agrees') !== 'agrees';
  return [
    ...VERSIONS.map(([version, name]): Field => ({
      name: `${csvName}-${version}`,
      label: name,
      csvName: `${name.toLowerCase()}_${csvName}`,
      hidden: true,
      cell: (rebuilt) => figureCell(of(rebuilt[version])),
    })),
    {
      name: `our-${comparison.id}${isCompared ? '' : `-${csvName}`}`,
      label: 'Ours',
      phrase: `our factor in ${label}`,
      csvName: `${csvName}_factor`,
      hidden: !isCompared,
      averaged: true,
      cell: (rebuilt) =>
        numberCell(factorIn(rebuilt, measure), 2, [
          ...(differs(rebuilt) ? [DIFFERS] : []),
          ...staleness(rebuilt),
        ]),
    },
  ];
}

function groupsOf(comparison: Comparison): FieldGroup[] {
  const { id, ours, others } = comparison;
  const verdict: Field = {
    name: `verdict-${id}`,
    label: 'Verdict',
    csvName: `${id}_verdict`,
    hidden: true,
    fromPaper: true,
    cell: (rebuilt) => textCell(factorsOf(rebuilt, comparison)?.verdict),
  };
  return [
    paperGroup(comparison),
    {
      ...(ours.provenance === 'simulated'
        ? { title: 'Switching', note: NOTES.standIn }
        : { title: comparison.label }),
      provenance: ours.provenance,
      columns: [ours, ...others].flatMap((measure) => ourFields(comparison, measure)),
    },
    { title: '', columns: [verdict] },
  ];
}

export function comparisonTable(comparison: Comparison): Table {
  const title = `${comparison.label}: our factors beside the paper’s`;
  return tableOf(`rebuilt-${comparison.id}`, title, groupsOf(comparison));
}

export const REBUILT_TABLE = tableOf(
  'rebuilt',
  'What protection costs our designs, and what it cost the paper’s',
  COMPARISONS.flatMap(groupsOf),
);

// prettier-ignore
export const CYCLES_TABLE = tableOf('rebuilt-cycles', 'Cycles and random bits', [
  { title: 'Paper', provenance: 'published', columns: [
    { name: 'block', label: 'Block, bits', csvName: 'block_bits', cell: ({ published }) => numberCell(published.blockBits, 0) },
    { name: 'paper-cycles', label: 'Cycles a block', csvName: 'cycles_per_block', fromPaper: true, cell: ({ published }) => numberCell(published.cyclesPerBlock, 0) },
    { name: 'paper-random', label: 'Random bits a cycle', csvName: 'random_bits_per_cycle', fromPaper: true, cell: ({ published }) => numberCell(published.randomBitsPerCycle, 0) },
  ] },
  { title: 'Ours', provenance: 'simulated', columns: [
    { name: 'cycles', label: 'Cycles a block', csvName: 'cycles_per_block', cell: (rebuilt) => figureCell(cyclesPerBlock(rebuilt)) },
    { name: 'random', label: 'Random bits a cycle', csvName: 'random_bits_per_cycle', cell: (rebuilt) => numberCell(randomBits(rebuilt), 0) },
  ] },
]);
