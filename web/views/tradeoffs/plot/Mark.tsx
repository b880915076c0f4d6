import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { isReduced } from '../../../../hdl/catalogue/reduced.ts';
import { textWidth } from '../../../ui/plots/labels.ts';

export const MARK_RADIUS = 8;

type Shape = 'plain' | 'masked' | 'reduced' | 'yours';

export function shapeOf(design: Design): Shape {
  if (design.origin.source === 'user') return 'yours';
  if (design.protection) return 'masked';
  return isReduced(design) ? 'reduced' : 'plain';
}

interface MarkProps {
  shape: Shape;
  onFrontier: boolean;
  excluded?: boolean;
}

/** A design's mark, centred on the origin. It is filled if the design is on the frontier. */
export function Mark({ shape, onFrontier, excluded = false }: MarkProps): ReactNode {
  const masked = shape === 'masked';
  const tone = excluded
    ? 'tone-idle'
    : masked
      ? 'tone-share-2'
      : shape === 'yours'
        ? 'tone-accent'
        : 'tone-block';
  const className = `mark ${tone} ${onFrontier ? 'filled' : ''}`;
  if (shape === 'yours') return <path className={className} d="M-6-6H6V6H-6z" />;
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
  { text: 'not ChaCha20', shape: 'reduced', onFrontier: false },
  { text: 'yours, estimated', shape: 'yours', onFrontier: false },
] as const;

/** The legend ends at `x`. Its first entries are left out if there is no room for all. */
export function MarkLegend({
  x,
  y,
  room,
  labelSize,
  designs,
}: {
  x: number;
  y: number;
  room: number;
  labelSize: number;
  designs: readonly Design[];
}): ReactNode {
  const shapes = new Set(['plain', ...designs.map(shapeOf)]);
  const keys = LEGEND.filter(({ shape }) => shapes.has(shape));
  const widths = keys.map(({ text }) => textWidth(text, labelSize) + 36);
  const before = (place: number): number => widths.slice(place).reduce((a, b) => a + b);
  return keys.map(
    ({ text, ...mark }, place) =>
      before(place) <= room && (
        <g key={text} transform={`translate(${x - before(place) + 22} ${y})`}>
          <Mark {...mark} />
          <text x={14} className="soft">
            {text}
          </text>
        </g>
      ),
  );
}
