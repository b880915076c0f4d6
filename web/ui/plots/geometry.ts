/** From a lane's numbers to what is drawn. */
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { Range } from '../../core/trace-files/container.ts';
import { decimate } from './decimate.ts';
import type { Decimated, Point } from './decimate.ts';
import type { Curve, Lane } from './lanes.ts';
import type { Scale } from './viewport.ts';

export interface ThinnedLane {
  lane: Lane;
  curves: (Decimated & { tone: Curve['tone'] })[];
  domain: [low: number, high: number];
}

const HEADROOM = 1.12;
/** Sets an infinite t, at the edge, well apart from the largest finite one. */
const HEADROOM_FOR_INFINITY = 1.6;

export function thinned(lane: Lane, view: Range, columns: number): ThinnedLane {
  const curves = lane.curves.map((curve) => ({
    ...decimate(curve, view, columns),
    tone: curve.tone,
  }));
  let [low, high] = [Infinity, -Infinity];
  let headroom = HEADROOM;
  for (const { value } of curves.flatMap(({ points }) => points)) {
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    else if (!Number.isNaN(value)) headroom = HEADROOM_FOR_INFINITY;
  }

  if (lane.test) {
    const least = 1.25 * Math.max(lane.test.threshold, lane.test.corrected);
    const reach = headroom * Math.max(least, lane.reach ?? 0, -low, high);
    return { lane, curves, domain: [-reach, reach] };
  }
  if (lane.limit) {
    const reach = headroom * Math.max(1.25 * lane.limit.value, -low, high);
    return { lane, curves, domain: [lane.limit.isTwoSided ? -reach : 0, reach] };
  }
  if (low > high) return { lane, curves, domain: [0, 1] };
  const margin = (high - low) * 0.06 || Math.abs(high) * 0.1 || 1;
  return { lane, curves, domain: [low - margin, high + margin] };
}

/** Clamped, so that an infinite value reaches the edge. */
export function valueScale(domain: ThinnedLane['domain'], top: number, bottom: number): Scale {
  return scaleLinear(domain, [bottom, top]).clamp(true);
}

export function pathOf(points: Point[], x: Scale, y: Scale): string {
  const path = line<Point>(
    ({ sample }) => x(sample),
    ({ value }) => y(value),
  )
    .defined(({ value }) => !Number.isNaN(value))
    .digits(1);
  return path(points) ?? '';
}

/** The points beyond ±`limit` with their neighbours. The line is broken elsewhere. */
export function partsBeyond(points: Point[], limit: number): Point[] {
  const isBeyond = (index: number): boolean => Math.abs(points[index]?.value ?? NaN) > limit;
  return points.map((point, index) =>
    isBeyond(index - 1) || isBeyond(index) || isBeyond(index + 1)
      ? point
      : { ...point, value: NaN },
  );
}

/** Each value across its sample's whole width. `base` closes the outline at that value. */
export function stepsOf(points: Point[], x: Scale, y: Scale, base?: number): string {
  const corners = points.flatMap(({ sample, value }) => [
    { sample: sample - 0.5, value },
    { sample: sample + 0.5, value },
  ]);
  const [first, last] = [corners[0], corners.at(-1)];
  if (base === undefined || !first || !last) return pathOf(corners, x, y);
  const filled = corners.map(({ sample, value }) => ({
    sample,
    value: Number.isNaN(value) ? base : value,
  }));
  return pathOf([{ ...first, value: base }, ...filled, { ...last, value: base }], x, y);
}
