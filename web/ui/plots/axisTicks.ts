/** The labels along an axis of samples. */
import { scaleLinear } from 'd3-scale';
import type { TimeAxis } from '../../core/statistics/axis.ts';
import { timeText } from '../../core/text/frequency.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { textWidth } from './labels.ts';
import type { Tick } from './labels.ts';
import type { Scale } from './viewport.ts';

export interface AxisTicks {
  /** Each value is a place in samples. */
  ticks: Tick[];
  tickWidth: number;
  textOf: (sample: number) => string;
}

function tickCount(x: Scale, tickWidth: number): number {
  const [left = 0, right = 0] = x.range();
  return (right - left) / (1.5 * tickWidth + 40);
}

export function sampleTicks(x: Scale, labelSize: number): AxisTicks {
  const textOf = (sample: number): string => formatNumber(sample || 0);
  const tickWidth = textWidth(textOf(Math.ceil(x.domain()[1] ?? 0)), labelSize);
  const values = x.ticks(tickCount(x, tickWidth)).filter(Number.isInteger);
  return { ticks: values.map((value) => ({ value, text: textOf(value) })), tickWidth, textOf };
}

/** At round times, with enough digits to tell neighbouring samples apart. */
export function timeTicks(x: Scale, labelSize: number, { origin, step }: TimeAxis): AxisTicks {
  const times = x.domain().map((sample) => origin + sample * step);
  const digits = Math.max(3, Math.ceil(Math.log10((times[1] ?? step) / step)) + 1);
  const textOf = (sample: number): string => timeText(origin + sample * step, digits);
  const tickWidth = textWidth(`${'0'.repeat(digits)}. ms`, labelSize);
  const ticks = scaleLinear(times, [0, 1])
    .ticks(tickCount(x, 0.7 * tickWidth))
    .map((time) => ({ value: (time - origin) / step, text: timeText(time, digits + 1) }));
  return { ticks, tickWidth, textOf };
}
