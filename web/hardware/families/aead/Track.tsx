import type { ReactNode } from 'react';
import { Wire } from '../../../ui/glyphs.tsx';
import type { Point, Tone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

interface TrackProps {
  from: Point;
  /** Each corner's x or y, alternately. It starts with an x, or with a y if `down` is set. */
  to: number[];
  down?: boolean;
  tone: Tone;
  plain?: boolean;
}

/** A wire of right angles. */
export const Track = memoByValue(function Track({
  from,
  to,
  down = false,
  tone,
  plain = false,
}: TrackProps): ReactNode {
  const points = [from];
  for (const [turn, place] of to.entries()) {
    const [x, y] = points[turn] ?? from;
    points.push((turn % 2 === 0) === down ? [x, place] : [place, y]);
  }
  return <Wire points={points} tone={tone} plain={plain} />;
});
