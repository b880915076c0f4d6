import type { ReactNode } from 'react';
import type { AsconDesign } from '../../../core/design.ts';
import { range } from '../../../core/range.ts';
import { Caption, PART_HEIGHT, PARTS_Y } from '../../miniature/parts.tsx';
import type { MiniatureProps } from '../../miniature/parts.tsx';
import { PART_NAMES } from './captions.ts';
import { ROUND_CYCLES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';

/** The rounds of the permutation under way, each of which fills in seven cycles. */
export function AsconMiniature({
  snapshot,
  width,
}: MiniatureProps<AsconDesign, AsconSnapshot>): ReactNode {
  const { number = 1, count = 12, cycle = 0 } = snapshot?.round ?? {};
  const done = snapshot?.step === 'round' ? number - 1 + cycle / ROUND_CYCLES : 0;
  const pitch = width / count;
  return (
    <>
      <Caption
        rule={`a round in ${ROUND_CYCLES} cycles`}
        now={snapshot && PART_NAMES[snapshot.part].toLowerCase()}
      />
      {range(count).map((round) => {
        const box = { x: round * pitch, y: PARTS_Y, width: pitch - 3, height: PART_HEIGHT };
        return (
          <g key={round}>
            <rect className="pip waiting" {...box} />
            {done > round && (
              <rect
                className="pip solid tone-block"
                {...box}
                width={box.width * Math.min(1, done - round)}
              />
            )}
          </g>
        );
      })}
    </>
  );
}
