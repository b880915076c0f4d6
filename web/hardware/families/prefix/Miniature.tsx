import type { ReactNode } from 'react';
import type { PrefixDesign } from '../../../core/design.ts';
import { CARRIES, carriesKnown } from './snapshot.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { additionOf, CarryRows } from '../masked/Miniature.tsx';
import { Caption } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';

function prefixCaption(snapshot: PrefixSnapshot): string | undefined {
  const addition = additionOf(snapshot);
  return addition && snapshot.step === 'level'
    ? `${addition}, level ${snapshot.position}`
    : addition;
}

/**
 * The same rows as a ripple adder's, to show that each level doubles the known carries, where a
 * ripple adder adds one.
 */
export function Prefix({
  design,
  snapshot,
  width,
}: MiniatureProps<PrefixDesign, PrefixSnapshot>): ReactNode {
  const done = snapshot ? carriesKnown(snapshot) : 0;
  return (
    <>
      <Caption
        rule={`${design.protection.shares} shares, tree`}
        now={snapshot && prefixCaption(snapshot)}
      />
      <CarryRows shares={design.protection.shares} carries={CARRIES} done={done} width={width} />
    </>
  );
}
