import type { ReactNode } from 'react';
import type { MaskedDesign } from '../../../../hdl/catalogue/index.ts';
import { carriesDone } from './snapshot.ts';
import type { MaskedMoment } from './snapshot.ts';
import type { SharedMoment } from './sharedSnapshot.ts';
import { shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { Caption, PART_HEIGHT, PARTS_Y } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

export function additionOf({ round, final, line }: SharedMoment): string | undefined {
  if (final) return 'final sum';
  return round ? `round ${round}, sum ${line + 1} of 4` : undefined;
}

function maskedCaption(moment: MaskedMoment): string | undefined {
  const addition = additionOf(moment);
  return addition && moment.step === 'carry' ? `${addition}, bit ${moment.position + 1}` : addition;
}

type CarryRowsProps = Record<'shares' | 'carries' | 'done' | 'width', number>;

/** The carries of one adder, a row for each share. */
export function CarryRows({ shares, carries, done, width }: CarryRowsProps): ReactNode {
  const pitch = width / carries;
  const height = PART_HEIGHT / shares;
  return range(shares).flatMap((share) =>
    range(carries).map((bit) => (
      <rect
        key={`${share} ${bit}`}
        className={bit < done ? `pip solid ${shareTone(share)}` : 'pip waiting'}
        x={bit * pitch}
        y={PARTS_Y + share * height}
        width={pitch - 3}
        height={height - 2.5}
      />
    )),
  );
}

export function Masked({
  design,
  moment,
  width,
}: MiniatureProps<MaskedDesign, MaskedMoment>): ReactNode {
  const done = moment ? carriesDone(moment) : 0;
  return (
    <>
      <Caption rule={`${design.shares} shares`} now={moment && maskedCaption(moment)} />
      <CarryRows shares={design.shares} carries={32} done={done} width={width} />
    </>
  );
}
