import type { ReactNode } from 'react';
import { wordHex } from '../../../core/text/hex.ts';
import type { AeadSnapshot } from './snapshot.ts';
import { Adder, Cell, Label, lit } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { AEAD_LOGIC } from '../../schematic/logic.ts';
import { BAR_WIDTH, Register, RegisterTarget } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import {
  BLOCK_X,
  FILTER_Y,
  KEY_RAIL_Y,
  LEFT,
  OUT_X,
  POLY_TOP,
  POLY_Y as Y,
  RIGHT,
} from './layout.ts';
import { Track } from './Track.tsx';
import { S_X, TagEnd } from './TagEnd.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const FACTOR_X = 208;
const DIGIT_PITCH = 8;
const DIGITS_X = FACTOR_X + BAR_WIDTH + 3;
const FIRST_UNIT_X = 412;
const UNIT_PITCH = 153;
const R = { y: POLY_TOP + 7, width: 100, height: 24 };
const DIGIT_Y = 304;
const SUM = { y: 354, width: 137, height: 25 };
const SUM_Y = SUM.y + SUM.height / 2;
const FOLD_Y = 389;
const H_Y = 400;
/** Across a unit, from its left edge. */
const AT = { digit: 2, times: 38, plus: 88, feedback: 126, h: 68 };

const unitX = (limb: number): number => FIRST_UNIT_X + limb * UNIT_PITCH;

interface UnitProps {
  limb: number;
  multiplying: boolean;
  /** Whether this edge writes its word of r. */
  keying: boolean;
  /** In hex, once it is known. */
  r: string | undefined;
}

const MultiplyAccumulate = memoByValue(function MultiplyAccumulate({
  limb,
  multiplying,
  keying,
  r,
}: UnitProps): ReactNode {
  const x = unitX(limb);
  const tone = lit(multiplying);
  return (
    <g>
      <Track down from={[x + AT.times, KEY_RAIL_Y]} to={[R.y]} tone={lit(keying, 'tone-output')} />
      <Cell {...R} x={x - 12} tone={keying ? 'tone-output' : undefined}>
        {r}
      </Cell>
      <text className="soft" x={x + R.width - 7} y={R.y + R.height / 2}>
        r{limb}
      </text>
      <Track down from={[x + AT.times, R.y + R.height]} to={[Y - 13]} tone={tone} />
      <Track down from={[x + AT.digit, DIGIT_Y]} to={[Y, x + AT.times - 13]} tone={tone} />
      <g className={tone}>
        <circle className="part" cx={x + AT.times} cy={Y} r={13} />
        <path className="wire" d={`M${x + AT.times - 6} ${Y - 6}l12 12m0 -12l-12 12`} />
      </g>
      <Track from={[x + AT.times + 13, Y]} to={[x + AT.plus - 13]} tone={tone} />
      <Adder x={x + AT.plus} y={Y} tone={tone} />
      <Track down from={[x + AT.plus, Y + 13]} to={[SUM.y]} tone={tone} />
      <Track down from={[x + AT.feedback, SUM.y]} to={[Y, x + AT.plus + 13]} tone={tone} />
      <Target
        name={`multiply-accumulate unit ${limb}`}
        signal={AEAD_LOGIC.product(limb)}
        x={x + AT.times - 17}
        y={Y - 17}
        width={AT.plus - AT.times + 34}
        height={34}
      />
      {limb > 0 && <Track from={[x - UNIT_PITCH + SUM.width, SUM_Y]} to={[x]} tone={tone} />}
    </g>
  );
});

function Limb({
  snapshot: { after, design, poly, keyWord },
  limb,
}: {
  snapshot: AeadSnapshot;
  limb: number;
}): ReactNode {
  const { roles } = design.drawing;
  const x = unitX(limb);
  const sum = roles.poly.sums[limb] ?? '';
  const hasR = after.number(roles.oneTimeKey.words) > limb;
  const multiplying = poly === 'multiply';
  return (
    <>
      <MultiplyAccumulate
        {...{ limb, multiplying }}
        keying={keyWord === limb}
        r={hasR ? wordHex(after.words(roles.poly.r)[limb] ?? 0) : undefined}
      />
      <Cell
        {...SUM}
        x={x + 12}
        width={SUM.width - 12}
        tone={multiplying ? 'tone-block' : undefined}
      >
        {after.hex(sum)}
      </Cell>
      <Register
        name={`sum ${limb}`}
        signal={sum}
        x={x}
        y={SUM_Y}
        height={SUM.height}
        reach={[2, SUM.width - 8]}
      />
    </>
  );
}

