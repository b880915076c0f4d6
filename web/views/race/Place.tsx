import type { ReactNode } from 'react';
import { ordinal } from './captions.ts';
import type { Lane } from './lanes.ts';
import { placeOf } from './results.ts';
import type { Mode } from './timeBase.ts';

interface PlaceProps {
  x: number;
  y: number;
  lane: Lane;
  lanes: readonly Lane[];
  mode: Mode;
}

/** A lane's place, once it has finished. */
export function Place({ x, y, lane, lanes, mode }: PlaceProps): ReactNode {
  if (!lane.finished) return null;
  const finished = lanes.filter((other) => other.finished);
  const place = placeOf(lane, finished, mode);
  return (
    <g transform={`translate(${x} ${y})`} textAnchor="middle">
      <rect
        className={place === 1 ? 'solid' : 'part'}
        x={-26}
        y={-14}
        width={52}
        height={28}
        rx={14}
      />
      <text className={place === 1 ? 'strong inverse' : 'strong'} data-testid="place">
        {ordinal(place)}
      </text>
    </g>
  );
}
