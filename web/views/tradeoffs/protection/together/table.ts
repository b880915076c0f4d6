import { numberCell } from '../../tables/table.ts';
import type { Table } from '../../tables/table.ts';
import { factorIn } from '../measures.ts';
import { figureCell, NOTES, ourSource, staleness, VERSIONS } from '../tables.ts';
import { ENTRIES, RANKINGS } from './entries.ts';
import type { Ranking } from './entries.ts';

export function togetherTable(id: string, rankings: readonly Ranking[]): Table {
  const groups = rankings.map(({ show, unit, measure: { provenance, csvName } }) => ({
    title: unit,
    provenance,
    ...(provenance === 'simulated' && { note: NOTES.standIn }),
    columns: [
      ...VERSIONS.map(([version, name]) => ({
        name: `${show}-${version}`,
        label: version === 'plain' ? 'Plain' : 'Masked',
        phrase: `${name.toLowerCase()} ${unit}`,
        csvName: `${name.toLowerCase()}_${csvName}`,
      })),
      { name: `${show}-factor`, label: 'Factor', csvName: `${csvName}_factor`, hidden: true },
    ],
  }));
  const rows = ENTRIES.map((entry) => ({
    name: entry.name,
    group: String(entry.isChacha),
    cells: rankings.flatMap(({ measure }) => [
      ...VERSIONS.map(([version]) => figureCell(measure.of(entry[version]), staleness(entry))),
      numberCell(factorIn(entry, measure), 2),
    ]),
  }));
  return {
    id,
    title: 'ChaCha20 and the other ciphers on one ECP5',
    source: `${ourSource()} A masked ChaCha20 is set against the combinatorial design with as many units. It only encrypts, where the other ciphers also authenticate.`,
    groups,
    rows,
    notes: [
      ...(groups.some(({ note }) => note) ? [NOTES.standIn] : []),
      ...new Set(ENTRIES.flatMap(staleness)),
    ],
  };
}

export const TOGETHER_TABLE = togetherTable('one-fpga', RANKINGS);
