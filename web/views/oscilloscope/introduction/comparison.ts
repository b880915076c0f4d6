import type { TvlaResult } from '../../../core/statistics/result.ts';

export interface ClassFigures {
  traces: number;
  mean: number;
  /** The standard deviation. */
  spread: number;
  /** Of the mean. */
  standardError: number;
}

/** The parts of one sample's t, which itself is the engine's. */
export interface Comparison {
  classes: [fixed: ClassFigures, random: ClassFigures];
  gap: number;
  standardError: number;
  t: number;
}

/** The gap is that of the means as they are written, with `decimals`, so that they add up on screen. */
export function comparisonAt(result: TvlaResult, sample: number, decimals: number): Comparison {
  const figuresOf = (side: 0 | 1): ClassFigures => {
    const traces = result.classCounts[side];
    const spread = Math.sqrt(result.variance[side][sample] ?? NaN);
    const mean = Number(result.mean[side][sample]?.toFixed(decimals));
    return { traces, mean, spread, standardError: spread / Math.sqrt(traces) };
  };
  const [fixed, random] = [figuresOf(0), figuresOf(1)];
  return {
    classes: [fixed, random],
    gap: fixed.mean - random.mean,
    standardError: Math.hypot(fixed.standardError, random.standardError),
    t: result.orders[0]?.t[sample] ?? NaN,
  };
}
