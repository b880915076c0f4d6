/** Each of the paper's factors, the figure of ours that is held against it, and whether they agree. */
import { mean } from 'd3-array';
import { REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { CLOCK, COSTS, publishedFactor } from '../costs.ts';
import type { Cost, CostId } from '../costs.ts';
import { factorIn, MEASURES } from '../measures.ts';
import type { Measure } from '../measures.ts';

export type ComparisonId = CostId | 'clock';

export interface Comparison extends Cost<ComparisonId> {
  ours: Measure;
  /** Further figures of ours, which are shown on request. */
  others: Measure[];
}

const { lut6s, core, ports, generator, lut4s, mhz, mbps, mbpsPerLut6, mbpsPerLut4 } = MEASURES;

/** The 7-series has a Spartan-6's six-input LUTs, but only the ECP5 is placed and so has a clock. */
export const COMPARED: Record<ComparisonId, Comparison> = {
  area: { ...COSTS.area, ours: lut6s, others: [core, ports, generator, lut4s] },
  clock: { ...CLOCK, ours: mhz, others: [] },
  throughput: { ...COSTS.throughput, ours: mbps, others: [] },
  efficiency: { ...COSTS.efficiency, ours: mbpsPerLut6, others: [mbpsPerLut4] },
  power: { ...COSTS.power, ours: MEASURES.gatesPerCycle, others: [MEASURES.registersPerCycle] },
  energy: { ...COSTS.energy, ours: MEASURES.gatesPerBit, others: [MEASURES.registersPerBit] },
};
export const COMPARISONS = Object.values(COMPARED);

/** Two factors agree if the larger is at most this many times the smaller. */
export const TOLERANCE = 1.25;
export const RULE = `Two factors agree if the larger is at most ${TOLERANCE} times the smaller.`;

/** Of our factor, against the paper's. */
export type Verdict = 'agrees' | 'lower' | 'higher';

export interface Factors {
  published: number;
  ours: number;
  verdict: Verdict;
}

export function compare(published: number, ours: number): Factors {
  const agrees = Math.max(published, ours) <= TOLERANCE * Math.min(published, ours);
  return { published, ours, verdict: agrees ? 'agrees' : ours < published ? 'lower' : 'higher' };
}

/** Undefined until both of its designs have been measured. */
export function factorsOf(rebuilt: Rebuilt, comparison: Comparison): Factors | undefined {
  const ours = factorIn(rebuilt, comparison.ours);
  return ours ? compare(publishedFactor(rebuilt.published, comparison), ours) : undefined;
}

export interface Average extends Factors {
  /** How many ciphers have been measured, and for how many of them the factors agree. */
  count: number;
  agreeing: number;
}

/** Over the ciphers that have been measured, on both sides. */
export function averageOf(comparison: Comparison): Average | undefined {
  const all = REBUILT.flatMap((rebuilt) => factorsOf(rebuilt, comparison) ?? []);
  const [published, ours] = (['published', 'ours'] as const).map((side) =>
    mean(all.map((factors) => factors[side])),
  );
  if (!published || !ours) return undefined;
  const agreeing = all.filter(({ verdict }) => verdict === 'agrees').length;
  return { ...compare(published, ours), count: all.length, agreeing };
}

/** For one of the paper's blocks, in a long message. */
export function cyclesPerBlock({
  published,
  masked,
}: Pick<Rebuilt, 'published' | 'masked'>): number {
  return (masked.figures.cyclesPerByte * published.blockBits) / 8;
}

export function randomBits({ masked }: Pick<Rebuilt, 'masked'>): number {
  return masked.protection?.randomBitsPerCycle ?? 0;
}
