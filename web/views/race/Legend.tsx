import type { ReactNode } from 'react';
import { textWidth } from '../../ui/plots/labels.ts';
import { LEGEND_HEIGHT } from './layout.ts';
import type { RaceLayout } from './layout.ts';
import { counted } from '../../core/text/numbers.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

const GAP = 20;
const KEYS = [
  ['tone-block', 'rounds done', 0],
  ['tone-output', 'encrypted', 146],
] as const;
const KEYS_WIDTH = 254;

const widthOf = (text: string): number => textWidth(text, 18);

/** What the colours of a track mean. */
export function TrackKeys(): ReactNode {
  return KEYS.map(([tone, label, x]) => (
    <g key={tone} transform={`translate(${x} 0)`}>
      <rect className={`cell marked ${tone}`} y={-8} width={16} height={16} />
      <text x={23} className="soft">
        {label}
      </text>
    </g>
  ));
}

interface LegendProps {
  layout: RaceLayout;
  messageBytes: number;
  /** Where the clock rates come from. */
  clocks: string;
}

/** The columns' headings. The last is left out where there is no room, since the rankings repeat it. */
export const Legend = memoByValue(function Legend({
  layout,
  messageBytes,
  clocks,
}: LegendProps): ReactNode {
  const { width, stacked, hardware } = layout;
  const y = LEGEND_HEIGHT / 2 - 2;
  const length = counted(messageBytes, 'byte');
  const afterClocks = widthOf(`Clock (${clocks})`) + GAP;
  const messageX = stacked ? 0 : Math.max(hardware.x, afterClocks);
  const keysX = widthOf(`Message, ${length}`) + GAP;
  const room = width - (stacked ? afterClocks : messageX + keysX + KEYS_WIDTH + GAP);
  return (
    <>
      <text y={y} className="soft">
        <tspan className="rule">Clock</tspan> ({clocks})
      </text>
      <g transform={`translate(${messageX} ${stacked ? y + LEGEND_HEIGHT : y})`}>
        <text className="soft">
          <tspan className="rule">Message</tspan>, {length}
        </text>
        <g transform={`translate(${keysX} 0)`}>
          <TrackKeys />
        </g>
      </g>
      {room >= widthOf('Cycles (simulated)') && (
        <text x={width} y={y} textAnchor="end" className="soft">
          <tspan className="rule">Cycles</tspan> (simulated)
          {room >= widthOf('Cycles (simulated), time (estimated)') && (
            <>
              , <tspan className="rule">time</tspan> (estimated)
            </>
          )}
        </text>
      )}
    </>
  );
});
