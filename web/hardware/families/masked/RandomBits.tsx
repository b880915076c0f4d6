import type { ReactNode } from 'react';
import { isEncoding } from './sharedSnapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { range } from '../../../core/range.ts';
import { BOUNDARY, PATH_Y, RANDOM_Y } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { roundedOutline } from '../../schematic/outline.ts';

const EXPANDER = { x: 100, y: RANDOM_Y - 14, width: 90, height: 28 };
const BANK = { x: 222, y: RANDOM_Y - 11, width: 306, height: 22 };
export const BANK_BOTTOM = BANK.y + BANK.height;
export const TEXT_ENCODER_Y = 72;

export const RandomWire = memoByValue(function RandomWire({
  points,
  used,
}: {
  points: Point[];
  used: boolean;
}): ReactNode {
  return (
    <g className="random-bits">
      <Wire tone={lit(used, 'tone-accent')} points={points} />
    </g>
  );
});

const SEEDING_STEPS = ['seed', 'switch', 'warmUp', 'loadLfsr'];

type LfsrLook = 'cell' | 'solid tone-accent' | 'solid tone-idle';

/** A path for each look, since the LFSRs light up in dozens. */
const Bank = memoByValue(function Bank({ looks }: { looks: LfsrLook[] }): ReactNode {
  const pitch = BANK.width / looks.length;
  const outline = roundedOutline(pitch - 2.5, BANK.height, 1.5);
  const boxOf = (lfsr: number): string => `M${BANK.x + lfsr * pitch} ${BANK.y}${outline}`;
  return (
    <g className="instant">
      {[...new Set(looks)].map((look, place) => (
        <path
          key={place}
          className={look}
          d={looks.map((other, lfsr) => (other === look ? boxOf(lfsr) : '')).join('')}
        />
      ))}
    </g>
  );
});

interface SourceProps extends Pick<SharedSnapshot, 'design' | 'random'> {
  /** The step, if it is one of those that seed the LFSRs. */
  step: string | undefined;
  looks: LfsrLook[];
  encoding: boolean;
  encrypting: boolean;
}

const Source = memoByValue(function Source({
  design,
  step,
  random,
  looks,
  encoding,
  encrypting,
}: SourceProps): ReactNode {
  const { data } = design.drawing.roles;
  const expanding = step !== undefined;
  return (
    <>
      <Label
        x={64}
        y={RANDOM_Y}
        textAnchor="end"
        className={step === 'seed' ? 'tone-accent toned strong' : ''}
      >
        seed
      </Label>
      <Wire
        tone={lit(step === 'seed', 'tone-accent')}
        points={[
          [70, RANDOM_Y],
          [EXPANDER.x, RANDOM_Y],
        ]}
      />
      <rect className={`part ${lit(expanding, 'tone-accent')}`} {...EXPANDER} rx={5} />
      <Label
        x={EXPANDER.x + EXPANDER.width / 2}
        y={RANDOM_Y}
        className={expanding ? 'strong' : 'soft'}
      >
        Trivium
      </Label>
      <RegisterTarget name="seed expander" signal={data.expander} {...EXPANDER} />
      <Wire
        tone={lit(step === 'loadLfsr', 'tone-accent')}
        points={[
          [EXPANDER.x + EXPANDER.width, RANDOM_Y],
          [BANK.x - 2, RANDOM_Y],
        ]}
      />
      <Bank looks={looks} />
      <RegisterTarget name="first LFSR" signal={data.firstLfsr} {...BANK} />
      <text
        x={BANK.x + BANK.width + 12}
        y={RANDOM_Y + 19}
        className={random ? 'soft' : 'tone-accent toned strong'}
      >
        {random
          ? `random bits, from ${looks.length} LFSRs of 40 bits`
          : 'randomness is off: every mask is 0'}
      </text>

      <RandomWire
        used={random && encoding}
        points={[
          [BOUNDARY.left, BANK_BOTTOM],
          [BOUNDARY.left, PATH_Y - 20],
        ]}
      />
      <RandomWire
        used={random && encrypting}
        points={[
          [BANK.x + BANK.width, RANDOM_Y],
          [BOUNDARY.right, RANDOM_Y],
          [BOUNDARY.right, TEXT_ENCODER_Y - 14],
        ]}
      />
    </>
  );
});

interface RandomBitsProps {
  snapshot: SharedSnapshot;
  isUsed: (lfsr: number) => boolean;
}

/** Seed, expander, LFSRs, and the dotted lines that take their bits to the encoders. */
export function RandomBits({ snapshot, isUsed }: RandomBitsProps): ReactNode {
  const { design, step, random, position, settling, after } = snapshot;
  const expanding = SEEDING_STEPS.includes(step);

  function lookOf(lfsr: number): LfsrLook {
    if (expanding && (step !== 'loadLfsr' || lfsr > position)) return 'cell';
    return isUsed(lfsr) || (expanding && lfsr === position)
      ? 'solid tone-accent'
      : 'solid tone-idle';
  }

  return (
    <Source
      {...{ design, random }}
      step={expanding ? step : undefined}
      looks={range(after.width(design.drawing.roles.masks.loading)).map(lookOf)}
      encoding={isEncoding(snapshot)}
      encrypting={step === 'encrypt' && !settling}
    />
  );
}
