import type { ReactNode } from 'react';
import { clockWindow } from './snapshot.ts';
import type { UnrolledSnapshot } from './snapshot.ts';
import { Label } from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const LABEL_WIDTH = 96;
const SWING = 20;

const FastClock = memoByValue(function FastClock({
  left,
  y,
  pitch,
  cycles,
}: Record<'left' | 'y' | 'pitch' | 'cycles', number>): ReactNode {
  const period = `v${-SWING}h${pitch / 2}v${SWING}h${pitch / 2}`;
  return (
    <path
      className="wire"
      style={{ strokeWidth: pitch < 20 ? 2 : 3 }}
      d={`M${left} ${y}${period.repeat(Math.max(0, cycles))}`}
    />
  );
});

/** Both clocks up to the present edge, which is at the right. */
export function ClockPair({
  snapshot,
  x,
  y,
  width,
  height,
}: Box & { snapshot: UnrolledSnapshot }): ReactNode {
  const { slowClock, design } = snapshot;
  const right = x + width - 12;
  const pitch = (right - x - LABEL_WIDTH) / (clockWindow(design) - 1);
  const edgeX = (index: number): number => right - (slowClock.length - 1 - index) * pitch;
  const [fastY, slowY] = [y + SWING, y + height];
  const slow = slowClock.map((high, index) =>
    index > 0 && high !== slowClock[index - 1]
      ? `H${edgeX(index)}V${slowY - (high ? SWING : 0)}`
      : '',
  );
  const rises = slowClock.at(-1) === true && slowClock.at(-2) === false;

  return (
    <g>
      <text x={x} y={fastY - SWING / 2}>
        fast clock
      </text>
      <text x={x} y={slowY - SWING / 2} className={rises ? 'strong' : ''}>
        slow clock
      </text>
      <FastClock left={edgeX(0)} y={fastY} pitch={pitch} cycles={slowClock.length - 1} />
      <path
        className="wire"
        d={`M${edgeX(0)} ${slowY - (slowClock[0] ? SWING : 0)}${slow.join('')}H${right + 10}`}
      />
      <g className="tone-accent">
        <path
          className="wire"
          d={`M${right} ${fastY}v${-SWING}h10${rises ? `M${right} ${slowY}v${-SWING}h10` : ''}`}
        />
        <Label x={right - 4} y={y - 14} className="toned strong">
          now
        </Label>
      </g>
    </g>
  );
}
