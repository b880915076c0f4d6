/** A t-test read phase by phase. */
import { range } from '../range.ts';
import type { Order } from '../statistics/result.ts';
import type { Assessment } from './experiment.ts';
import { PHASE_TITLES } from './timeline.ts';
import type { Phase, Timeline } from './timeline.ts';

export interface PhaseFinding {
  phase: Phase;
  /** The largest |t| in it, over all messages. */
  peak: number;
  /** Those of the test's leaking cycles that lie in it. */
  leaking: number[];
}

export function findingsOf(
  { phases }: Timeline,
  { result }: Assessment,
  order: Order,
): PhaseFinding[] {
  const { t, leakingSamples } = result.orders[order - 1] ?? {};
  const leaking = new Set(leakingSamples);
  const size = (cycle: number): number => Math.abs(t?.[cycle - result.firstSample] ?? 0) || 0;
  return (Object.keys(PHASE_TITLES) as Phase[]).map((phase) => {
    const cycles = phases
      .filter((span) => span.phase === phase)
      .flatMap(({ start, end }) => range(end - start).map((offset) => start + offset));
    return {
      phase,
      peak: Math.max(0, ...cycles.map(size)),
      leaking: cycles.filter((cycle) => leaking.has(cycle)),
    };
  });
}
