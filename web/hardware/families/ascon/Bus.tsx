import type { ComponentProps, ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { lit, shareTone } from '../../../ui/glyphs.tsx';
import { Track } from '../aead/Track.tsx';
import { laneY, RETURN_X, RETURN_Y, STATE_X, WORD_HEIGHT, WORD_WIDTH } from './layout.ts';
import { Target } from '../../schematic/Target.tsx';
import { ASCON_LOGIC } from './logic.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

export function shareOffset(share: number, shares: number): number {
  return 4.5 * (share - (shares - 1) / 2);
}

interface BusProps extends Omit<ComponentProps<typeof Track>, 'tone'> {
  shares: number;
  active: boolean;
}

/** A wire of right angles, drawn once for each share. */
export const Bus = memoByValue(function Bus({
  shares,
  active,
  from: [x, y],
  to,
  ...track
}: BusProps): ReactNode {
  return range(shares).map((share) => {
    const offset = shareOffset(share, shares);
    return (
      <Track
        key={share}
        {...track}
        from={[x + offset, y + offset]}
        to={to.map((place) => place + offset)}
        tone={lit(active, shares > 1 ? shareTone(share) : undefined)}
      />
    );
  });
});

/** From the end of the lanes back into the state. `y` is that of the lowest lane. */
export const ReturnBus = memoByValue(function ReturnBus(props: {
  shares: number;
  active: boolean;
  y: number;
}): ReactNode {
  const { y, ...look } = props;
  return (
    <>
      <Bus
        {...look}
        down
        from={[RETURN_X, y]}
        to={[RETURN_Y, STATE_X + WORD_WIDTH / 2, laneY(0) - WORD_HEIGHT / 2 - 2]}
      />
      <Target
        name="choice of the next state"
        signal={ASCON_LOGIC.nextState}
        x={STATE_X + WORD_WIDTH / 2 - 14}
        y={2}
        width={28}
        height={30}
      />
    </>
  );
});
