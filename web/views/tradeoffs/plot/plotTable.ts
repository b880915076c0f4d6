/** The plot's points, as a table for its files. */
import { rounded } from '../../../core/text/numbers.ts';
import { requirements } from '../limits.ts';
import { METRICS, PARTS } from '../metrics.ts';
import type { Source } from '../metrics.ts';
import { noted, notesOn } from '../tables/designNotes.ts';
import { textCell } from '../tables/table.ts';
import type { Table } from '../tables/table.ts';
import { verdict } from './outcome.ts';
import type { Outcome } from './outcome.ts';

const yesOrNo = (holds: boolean): string => (holds ? 'yes' : 'no');

export function plotTable(source: Source, outcome: Outcome): Table {
  const metrics = METRICS[source];
  const { x, y, limits } = outcome;
  const required = requirements(limits);
  if (
    !limits.roundsRaised &&
    outcome.points.some(({ design }) => design.cipher.rounds < limits.rounds)
  )
    required.push(`at least ${limits.rounds} rounds`);
  return {
    id: 'tradeoffs',
    title: `${y.label} against ${x.label}, on ${PARTS[source]}`,
    source: `${required.length > 0 ? `Limits: ${required.join(', ')}. ` : ''}${verdict(outcome)}`,
    groups: [
      ...metrics.map(({ id, label, provenance }) => ({
        title: '',
        provenance,
        columns: [
          {
            name: id,
            label,
            csvName: label.toLowerCase().replaceAll('/', 'p').replace(/\W+/g, '_'),
          },
        ],
      })),
      {
        title: '',
        columns: ['part', 'frontier', 'survives', 'stale'].map((name) => ({
          name,
          label: name,
          csvName: name,
        })),
      },
    ],
    rows: outcome.points.map((point) => ({
      name: point.design.id,
      cells: noted(point.design, [
        ...metrics.map(({ id }) => ({
          text: rounded(point.figures[id]),
          value: point.figures[id],
          plain: String(Number(point.figures[id].toPrecision(6))),
        })),
        ...[
          PARTS[source],
          ...[
            outcome.frontier.includes(point),
            outcome.withinLimits.includes(point),
            point.stale,
          ].map(yesOrNo),
        ].map((text) => textCell(text)),
      ]),
    })),
    notes: [...new Set(outcome.points.flatMap(({ design }) => notesOn(design)))],
  };
}
