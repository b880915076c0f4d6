import type { ReactNode } from 'react';
import type { Box } from '../../ui/glyphs.tsx';
import type { Clock } from './clocks.ts';
import { nanosecondsOf } from './timeBase.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

const FAST_HEIGHT = 7;

/** A square wave that rises at `firstRise` and every `period` before and after. */
function squareWave({ x, y, width, height }: Box, firstRise: number, period: number): string {
  const clamp = (at: number): string => (x + Math.max(0, Math.min(width, at))).toFixed(1);
  let path = `M${x} ${y + height}`;
  for (let rise = (firstRise % period) - period; rise < width; rise += period) {
    const fall = rise + period / 2;
    if (fall <= 0) continue;
    path += rise < 0 ? `M${x} ${y}` : `H${clamp(rise)}V${y}`;
    path += `H${clamp(fall)}`;
    if (fall >= width) return path;
    path += `V${y + height}`;
  }
  return `${path}H${x + width}`;
}

const Wave = memoByValue(function Wave({
  box,
  firstRise,
  period,
  ...look
}: { box: Box; className: string } & Record<
  'firstRise' | 'period' | 'strokeWidth',
  number
>): ReactNode {
  return <path {...look} d={squareWave(box, firstRise, period)} />;
});

interface ClockTraceProps extends Box {
  clock: Clock;
  /** The nanoseconds across it. Every lane has the same, so that their ticks compare. */
  span: number;
  now: number;
}

/** A design's clocks as on an oscilloscope, with a cursor that sweeps across. */
export function ClockTrace({ clock, span, now, ...box }: ClockTraceProps): ReactNode {
  const perNanosecond = box.width / span;
  const start = Math.floor(now / span) * span;
  const fastPeriod = nanosecondsOf(clock, 1) * perNanosecond;
  const firstRise = fastPeriod - start * perNanosecond;
  const twoClocks = clock.ratio > 1;
  const main = { ...box, height: box.height - (twoClocks ? FAST_HEIGHT + 4 : 0) };
  const fast = { ...box, y: box.y + box.height - FAST_HEIGHT, height: FAST_HEIGHT };
  const period = fastPeriod * clock.ratio;
  return (
    <g>
      <Wave
        className="clock"
        strokeWidth={Math.min(2.5, period / 5)}
        box={main}
        firstRise={firstRise}
        period={period}
      />
      {twoClocks && (
        <Wave
          className="clock fast"
          strokeWidth={Math.min(1.5, fastPeriod / 4)}
          box={fast}
          firstRise={firstRise}
          period={fastPeriod}
        />
      )}
      <rect
        className="solid tone-accent"
        x={box.x + (now - start) * perNanosecond - 1.5}
        y={box.y - 3}
        width={3}
        height={box.height + 6}
      />
    </g>
  );
}
