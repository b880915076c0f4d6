/** A t-test read phase by phase. */
import { range } from '../range.ts';
import type { Order } from '../statistics/result.ts';
import type { Assessment } from './experiment.ts';
import { positionsOf } from './positions.ts';
import { PHASE_TITLES } from './timeline.ts';
import type { Phase, Timeline } from './timeline.ts';

export interface PhaseFinding {
  phase: Phase;
  /** The largest |t| in it, over all messages. */
  peak: number;
  /** Those of the test's leaking cycles, or a probe's samples, that lie in it. */
  leaking: number[];
}

export function findingsOf(
  { phases }: Timeline,
  { description, result }: Assessment,
  order: Order,
): PhaseFinding[] {
  const { t, leakingSamples } = result.orders[order - 1] ?? {};
  const leaking = new Set(leakingSamples);
  const size = (position: number): number => Math.abs(t?.[position - result.firstSample] ?? 0) || 0;
  return (Object.keys(PHASE_TITLES) as Phase[]).map((phase) => {
    const positions = phases
      .filter((span) => span.phase === phase)
      .map((span) => positionsOf(description, span))
      .flatMap(({ start, end }) => range(end - start).map((offset) => start + offset));
    return {
      phase,
      peak: positions.reduce((most, position) => Math.max(most, size(position)), 0),
      leaking: positions.filter((position) => leaking.has(position)),
    };
  });
}
