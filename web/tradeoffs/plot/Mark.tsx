import type { ReactNode } from 'react';
import { textWidth } from '../../plots/labels.ts';

export const MARK_RADIUS = 8;

interface MarkProps {
  masked: boolean;
  onFrontier: boolean;
  excluded?: boolean;
}

/** A design's mark, about the origin. Shape says whether it is masked, and fill whether it is beaten. */
export function Mark({ masked, onFrontier, excluded = false }: MarkProps): ReactNode {
  const tone = excluded ? 'tone-idle' : masked ? 'tone-share-2' : 'tone-block';
  const className = `mark ${tone} ${onFrontier ? 'filled' : ''}`;
  return masked ? (
    <path className={className} d="M0-8 8 0 0 8-8 0z" />
  ) : (
    <circle className={className} r={6} />
  );
}

const LEGEND = [
  { text: 'frontier', masked: false, onFrontier: true },
  { text: 'beaten', masked: false, onFrontier: false },
  { text: 'masked', masked: true, onFrontier: false },
];

/** Ends at `x`. */
export function MarkLegend({
  x,
  y,
  labelSize,
}: {
  x: number;
  y: number;
  labelSize: number;
}): ReactNode {
  const widths = LEGEND.map(({ text }) => textWidth(text, labelSize) + 36);
  return LEGEND.map(({ text, ...mark }, place) => (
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
