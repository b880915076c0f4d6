/** The report's cycles, in a box of their own so that nobody takes them for our counts. */
import type { ReactNode } from 'react';
import { MOELDER_SOURCE } from '../../../core/figures/published/moelder.ts';
import type { ReportedCycles } from '../../../core/figures/published/moelder.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { MINOR, PANEL_HEIGHT } from '../scene.ts';
import { fewer } from '../captions.ts';

export const PUBLISHED_NOTE = `The cycles in the dashed box are published: ${MOELDER_SOURCE}.`;

export function describePublishedCycles(rows: readonly ReportedCycles[], note: string): string {
  const figures = rows.map(
    ({ name, initial, optimised }) =>
      `${name} falls from ${formatNumber(initial)} to ${formatNumber(optimised)} cycles`,
  );
  return `Published by Mölder and Bassotto: ${figures.join('; ')}. ${note}`;
}

interface PublishedCyclesProps {
  y: number;
  rows: readonly ReportedCycles[];
  note: string;
}

export function PublishedCycles({ y, rows, note }: PublishedCyclesProps): ReactNode {
  return (
    <g className="appears" data-testid="quotation">
      <rect className="quoted" x={1} y={y} width={MINOR - 2} height={PANEL_HEIGHT - y - 4} rx={8} />
      <text className="strong" x={16} y={y + 22}>
        Published by Mölder and Bassotto, in cycles
      </text>
      {rows.map(({ name, initial, optimised }, row) => (
        <text key={name} x={16} y={y + 52 + 26 * row}>
          {name}: {formatNumber(initial)} to {formatNumber(optimised)},{' '}
          <tspan className="strong">{fewer(initial, optimised)}</tspan>
        </text>
      ))}
      <Paragraph className="soft" x={16} y={y + 56 + 26 * rows.length} width={MINOR - 40}>
        {note}
      </Paragraph>
    </g>
  );
}