/** The factor h + block, from which one digit is shifted out each cycle. */
function Factor({ snapshot }: { snapshot: AeadSnapshot }): ReactNode {
  const { before, design, poly, digitsDone } = snapshot;
  const { digits, roles } = design.drawing;
  const adding = lit(poly === 'take' || poly === 'lengths');
  const multiplying = poly === 'multiply';
  const end = DIGITS_X + digits * DIGIT_PITCH;
  return (
    <>
      <Adder x={BLOCK_X} y={Y} tone={adding} />
      <Target name="block adder" signal={AEAD_LOGIC.blockSum} {...around(BLOCK_X, Y, 18)} />
      <Track from={[BLOCK_X + 13, Y]} to={[FACTOR_X]} tone={adding} />
      <text x={FACTOR_X} y={Y - 26}>
        h + block
      </text>
      {range(digits).map((place) => (
        <Cell
          key={place}
          x={DIGITS_X + place * DIGIT_PITCH}
          y={Y - 12}
          width={DIGIT_PITCH - 3}
          height={24}
          tone={place >= digitsDone ? 'tone-block' : undefined}
        />
      ))}
      <Register
        name="factor"
        signal={roles.poly.factor}
        x={FACTOR_X}
        y={Y}
        height={26}
        reach={[4, end - DIGITS_X + 4]}
      />
      <Track
        plain
        from={[end, Y]}
        to={[end + 14, DIGIT_Y, unitX(3) + AT.digit]}
        tone={lit(multiplying)}
      />
      {multiplying && (
        <text x={FACTOR_X} y={Y + 30}>
          digit {digitsDone}: <tspan className="mono strong">{before.hex(roles.poly.digit)}</tspan>
        </text>
      )}
    </>
  );
}

/** The wires between the parts. */
const Rails = memoByValue(function Rails({
  poly,
  keyWord,
}: Pick<AeadSnapshot, 'poly' | 'keyWord'>): ReactNode {
  const folding = lit(poly === 'multiply');
  const adding = poly === 'take' || poly === 'lengths';
  const closing = poly === 'reduce' || poly === 'addS';
  const keying = lit(keyWord !== undefined, 'tone-output');
  return (
    <g>
      <rect
        className="group"
        x={LEFT}
        y={POLY_TOP}
        width={RIGHT - LEFT}
        height={408 - POLY_TOP}
        rx={10}
      />
      <text className="strong" x={BLOCK_X + 16} y={POLY_TOP + 15}>
        Poly1305
      </text>
      <Track
        plain
        down
        from={[OUT_X, FILTER_Y]}
        to={[KEY_RAIL_Y, unitX(0) + AT.times]}
        tone={keying}
      />
      <Track
        down
        from={[S_X, KEY_RAIL_Y]}
        to={[R.y]}
        tone={lit((keyWord ?? 0) >= 4, 'tone-output')}
      />

      <Track
        down
        from={[unitX(3) + AT.feedback, SUM.y + SUM.height]}
        to={[FOLD_Y, FIRST_UNIT_X - 22, SUM_Y, FIRST_UNIT_X]}
        tone={folding}
      />
      <Label className="soft" x={FIRST_UNIT_X - 28} y={SUM_Y + 11} textAnchor="end">
        ×5
      </Label>
      {range(4).map((limb) => (
        <Track
          key={limb}
          plain
          down
          from={[unitX(limb) + AT.h, SUM.y + SUM.height]}
          to={[H_Y]}
          tone={lit(adding || closing)}
        />
      ))}
      <Track
        from={[unitX(0) + AT.h, H_Y]}
        to={[unitX(3) + SUM.width + 10, Y, S_X - 13]}
        tone={lit(closing)}
      />
      <Track from={[unitX(3) + AT.h, H_Y]} to={[BLOCK_X, Y + 13]} tone={lit(adding)} />
      <text className="strong" x={BLOCK_X + 10} y={H_Y - 15}>
        h
      </text>
    </g>
  );
});

export function PolyCore({ snapshot }: { snapshot: AeadSnapshot }): ReactNode {
  const { design, poly, keyWord } = snapshot;
  return (
    <g>
      <Rails poly={poly} keyWord={keyWord} />
      <Factor snapshot={snapshot} />
      {range(4).map((limb) => (
        <Limb key={limb} snapshot={snapshot} limb={limb} />
      ))}
      <RegisterTarget
        name="one-time key"
        signal={design.drawing.roles.oneTimeKey.register}
        x={FIRST_UNIT_X - 15}
        y={R.y - 3}
        width={3 * UNIT_PITCH + R.width + 30}
        height={R.height + 6}
      />
      <TagEnd snapshot={snapshot} />
    </g>
  );
}
