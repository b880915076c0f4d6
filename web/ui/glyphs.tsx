/** The symbols of every circuit drawing. A tone is a class of `theme.css`, and inherits if left out. */
import type { KeyboardEvent, ReactNode, SVGProps } from 'react';
import { memoByValue } from './memoByValue.ts';

export type Tone =
  | `lane-${number}`
  | `tone-share-${number}`
  | `tone-${'block' | 'output' | 'accent' | 'ink' | 'idle'}`;
export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `lane` counts from 0; people see it counted from 1. */
export function laneTone(lane: number): Tone {
  return `lane-${lane + 1}`;
}

export function shareTone(share: number): Tone {
  return `tone-share-${share}`;
}

export function lit(active: boolean, tone: Tone = 'tone-ink'): Tone {
  return active ? tone : 'tone-idle';
}

interface Placed {
  x: number;
  y: number;
  tone?: Tone;
}

/** Text centred on a point, unless `textAnchor` says otherwise. */
export const Label = memoByValue(function Label(props: SVGProps<SVGTextElement>): ReactNode {
  return <text textAnchor="middle" {...props} />;
});

const ARROW = 10;

/** A wire through points, with an arrowhead at its end unless it is `plain`. */
export const Wire = memoByValue(function Wire({
  points,
  tone,
  plain = false,
}: {
  points: readonly Point[];
  tone?: Tone;
  plain?: boolean;
}): ReactNode {
  if (plain) return <polyline className={`wire ${tone ?? ''}`} points={points.join(' ')} />;
  const [fromX, fromY] = points.at(-2) ?? [0, 0];
  const [x, y] = points.at(-1) ?? [0, 0];
  const length = Math.hypot(x - fromX, y - fromY) || 1;
  const [dx, dy] = [((x - fromX) / length) * ARROW, ((y - fromY) / length) * ARROW];
  const shaft = [...points.slice(0, -1), [x - dx * 0.8, y - dy * 0.8]];
  return (
    <g className={tone}>
      <polyline className="wire" points={shaft.join(' ')} />
      <polygon
        className="solid"
        points={[
          x,
          y,
          x - dx - dy * 0.6,
          y - dy + dx * 0.6,
          x - dx + dy * 0.6,
          y - dy - dx * 0.6,
        ].join(' ')}
      />
    </g>
  );
});

export const Junction = memoByValue(function Junction({ x, y, tone }: Placed): ReactNode {
  return <circle className={`solid ${tone ?? ''}`} cx={x} cy={y} r={4.5} />;
});

function Cross({ x, y, reach }: Placed & { reach: number }): ReactNode {
  return (
    <path className="wire" d={`M${x - reach} ${y}h${2 * reach}M${x} ${y - reach}v${2 * reach}`} />
  );
}

/** Addition modulo 2³²: a squared plus. */
export const Adder = memoByValue(function Adder({
  x,
  y,
  tone,
  radius = 13,
}: Placed & { radius?: number }): ReactNode {
  return (
    <g className={tone}>
      <rect
        className="part"
        x={x - radius}
        y={y - radius}
        width={2 * radius}
        height={2 * radius}
        rx={3}
      />
      <Cross x={x} y={y} reach={radius * 0.62} />
    </g>
  );
});

/** XOR: a circled plus. */
export const Xor = memoByValue(function Xor({
  x,
  y,
  tone,
  radius = 13,
}: Placed & { radius?: number }): ReactNode {
  return (
    <g className={tone}>
      <circle className="part" cx={x} cy={y} r={radius} />
      <Cross x={x} y={y} reach={radius} />
    </g>
  );
});

/** An AND gate, placed by the middle of its left edge. */
export const AndGate = memoByValue(function AndGate({
  x,
  y,
  tone,
  width = 56,
  height = 52,
  label = 'AND',
}: Placed & { width?: number; height?: number; label?: string }): ReactNode {
  const reach = height / 2;
  return (
    <g className={tone}>
      <path
        className="part"
        d={`M${x} ${y - reach}h${width - reach}a${reach} ${reach} 0 0 1 0 ${height}H${x}z`}
      />
      <Label x={x + width / 2 - 1} y={y}>
        {label}
      </Label>
    </g>
  );
});

/** A left rotation by `bits`, 46 units wide. */
export const Rotation = memoByValue(function Rotation({
  x,
  y,
  tone,
  bits,
}: Placed & { bits: number }): ReactNode {
  return (
    <g className={tone}>
      <rect className="part" x={x - 23} y={y - 13} width={46} height={26} rx={13} />
      <Label x={x} y={y}>
        «{bits}
      </Label>
    </g>
  );
});

/** A register: a thick bar. */
export const RegisterBar = memoByValue(function RegisterBar({
  tone = 'tone-ink',
  ...box
}: Box & { tone?: Tone }): ReactNode {
  return <rect className={`solid ${tone}`} {...box} rx={2} />;
});

interface CellProps extends Box {
  /** Lights the cell. */
  tone?: Tone | undefined;
  className?: string;
  children?: string | undefined;
}

/** The tone goes on the box alone. On a group, a change would restyle the text too. */
export function cellClass(tone: Tone | undefined): string {
  return tone ? `cell marked ${tone}` : 'cell';
}

/** A box for a value. */
export const Cell = memoByValue(function Cell({
  tone,
  className = 'mono',
  children,
  ...box
}: CellProps): ReactNode {
  return (
    <>
      <rect className={cellClass(tone)} {...box} rx={Math.min(5, box.width / 5)} />
      {children && (
        <Label className={className} x={box.x + box.width / 2} y={box.y + box.height / 2}>
          {children}
        </Label>
      )}
    </>
  );
});

interface MuxProps extends Box {
  tone?: Tone;
  /** The height at which the selected input enters, if one is in use. */
  selected?: number | undefined;
}

/** A multiplexer, inputs on the left. A line joins the selected input to the output. */
export const Mux = memoByValue(function Mux({
  x,
  y,
  width,
  height,
  tone,
  selected,
}: MuxProps): ReactNode {
  const taper = Math.min(height / 4, 12);
  return (
    <g className={tone}>
      <path
        className="part"
        d={`M${x} ${y}l${width} ${taper}v${height - 2 * taper}l${-width} ${taper}z`}
      />
      {selected !== undefined && (
        <path className="wire" d={`M${x} ${selected}L${x + width} ${y + height / 2}`} />
      )}
    </g>
  );
});

interface HotspotProps extends Box {
  label: string;
  pressed?: boolean;
  onPress: () => void;
}

/** Makes an area of a figure a button. Draw it after what it covers. */
export function Hotspot({ label, pressed, onPress, ...box }: HotspotProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress();
  }
  return (
    <g
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onPress}
      onKeyDown={onKeyDown}
    >
      <rect className="target" {...box} rx={7} />
    </g>
  );
}
