/** Numbers as rows of limbs, the lowest on the right. A bit is equally wide in either radix. */
import type { ReactNode } from 'react';
import { Label } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { after } from '../drawing/typesetting.tsx';
import { HALF } from '../scene.ts';

export const RIGHT = HALF - 2;
export const SPAN = 561;
const LIMB_HEIGHT = 32;
const BIT = SPAN / 136;

/** Where bit `index` ends on its right. */
export function bitEdge(index: number): number {
  return RIGHT - index * BIT;
}

export function limbHex(limb: number, bits: number): string {
  return limb.toString(16).padStart(Math.ceil(bits / 4), '0');
}

interface LimbsProps {
  name: string;
  y: number;
  limbs: readonly number[];
  bits: number;
  tone: Tone;
  /** The limb that is being pointed out. */
  marked?: number | undefined;
  /** The limbs come one after another from the right, as a carry does. */
  ripples?: boolean;
}

export function Limbs({ name, y, limbs, bits, tone, marked, ripples }: LimbsProps): ReactNode {
  const middle = y + LIMB_HEIGHT / 2;
  return (
    <g className={tone} data-limbs={name}>
      <text x={RIGHT - SPAN - 8} y={middle} textAnchor="end" fontStyle="italic">
        {name}
      </text>
      {limbs.map((limb, index) => (
        <g
          key={index}
          {...(ripples && { className: 'appears', style: after((0.8 * index) / limbs.length) })}
        >
          <rect
            className={index === marked ? 'tile heavy' : 'tile'}
            x={bitEdge((index + 1) * bits) + 1.5}
            y={y}
            width={bits * BIT - 3}
            height={LIMB_HEIGHT}
            rx={4}
          />
          <Label className="mono" x={bitEdge((index + 0.5) * bits)} y={middle}>
            {limbHex(limb, bits)}
          </Label>
        </g>
      ))}
    </g>
  );
}

interface CuttingProps {
  y: number;
  bytes: readonly number[];
  bits: number;
  limbCount: number;
}

/** Bytes, their bits, and the lines on which the limbs below are cut. It is 90 units tall. */
export function Cutting({ y, bytes, bits, limbCount }: CuttingProps): ReactNode {
  const bitMarks = (value: number): string =>
    range(8 * bytes.length)
      .filter((bit) => (((bytes[bit >> 3] ?? 0) >> (bit & 7)) & 1) === value)
      .map(
        (bit) =>
          `M${bitEdge(bit + 1) + 0.7} ${y + 72}h${BIT - 1.4}v${value ? -26 : -4}h${1.4 - BIT}z`,
      )
      .join('');
  return (
    <>
      <Limbs name="" y={y} limbs={bytes} bits={8} tone="tone-idle" />
      <path className="solid tone-ink" d={bitMarks(1)} />
      <path className="solid tone-idle" d={bitMarks(0)} />
      {range(limbCount - 1).map((cut) => (
        <path
          key={cut}
          className="cut appears"
          style={after((0.6 * cut) / limbCount)}
          d={`M${bitEdge((cut + 1) * bits)} ${y + LIMB_HEIGHT + 3}V${y + 90}`}
        />
      ))}
    </>
  );
}
