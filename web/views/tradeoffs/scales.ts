import { scaleLinear, scaleLog } from 'd3-scale';
import type { Tick } from '../../ui/plots/labels.ts';
import type { Axis } from './Axes.tsx';
import { rounded } from '../../core/text/numbers.ts';
import { logTicks } from '../../ui/plots/logTicks.ts';

export type Spacing = 'log' | 'linear';

/** The fraction of the range added on either side, so that the outermost point's label has room. */
const MARGIN = 0.09;

function tickAt(value: number): Tick {
  return { value, text: rounded(value) };
}

/** An axis that holds every value, with ticks at least `tickRoom` pixels apart on average. */
export function axisOver(
  values: readonly number[],
  spacing: Spacing,
  range: [number, number],
  tickRoom: number,
  title: string,
): Axis {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 10];
  const most = Math.max(2, Math.floor(Math.abs(range[1] - range[0]) / tickRoom));
  if (spacing === 'linear') {
    const scale = scaleLinear([-0.03 * high, (1 + MARGIN) * high], range);
    return {
      scale,
      title,
      ticks: scale
        .ticks(Math.ceil(0.7 * most))
        .filter((value) => value >= 0)
        .map(tickAt),
    };
  }
  const margin = Math.max(1.1, (high / low) ** MARGIN);
  const within = (count: number): number[] => logTicks(low / margin, high * margin, count);
  // A scale needs at least two ticks.
  const ticks = (within(most).length > 1 ? within(most) : within(most + 2)).map(tickAt);
  return { scale: scaleLog([low / margin, high * margin], range), title, ticks };
}
