import type { ReactNode } from 'react';
import type { MaskedDesign } from '../../../core/design.ts';
import { carriesDone } from './snapshot.ts';
import type { MaskedSnapshot } from './snapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { Caption, PART_HEIGHT, PARTS_Y } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

export function additionOf({ round, final, line }: SharedSnapshot): string | undefined {
  if (final) return 'final sum';
  return round ? `round ${round}, sum ${line + 1} of 4` : undefined;
}

function maskedCaption(snapshot: MaskedSnapshot): string | undefined {
  const addition = additionOf(snapshot);
  return addition && snapshot.step === 'carry'
    ? `${addition}, bit ${snapshot.position + 1}`
    : addition;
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
  snapshot,
  width,
}: MiniatureProps<MaskedDesign, MaskedSnapshot>): ReactNode {
  const done = snapshot ? carriesDone(snapshot) : 0;
  return (
    <>
      <Caption
        rule={`${design.protection.shares} shares`}
        now={snapshot && maskedCaption(snapshot)}
      />
      <CarryRows shares={design.protection.shares} carries={32} done={done} width={width} />
    </>
  );
}
