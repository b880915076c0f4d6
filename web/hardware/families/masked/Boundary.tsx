import type { ReactNode } from 'react';
import { shareTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { BOUNDARY, laneY, RECOMBINED_Y } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

export const Boundary = memoByValue(function Boundary({ shares }: { shares: number }): ReactNode {
  const { top, left, right, step, bottom } = BOUNDARY;
  return (
    <>
      <path
        className="boundary"
        d={`M${left} ${top}H${right}V${step}H1236V${bottom}H4V${step}H${left}z`}
      />
      <text x={14} y={step + 17} className="soft">
        masked
      </text>
      {range(shares).map((share) => (
        <text
          key={share}
          x={14}
          y={laneY(share, shares)}
          className={`toned strong ${shareTone(share)}`}
        >
          share {share}
        </text>
      ))}
      <text x={14} y={RECOMBINED_Y - 10} className="soft">
        their
      </text>
      <text x={14} y={RECOMBINED_Y + 11} className="soft">
        XOR
      </text>
    </>
  );
});
