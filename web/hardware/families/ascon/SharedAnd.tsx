/** The one 64-bit AND that computes a round's five products in turn. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import {
  AndGate,
  Cell,
  Label,
  lit,
  RegisterBar,
  shareTone,
  Wire,
  Xor,
} from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { Track } from '../aead/Track.tsx';
import { Bus, shareOffset } from './Bus.tsx';
import { OPERAND_X, PRODUCT_X, PRODUCT_Y } from './layout.ts';
import { ASCON_LOGIC, PROTECTED_ASCON_LOGIC } from './logic.ts';
import { operandsOf, productsIn, ROUND_CYCLES, WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { piecesOf } from './values.ts';
import { BAR_WIDTH, toneOf } from './Words.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const INSIDE_SHARES = 3;
const CELL_HEIGHT = 25;
const NAME_Y = 285;
const NOTE_Y = 399;
const OUT_X = 1222;
const rowY = (row: number): number => 311 + 29 * row;

function acrossRows(x: number, width: number): Box {
  return { x, y: rowY(0) - 15, width, height: rowY(2) - rowY(0) + 30 };
}

/** What the three registers hold after the edge, and which parts were at work. */
function readAnd({ round: { cycle } }: AsconSnapshot): {
  names: Record<'left' | 'right' | 'product', string>;
  taking: boolean;
  computing: boolean;
  giving: boolean;
} {
  const { taken, computed, stored } = productsIn(cycle);
  const [inverted, plain] = operandsOf(taken ?? WORDS - 1);
  return {
    names: {
      left: `NOT y${inverted}`,
      right: `y${plain}`,
      product: cycle === 1 ? 'product' : `product ${(computed ?? WORDS - 1) + 1}`,
    },
    taking: taken !== undefined,
    computing: computed !== undefined,
    giving: stored !== undefined || cycle === ROUND_CYCLES,
  };
}

interface HeldProps {
  snapshot: AsconSnapshot;
  role: 'left' | 'right' | 'product';
  x: number;
  /** The middle of its first row. */
  y: number;
}

/** One of the AND's registers, with a row for each share. Shares show only their first digits. */
function Held({ snapshot, role, x, y }: HeldProps): ReactNode {
  const { names, taking, computing } = readAnd(snapshot);
  const written = role === 'product' ? computing : taking;
  const signal = snapshot.design.drawing.roles.and[role];
  const shares = piecesOf(snapshot.after, signal);
  const width = shares.length > 1 ? 68 : 186;
  const top = (share: number): number => y + rowY(share) - rowY(0) - CELL_HEIGHT / 2;
  return (
    <g data-testid={`ascon-${role}`}>
      <Label x={x + width / 2} y={y + NAME_Y - rowY(0)} className={written ? 'strong' : 'soft'}>
        {names[role]}
      </Label>
      {shares.map((value, share) => (
        <g key={share}>
          <Cell
            x={x}
            y={top(share)}
            width={width}
            height={CELL_HEIGHT}
            tone={written ? toneOf(share, shares.length) : undefined}
            className={written ? 'mono' : 'mono soft'}
          >
            {shares.length > 1 ? `${value.slice(0, 4)}…` : value}
          </Cell>
          <RegisterBar x={x - BAR_WIDTH} y={top(share)} width={BAR_WIDTH} height={CELL_HEIGHT} />
        </g>
      ))}
      <RegisterTarget
        name={role === 'product' ? role : `${role} operand`}
        signal={signal}
        x={x - BAR_WIDTH - 2}
        y={top(0) - 3}
        width={width + BAR_WIDTH + 5}
        height={top(shares.length - 1) - top(0) + CELL_HEIGHT + 6}
      />
    </g>
  );
}

