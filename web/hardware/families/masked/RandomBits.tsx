import type { ReactNode } from 'react';
import { isEncoding } from './sharedSnapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { range } from '../../../core/range.ts';
import { BOUNDARY, PATH_Y, RANDOM_Y } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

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

interface RandomBitsProps {
  snapshot: SharedSnapshot;
  isUsed: (lfsr: number) => boolean;
}

/** Seed, expander, LFSRs, and the dotted lines that take their bits to the encoders. */
export function RandomBits({ snapshot, isUsed }: RandomBitsProps): ReactNode {
  const { design, step, random, position, settling, after } = snapshot;
  const { data, masks } = design.drawing.roles;
  const lfsrs = after.width(masks.loading);
  const encoding = isEncoding(snapshot);
  const encrypting = step === 'encrypt' && !settling;
  const expanding = ['seed', 'switch', 'warmUp', 'loadLfsr'].includes(step);
  const pitch = BANK.width / lfsrs;

  function lookOf(lfsr: number): string {
    if (expanding && (step !== 'loadLfsr' || lfsr > position)) return 'cell';
    return isUsed(lfsr) || (expanding && lfsr === position)
      ? 'solid tone-accent'
      : 'solid tone-idle';
  }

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
      <g className="instant">
        {range(lfsrs).map((lfsr) => (
          <rect
            key={lfsr}
            className={lookOf(lfsr)}
            {...BANK}
            x={BANK.x + lfsr * pitch}
            width={pitch - 2.5}
            rx={1.5}
          />
        ))}
      </g>
      <RegisterTarget name="first LFSR" signal={data.firstLfsr} {...BANK} />
      <text
        x={BANK.x + BANK.width + 12}
        y={RANDOM_Y + 19}
        className={random ? 'soft' : 'tone-accent toned strong'}
      >
        {random
          ? `random bits, from ${lfsrs} LFSRs of 40 bits`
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
}
