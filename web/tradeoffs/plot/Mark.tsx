import type { ReactNode } from 'react';
import type { Design } from '../../../hdl/catalogue.ts';
import { ROUNDS } from '../../../hdl/designs/design.ts';
import { textWidth } from '../../plots/labels.ts';

export const MARK_RADIUS = 8;

type Shape = 'plain' | 'masked' | 'reduced';

export function shapeOf({ family, rounds }: Design): Shape {
  if (family === 'masked') return 'masked';
  return rounds < ROUNDS ? 'reduced' : 'plain';
}

interface MarkProps {
  shape: Shape;
  onFrontier: boolean;
  excluded?: boolean;
}

/** A design's mark, about the origin. Fill says whether it is beaten. */
export function Mark({ shape, onFrontier, excluded = false }: MarkProps): ReactNode {
  const masked = shape === 'masked';
  const tone = excluded ? 'tone-idle' : masked ? 'tone-share-2' : 'tone-block';
  const className = `mark ${tone} ${onFrontier ? 'filled' : ''}`;
  if (shape === 'reduced') return <path className={className} d="M0-8 7.5 6h-15z" />;
  return masked ? (
    <path className={className} d="M0-8 8 0 0 8-8 0z" />
  ) : (
    <circle className={className} r={6} />
  );
}

const LEGEND = [
  { text: 'frontier', shape: 'plain', onFrontier: true },
  { text: 'beaten', shape: 'plain', onFrontier: false },
  { text: 'masked', shape: 'masked', onFrontier: false },
  { text: 'under 20 rounds', shape: 'reduced', onFrontier: false },
] as const;

/** Ends at `x`. */
export function MarkLegend({
  x,
  y,
  labelSize,
  designs,
}: {
  x: number;
  y: number;
  labelSize: number;
  designs: readonly Design[];
}): ReactNode {
  const shapes = new Set(['plain', ...designs.map(shapeOf)]);
  const keys = LEGEND.filter(({ shape }) => shapes.has(shape));
  const widths = keys.map(({ text }) => textWidth(text, labelSize) + 36);
  return keys.map(({ text, ...mark }, place) => (
    <g
      key={text}
      transform={`translate(${x - widths.slice(place).reduce((a, b) => a + b) + 22} ${y})`}
    >
      <Mark {...mark} />
      <text x={14} className="soft">
        {text}
      </text>
    </g>
  ));
}
