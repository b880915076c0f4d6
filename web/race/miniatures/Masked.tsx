import type { ReactNode } from 'react';
import type { MaskedDesign } from '../../../hdl/catalogue.ts';
import { carriesDone } from '../../moments/masked.ts';
import type { MaskedMoment } from '../../moments/masked.ts';
import { shareTone } from '../../ui/glyphs.tsx';
import { range } from '../../ui/range.ts';
import { Caption, PART_HEIGHT, PARTS_Y } from './parts.tsx';
import type { MiniatureProps } from './parts.tsx';

function maskedCaption(moment: MaskedMoment): string | undefined {
  const { round, final, line, step, position } = moment;
  if (!round && !final) return undefined;
  const addition = final ? 'final sum' : `round ${round}, sum ${line + 1} of 4`;
  return step === 'carry' ? `${addition}, bit ${position + 1}` : addition;
}

/** The carry registers of one adder, a row for each share. */
export function Masked({
  design,
  moment,
  width,
}: MiniatureProps<MaskedDesign, MaskedMoment>): ReactNode {
  const pitch = width / 32;
  const height = PART_HEIGHT / design.shares;
  const done = moment ? carriesDone(moment) : 0;
  return (
    <>
      <Caption rule={`${design.shares} shares`} now={moment && maskedCaption(moment)} />
      {range(design.shares).flatMap((share) =>
        range(32).map((bit) => (
          <rect
            key={`${share} ${bit}`}
            className={bit < done ? `pip solid ${shareTone(share)}` : 'pip waiting'}
            x={bit * pitch}
            y={PARTS_Y + share * height}
            width={pitch - 3}
            height={height - 2.5}
          />
        )),
      )}
    </>
  );
}
