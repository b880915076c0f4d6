import type { ReactNode } from 'react';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { Adder, lit, shareTone, Xor } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { laneSpan, laneY } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const WIDTH = 42;

interface LaneGadgetProps {
  design: SharedSnapshot['design'];
  operation: 'add' | 'xor';
  x: number;
  active: boolean;
}

/**
 * Draws a gadget as one box across the lanes if it mixes shares, and lane by lane if it is
 * share-wise.
 */
export const LaneGadget = memoByValue(function LaneGadget({
  design,
  operation,
  x,
  active,
}: LaneGadgetProps): ReactNode {
  const Glyph = operation === 'add' ? Adder : Xor;
  if (design.protection.scheme === 'hardened')
    return range(design.protection.shares).map((share) => (
      <Glyph
        key={share}
        x={x}
        y={laneY(share, design.protection.shares)}
        tone={lit(active, shareTone(share))}
      />
    ));
  const span = laneSpan(design.protection.shares, 0);
  return (
    <g className={lit(active)}>
      <rect className="part" x={x - WIDTH / 2} width={WIDTH} rx={8} {...span} />
      <Glyph x={x} y={span.y + span.height / 2} />
    </g>
  );
});
