/** A t-test read phase by phase. */
import { range } from '../range.ts';
import type { Order } from '../statistics/result.ts';
import type { Assessment } from './experiment.ts';
import { positionsOf } from './positions.ts';
import type { Timeline } from './timeline.ts';

export interface PhaseFinding {
  /** Its name. */
  phase: string;
  title: string;
  /** The largest |t| in it, over all messages. */
  peak: number;
  /** Those of the test's leaking cycles, or a probe's samples, that lie in it. */
  leaking: number[];
}

export function findingsOf(
  timeline: Timeline,
  { description, result }: Assessment,
  order: Order,
): PhaseFinding[] {
  const { t, leakingSamples } = result.orders[order - 1] ?? {};
  const leaking = new Set(leakingSamples);
  const size = (position: number): number => Math.abs(t?.[position - result.firstSample] ?? 0) || 0;
  return timeline.order.map(({ name: phase, title }) => {
    const positions = timeline.phases
      .filter((span) => span.phase === phase)
      .map((span) => positionsOf(description, span))
      .flatMap(({ start, end }) => range(end - start).map((offset) => start + offset));
    return {
      phase,
      title,
      peak: positions.reduce((most, position) => Math.max(most, size(position)), 0),
      leaking: positions.filter((position) => leaking.has(position)),
    };
  });
}
