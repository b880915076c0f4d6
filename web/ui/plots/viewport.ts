/** Which samples are in view, and how a cursor moves among them. */
import { scaleLinear } from 'd3-scale';
import type { ScaleLinear } from 'd3-scale';
import type { Range } from '../../core/trace-files/container.ts';
import type { Series } from './decimate.ts';

export type Scale = ScaleLinear<number, number>;
export const LEAST_SPAN = 8;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function spanOf({ start, end }: Range): number {
  return end - start;
}

export function holds({ start, end }: Range, sample: number): boolean {
  return sample >= start && sample < end;
}

/** Whole samples inside `extent`, keeping the span where it can. */
export function fitted(view: Range, extent: Range): Range {
  const span = Math.min(spanOf(extent), Math.max(LEAST_SPAN, Math.round(spanOf(view))));
  const start = clamp(Math.round(view.start), extent.start, extent.end - span);
  return { start, end: start + span };
}

export function centred(sample: number, span: number, extent: Range): Range {
  return fitted({ start: sample - span / 2, end: sample + span / 2 }, extent);
}

/** Zooms about the cursor if that is in view. A factor under 1 zooms in. */
export function zoomed(view: Range, factor: number, extent: Range, cursor = NaN): Range {
  const centre = holds(view, cursor) ? cursor : (view.start + view.end) / 2;
  return centred(centre, Math.max(LEAST_SPAN, spanOf(view) * factor), extent);
}

/** Each sample sits in the middle of its share of the width. */
export function sampleScale(view: Range, left: number, right: number): Scale {
  return scaleLinear([view.start - 0.5, view.end - 0.5], [left, right]);
}

/** The sample of greatest magnitude within `reach`, so that a click finds a thin spike. */
export function strongestNear(series: Series, sample: number, reach: number): number {
  const size = (at: number): number => Math.abs(series.values[at - series.firstSample] ?? 0) || 0;
  let best = sample;
  for (let at = sample - reach; at <= sample + reach; at++) if (size(at) > size(best)) best = at;
  return best;
}

/** The tip of the next stretch beyond the threshold, after the stretch that holds `from`. */
export function nextSpike(
  { values, firstSample }: Series,
  threshold: number,
  from: number,
  direction: 1 | -1,
): number | undefined {
  const size = (index: number): number => Math.abs(values[index] ?? NaN);
  let index = clamp(from - firstSample, -1, values.length);
  while (size(index) > threshold) index += direction;
  do index += direction;
  while (index >= 0 && index < values.length && !(size(index) > threshold));
  let tip: number | undefined;
  for (; size(index) > threshold; index += direction)
    if (tip === undefined || size(index) > size(tip)) tip = index;
  return tip === undefined ? undefined : firstSample + tip;
}
