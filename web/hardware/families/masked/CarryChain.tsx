import type { ReactNode } from 'react';
import { Label, lit, RegisterBar, shareTone, Wire } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { range } from '../../../core/range.ts';
import { CELL_HEIGHT, laneSpan, laneY, RECOMBINED_Y, TITLE_Y } from './layout.ts';
import { recombine } from './shares.ts';

export const CHAIN_X = 360;
const PITCH = 19;
/** The gap that opens between two carry registers to show the active gadget. */
const GAP = 66;
export const CHAIN_RIGHT = CHAIN_X + 32 * PITCH + GAP;

/** The gates between two carry registers. A threshold share reads the other two, and never itself. */
const CarryGadget = memoByValue(function CarryGadget({
  x,
  shares,
}: {
  x: number;
  shares: number;
}): ReactNode {
  const [from, to] = [x - 1, x + GAP - 18];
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

const CarryColumn = memoByValue(function CarryColumn({
  bit,
  levels,
  look,
}: {
  bit: number;
  levels: number[];
  look: 'empty' | 'unsettled' | 'written' | 'newest';
}): ReactNode {
  const middle = PITCH / 2 - 1;
  const value = recombine(levels);
  const known = look === 'written' || look === 'newest';
  return (
    <>
      {bit % 8 === 0 && (
        <Label x={middle} y={TITLE_Y} className="soft">
          {bit}
        </Label>
      )}
      {levels.map((level, share) => (
        <g key={share} className={shareTone(share)}>
          <rect
            className={known ? 'cell marked thin' : 'cell'}
            y={laneY(share, levels.length) - CELL_HEIGHT / 2}
            width={PITCH - 2}
            height={CELL_HEIGHT}
            rx={3}
          />
          {look !== 'empty' && (
            <Label x={middle} y={laneY(share, levels.length)} className={known ? '' : 'soft'}>
              {level}
            </Label>
          )}
        </g>
      ))}
      {look === 'newest' && (
        <rect
          className="wire tone-accent"
          x={-2}
          width={PITCH + 2}
          {...laneSpan(levels.length, 4)}
          rx={5}
        />
      )}
      {look !== 'empty' && (
        <Label
          x={middle}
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
  const lookOf = (bit: number): 'empty' | 'unsettled' | 'written' | 'newest' => {
    if (bit < written) return bit === next ? 'newest' : 'written';
    return freeRunning && written > 1 ? 'unsettled' : 'empty';
  };
  return (
    <g className="instant">
      {range(32).map((bit) => (
        <g key={bit} transform={`translate(${CHAIN_X + bit * PITCH + (bit < gapAt ? 0 : GAP)} 0)`}>
          <CarryColumn
            bit={bit}
            levels={carries.map((word) => (word >>> bit) & 1)}
            look={lookOf(bit)}
          />
        </g>
      ))}
      {next ? (
        <CarryGadget x={CHAIN_X + next * PITCH} shares={shares} />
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
