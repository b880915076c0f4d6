/** The curves' values at `LENGTHS`, as a table to download. */
import { messageCycles } from '../../../core/schedule.ts';
import { PARTS, provenanceOf } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import type { DesignPoint } from '../points.ts';
import { noted, notesOn } from '../tables/designNotes.ts';
import { numberCell } from '../tables/table.ts';
import type { Column, Table } from '../tables/table.ts';
import { PHASES } from './Breakdown.tsx';
import { LENGTHS, MEASURES } from './measures.ts';

const column = (label: string, csvName: string): Column => ({ name: csvName, label, csvName });

export function lengthTable(
  source: Source,
  points: readonly DesignPoint[],
  chosenBytes: number,
): Table {
  const lengths = [...new Set([...LENGTHS, chosenBytes])].sort((a, b) => a - b);
  return {
    id: 'lengths',
    title: 'Cycles and time against message length',
    source: `Times are simulated cycles at the ${provenanceOf(source)} ${PARTS[source]} clock.`,
    groups: [
      { title: '', columns: [column('Bytes', 'bytes')] },
      {
        title: 'Cycles',
        provenance: 'simulated',
        columns: PHASES.map(([, name]) => column(name, `${name.replace('-', '')}_cycles`)),
      },
      {
        title: 'Time',
        provenance: 'estimated',
        columns: [column('ns', 'latency_ns'), column('Mb/s', 'mbps')],
      },
    ],
    rows: points.flatMap((point) =>
      lengths.map((bytes) => ({
        name: point.design.id,
        cells: noted(point.design, [
          ...[bytes, ...PHASES.map(([phase]) => messageCycles(point.schedule, bytes)[phase])].map(
            (count) => numberCell(count, 0),
          ),
          ...[MEASURES.latency, MEASURES.throughput].map(({ of }) =>
            numberCell(of(point, bytes), 2),
          ),
        ]),
      })),
    ),
    notes: [...new Set(points.flatMap(({ design }) => notesOn(design)))],
  };
}
