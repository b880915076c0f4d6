import type { ReactNode } from 'react';
import type { PrefixDesign } from '../../../../hdl/catalogue/index.ts';
import { CARRIES, carriesKnown } from './snapshot.ts';
import type { PrefixMoment } from './snapshot.ts';
import { additionOf, CarryRows } from '../masked/Miniature.tsx';
import { Caption } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

function prefixCaption(moment: PrefixMoment): string | undefined {
  const addition = additionOf(moment);
  return addition && moment.step === 'level' ? `${addition}, level ${moment.position}` : addition;
}

/** The same rows as a ripple adder's, so that the carries are seen to double where those creep. */
export function Prefix({
  design,
  moment,
  width,
}: MiniatureProps<PrefixDesign, PrefixMoment>): ReactNode {
  const done = moment ? carriesKnown(moment) : 0;
  return (
    <>
      <Caption rule={`${design.shares} shares, tree`} now={moment && prefixCaption(moment)} />
      <CarryRows shares={design.shares} carries={CARRIES} done={done} width={width} />
    </>
  );
}
