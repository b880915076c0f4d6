/** Stacked bars of operations, and their key. */
import type { ReactNode } from 'react';
import { textWidth } from '../../../ui/plots/labels.ts';
import { Label } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';

const LABEL_SIZE = 18;

export interface Kind {
  name: string;
  tone: Tone;
}

export interface Segment extends Kind {
  value: number;
}

interface BarProps {
  x?: number;
  y: number;
  height?: number;
  /** Units of length for a value of one. */
  scale: number;
  segments: readonly Segment[];
}

/** A segment carries its name if there is room, and all come in the order of the key. */
export function Bar({ x = 0, y, height = 28, scale, segments }: BarProps): ReactNode {
  return segments.map(({ name, tone, value }, at) => {
    const left = segments.slice(0, at).reduce((sum, other) => sum + other.value * scale, x + 1);
    const width = value * scale;
    return (
      <g key={name} className={tone}>
        <rect className="tile grows" x={left} y={y} width={width} height={height} />
        {width > textWidth(name, LABEL_SIZE) + 4 && (
          <Label x={left + width / 2} y={y + height / 2}>
            {name}
          </Label>
        )}
      </g>
    );
  });
}

interface KeyProps {
  x?: number;
  y: number;
  kinds: readonly Kind[];
}

export function Key({ x = 0, y, kinds }: KeyProps): ReactNode {
  return kinds.map(({ name, tone }, at) => {
    const left = kinds
      .slice(0, at)
      .reduce((sum, kind) => sum + textWidth(kind.name, LABEL_SIZE) + 38, x);
    return (
      <g key={name} className={tone}>
        <rect className="tile" x={left + 1} y={y - 8} width={16} height={16} rx={3} />
        <text className="soft" x={left + 23} y={y}>
          {name}
        </text>
      </g>
    );
  });
}