function PlainAnd({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { taking, computing, giving } = readAnd(snapshot);
  const [held, gate, product] = [712, 938, 1022];
  const [upper, lower] = [rowY(0), rowY(2) + 8];
  const middle = (upper + lower) / 2;
  return (
    <>
      {[lower, upper].map((y, side) => (
        <g key={side}>
          <Track
            down
            tone={lit(taking)}
            from={[OPERAND_X[side] ?? 0, PRODUCT_Y]}
            to={[y, held - BAR_WIDTH]}
          />
          <Track
            plain
            tone={lit(computing)}
            from={[held, y]}
            to={[gate - 20, middle + (side ? -13 : 13), gate]}
          />
          <Held snapshot={snapshot} role={side ? 'right' : 'left'} x={held} y={y} />
        </g>
      ))}
      <Track tone={lit(computing)} from={[gate, middle]} to={[product - BAR_WIDTH]} />
      <AndGate x={gate} y={middle} tone={lit(computing)} />
      <Target name="AND" signal={ASCON_LOGIC.and} {...around(gate + 28, middle, 31)} />
      <Label x={gate + 120} y={NOTE_Y - 4} className="soft">
        one AND, 64 bits wide
      </Label>
      <Track plain tone={lit(giving)} from={[product, middle]} to={[OUT_X, PRODUCT_Y, PRODUCT_X]} />
      <Held snapshot={snapshot} role="product" x={product} y={middle} />
    </>
  );
}

interface FreshBitsProps {
  bits: number;
  x: number;
  top: number;
  /** Which side of the wire its label is on. */
  side: -1 | 1;
  used: boolean;
  random: boolean;
}

const FreshBits = memoByValue(function FreshBits({
  bits,
  x,
  top,
  side,
  used,
  random,
}: FreshBitsProps): ReactNode {
  const start = x + 24 * side;
  return (
    <>
      <g className="random-bits">
        <Track
          tone={lit(used && random, 'tone-accent')}
          from={[start - 6 * side, NOTE_Y]}
          to={[x, top]}
        />
      </g>
      <text
        x={start}
        y={NOTE_Y}
        textAnchor={side < 0 ? 'end' : 'start'}
        className={used ? 'tone-accent toned strong' : 'soft'}
      >
        {random ? `${bits} fresh bits` : 'masks are 0'}
      </text>
      <Target
        name={`${bits} fresh bits`}
        signal={PROTECTED_ASCON_LOGIC.freshBits}
        x={side < 0 ? start - 124 : start - 4}
        y={NOTE_Y - 12}
        width={128}
        height={22}
      />
    </>
  );
});

/** Across the protected AND. */
const X = { left: 742, right: 826, fork: 900, gate: 948, mask: 1008, product: 1046, join: 1150 };

type GatesProps = Pick<AsconSnapshot, 'shares' | 'random'> &
  Record<'taking' | 'computing' | 'giving', boolean>;

const ProtectedGates = memoByValue(function ProtectedGates({
  shares,
  random,
  taking,
  computing,
  giving,
}: GatesProps): ReactNode {
  const resharing = acrossRows(600, 112);
  const offset = (share: number): number => shareOffset(share, shares);
  const inside = range(INSIDE_SHARES);
  return (
    <>
      {OPERAND_X.map((x) => (
        <Bus
          key={x}
          plain
          down
          shares={shares}
          active={taking}
          from={[x, PRODUCT_Y]}
          to={[resharing.y]}
        />
      ))}
      <rect className={`part ${lit(taking)}`} {...resharing} rx={5} />
      <Label x={resharing.x + 44} y={rowY(1)} className={taking ? 'strong' : 'soft'}>
        reshare
      </Label>
      {inside.map((share) => {
        const y = rowY(share);
        const tone = (active: boolean): ReturnType<typeof lit> => lit(active, shareTone(share));
        return (
          <g key={share}>
            <Label x={resharing.x + 99} y={y} className={`toned strong ${shareTone(share)}`}>
              {share}
            </Label>
            <Track
              tone={tone(taking)}
              from={[resharing.x + resharing.width, y]}
              to={[X.left - BAR_WIDTH]}
            />
            {/* The logic for an output share reads the other two shares, and never its own. */}
            {inside
              .filter((output) => output !== share)
              .map((output) => {
                const pin = rowY(output) + (share === (output === 0 ? 1 : 0) ? -6 : 6);
                return (
                  <Wire
                    key={output}
                    plain
                    tone={tone(computing)}
                    points={[
                      [X.right, y],
                      [X.fork, y],
                      [X.gate - 8, pin],
                      [X.gate, pin],
                    ]}
                  />
                );
              })}
            <Track plain tone={tone(computing)} from={[X.gate + 20, y]} to={[X.product]} />
          </g>
        );
      })}
      <Target name="resharing" signal={PROTECTED_ASCON_LOGIC.resharing} {...resharing} />
      <FreshBits
        bits={128}
        x={690}
        top={resharing.y + resharing.height}
        side={-1}
        used={taking}
        random={random}
      />
      <text x={X.left - BAR_WIDTH} y={NOTE_Y} className="soft">
        registers stop glitches
      </text>

      <Label x={X.gate + 20} y={NAME_Y} className={computing ? 'strong' : 'soft'}>
        64-bit AND
      </Label>
      <FreshBits bits={64} x={X.mask} top={rowY(0)} side={1} used={computing} random={random} />
      {inside.map((share) => (
        <g key={share} className={lit(computing, shareTone(share))}>
          <AndGate x={X.gate} y={rowY(share)} width={36} height={24} label={String(share)} />
          {share < 2 && <Xor x={X.mask} y={rowY(share)} radius={9} />}
        </g>
      ))}
      <Target
        name="threshold AND"
        signal={PROTECTED_ASCON_LOGIC.thresholdAnd}
        {...acrossRows(X.gate - 4, 78)}
      />

      {range(shares).map((share) => (
        <Track
          key={share}
          plain
          tone={lit(giving, shareTone(share))}
          from={[X.product, rowY(share)]}
          to={[
            OUT_X + offset(share),
            PRODUCT_Y - offset(share),
            PRODUCT_X + offset(share),
            PRODUCT_Y - 4,
          ]}
        />
      ))}
      <Track
        plain
        tone={lit(giving, shareTone(2))}
        from={[X.product, rowY(2)]}
        to={[X.join, rowY(1)]}
      />
      <Xor x={X.join} y={rowY(1)} radius={10} tone={lit(giving, shareTone(1))} />
      <Label x={X.join + 24} y={NAME_Y} className={giving ? 'strong' : 'soft'}>
        2 shares
      </Label>
      <Target
        name="return to two shares"
        signal={PROTECTED_ASCON_LOGIC.backToTwo}
        {...around(X.join, rowY(1), 15)}
      />
    </>
  );
});

function ProtectedAnd({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { shares, random } = snapshot;
  const { taking, computing, giving } = readAnd(snapshot);
  return (
    <>
      <ProtectedGates {...{ shares, random, taking, computing, giving }} />
      {(['left', 'right', 'product'] as const).map((role) => (
        <Held key={role} snapshot={snapshot} role={role} x={X[role]} y={rowY(0)} />
      ))}
    </>
  );
}

export function SharedAnd({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  return snapshot.shares > 1 ? (
    <ProtectedAnd snapshot={snapshot} />
  ) : (
    <PlainAnd snapshot={snapshot} />
  );
}
