import { memo } from 'react';
import type { ReactNode } from 'react';
import { Label, lit, RegisterBar, shareTone, Wire } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { range } from '../../../core/range.ts';
import { CELL_HEIGHT, laneSpan, laneY, RECOMBINED_Y, TITLE_Y } from './layout.ts';
import { recombine } from './shares.ts';
import { roundedOutline } from '../../schematic/outline.ts';

export const CHAIN_X = 360;
const BITS = range(32);
const PITCH = 19;
/** The gap that opens between two carry registers to show the active gadget. */
const GAP = 66;
export const CHAIN_RIGHT = CHAIN_X + 32 * PITCH + GAP;

/** The gates between two carry registers. A threshold share reads the other two, and never itself. */
const CarryGadget = memoByValue(function CarryGadget({ shares }: { shares: number }): ReactNode {
  const [from, to] = [-1, GAP - 18];
  return range(shares).map((output) => (
    <g key={output}>
      {range(shares)
        .filter((input) => shares === 2 || input !== output)
        .map((input) => (
          <Wire
            key={input}
            plain
            tone={shareTone(input)}
            points={[
              [from, laneY(input, shares)],
              [from + 6, laneY(input, shares)],
              [to, laneY(output, shares) + 6 * Math.sign(input - output)],
            ]}
          />
        ))}
      <path
        className={`part ${shareTone(output)}`}
        d={`M${to} ${laneY(output, shares) - 13}l17 13l-17 13z`}
      />
    </g>
  ));
});

type Look = 'empty' | 'unsettled' | 'written';

/** One share's registers that look alike, as one path. */
const CarryCells = memoByValue(function CarryCells({
  lefts,
  y,
  className,
}: {
  lefts: number[];
  y: number;
  className: string;
}): ReactNode {
  const outline = roundedOutline(PITCH - 2, CELL_HEIGHT, 3);
  return <path className={className} d={lefts.map((x) => `M${x} ${y}${outline}`).join('')} />;
});

/** `levels` has a bit for each share, share 0 lowest. */
const CarryDigits = memo(function CarryDigits({
  bit,
  left,
  shares,
  levels,
  look,
}: Record<'bit' | 'left' | 'shares' | 'levels', number> & { look: Look }): ReactNode {
  const x = left + PITCH / 2 - 1;
  const digits = range(shares).map((share) => (levels >> share) & 1);
  const value = recombine(digits);
  const known = look === 'written';
  return (
    <>
      {bit % 8 === 0 && (
        <Label x={x} y={TITLE_Y} className="soft">
          {bit}
        </Label>
      )}
      {look !== 'empty' &&
        digits.map((level, share) => (
          <Label key={share} x={x} y={laneY(share, shares)} className={known ? '' : 'soft'}>
            {level}
          </Label>
        ))}
      {look !== 'empty' && (
        <Label
          x={x}
          y={RECOMBINED_Y}
          className={value && known ? 'tone-accent toned strong' : 'soft'}
          data-carry={bit}
        >
          {value}
        </Label>
      )}
    </>
  );
});

interface CarryChainProps {
  register: string;
  carries: number[];
  /** How many carries, from bit 0, hold their final value. */
  written: number;
  /** The carry that the gadget on show computes, if one is at work. */
  next: number | undefined;
  /** The carries beyond `written` are clocked too. */
  freeRunning: boolean;
}

/** The 32 carry registers of an adder in each share, bit 0 first. */
export function CarryChain({
  register,
  carries,
  written,
  next,
  freeRunning,
}: CarryChainProps): ReactNode {
  const shares = carries.length;
  const gapAt = next ?? (written === 0 ? 0 : 32);
  const lookOf = (bit: number): Look => {
    if (bit < written) return 'written';
    return freeRunning && written > 1 ? 'unsettled' : 'empty';
  };
  const leftOf = (bit: number): number => CHAIN_X + bit * PITCH + (bit < gapAt ? 0 : GAP);
  const lefts = BITS.map(leftOf);
  return (
    <g className="instant">
      {range(shares).map((share) => {
        const y = laneY(share, shares) - CELL_HEIGHT / 2;
        return (
          <g key={share} className={shareTone(share)}>
            <CarryCells className="cell marked thin" y={y} lefts={lefts.slice(0, written)} />
            <CarryCells className="cell" y={y} lefts={lefts.slice(written)} />
          </g>
        );
      })}
      {BITS.map((bit) => (
        <CarryDigits
          key={bit}
          {...{ bit, shares }}
          left={leftOf(bit)}
          levels={carries.reduce(
            (levels, word, share) => levels | (((word >>> bit) & 1) << share),
            0,
          )}
          look={lookOf(bit)}
        />
      ))}
      {next !== undefined && next < written && (
        <rect
          className="wire tone-accent"
          x={leftOf(next) - 2}
          width={PITCH + 2}
          {...laneSpan(shares, 4)}
          rx={5}
        />
      )}
      {next ? (
        <g transform={`translate(${CHAIN_X + next * PITCH} 0)`}>
          <CarryGadget shares={shares} />
        </g>
      ) : (
        range(shares).map((share) => (
          <Wire
            key={share}
            tone={lit(written > 0, shareTone(share))}
            points={[
              [CHAIN_X + gapAt * PITCH + (gapAt === 0 ? 32 : 0), laneY(share, shares)],
              [CHAIN_X + gapAt * PITCH + GAP - 1, laneY(share, shares)],
            ]}
          />
        ))
      )}
      {gapAt === 0 && (
        <RegisterBar x={CHAIN_X + 30} width={4} {...laneSpan(shares, 0)} tone={lit(written > 0)} />
      )}
      <RegisterTarget
        name="carry"
        signal={register}
        x={CHAIN_X - 3}
        width={CHAIN_RIGHT - CHAIN_X + 4}
        {...laneSpan(shares, 4)}
      />
    </g>
  );
}
