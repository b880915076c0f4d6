/** Parts that several scenes draw. */
import type { ReactNode } from 'react';
import { Label, shareTone } from '../../../ui/glyphs.tsx';
import type { Box, Tone } from '../../../ui/glyphs.tsx';

export function Lane({ share, ...box }: Box & { share: number }): ReactNode {
  return <rect className={`lane ${shareTone(share)}`} {...box} rx={8} />;
}

/** A box around a point. */
export function centredBox(x: number, y: number, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

interface BitProps {
  x: number;
  y: number;
  size?: number;
  /** Not known yet, if left out. */
  value: boolean | undefined;
  tone?: Tone;
  name?: string;
}

/** A 1 is filled, and a 0 hollow. */
export function Bit({ x, y, size = 36, value, tone = 'tone-ink', name }: BitProps): ReactNode {
  return (
    <g className={value === undefined ? 'tone-idle' : tone} data-bit={name}>
      <rect className={value ? 'bit one' : 'bit'} {...centredBox(x, y, size)} rx={size / 7} />
      {value !== undefined && (
        <Label
          x={x}
          y={y}
          className={value ? 'mono strong inverse' : 'mono strong'}
          fontSize={Math.max(18, Math.round(size * 0.67))}
        >
          {Number(value)}
        </Label>
      )}
    </g>
  );
}

interface ColumnProps {
  x: number;
  base: number;
  width: number;
  height: number;
  /** The second of two classes is hollow. */
  hollow?: boolean;
  tone?: Tone;
  label?: string | undefined;
  fontSize?: number;
}

/** A bar of a chart, centred on `x`, with its value above it. */
export function Column(props: ColumnProps): ReactNode {
  const { x, base, width, height, hollow = false, tone = 'tone-ink', label, fontSize = 18 } = props;
  return (
    <g className={tone}>
      <rect
        className={hollow ? 'column hollow' : 'column'}
        x={x - width / 2}
        y={base - height}
        width={width}
        height={height}
      />
      {label && (
        <Label x={x} y={base - height - fontSize * 0.8} className="strong" fontSize={fontSize}>
          {label}
        </Label>
      )}
    </g>
  );
}

/** A tick or a cross, centred on a point. */
export function Mark({ x, y, good }: { x: number; y: number; good: boolean }): ReactNode {
  return (
    <path
      className={good ? 'wire tone-ink' : 'wire tone-accent'}
      d={`M${x} ${y}${good ? 'm-7 0l5 6l9-12' : 'm-6-6l12 12m0-12l-12 12'}`}
    />
  );
}

/** A mark with its meaning to the right. */
export function Verdict(props: {
  x: number;
  y: number;
  good: boolean;
  children: string;
}): ReactNode {
  const { x, y, good, children } = props;
  return (
    <g data-verdict>
      <Mark x={x + 8} y={y} good={good} />
      <text x={x + 24} y={y} className={good ? undefined : 'toned strong tone-accent'}>
        {children}
      </text>
    </g>
  );
}

/** A question mark in place of an answer that is not revealed yet. */
export function Unrevealed({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <Label x={x} y={y} className="soft strong" fontSize={56}>
      ?
    </Label>
  );
}
