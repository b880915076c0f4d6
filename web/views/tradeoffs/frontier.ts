import { advantage } from './metrics.ts';
import type { Metric } from './metrics.ts';
import type { DesignPoint } from './points.ts';

/** Best in `first` first; `second` breaks a tie. */
export function ranked<P extends Pick<DesignPoint, 'figures'>>(
  points: readonly P[],
  first: Metric,
  second: Metric,
): P[] {
  const lead = (metric: Metric, a: P, b: P): number =>
    advantage(metric, b.figures[metric.id], a.figures[metric.id]);
  return [...points].sort((a, b) => lead(first, a, b) || lead(second, a, b));
}

/** The Pareto frontier: the points that no other dominates in both metrics. Best in `x` first. */
export function frontier<P extends Pick<DesignPoint, 'figures'>>(
  points: readonly P[],
  x: Metric,
  y: Metric,
): P[] {
  const kept: P[] = [];
  for (const point of ranked(points, x, y)) {
    const last = kept.at(-1)?.figures;
    const gain = last ? advantage(y, point.figures[y.id], last[y.id]) : 1;
    if (gain > 0 || (gain === 0 && point.figures[x.id] === last?.[x.id])) kept.push(point);
  }
  return kept;
}
