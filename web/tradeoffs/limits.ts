/** What a user requires of a design. */
import type { Design } from '../../hdl/catalogue.ts';
import { ARTIX_7, ECP5, VIRTEX_7 } from '../published/fpgas.ts';
import type { Fpga } from '../published/fpgas.ts';
import { advantage, METRICS } from './metrics.ts';
import type { Metric, MetricId, Source } from './metrics.ts';
import type { Point } from './points.ts';

export const PROTECTIONS = ['any', 'masked', 'threshold'] as const;
export type Protection = (typeof PROTECTIONS)[number];

export const FPGAS: Record<Source, readonly Fpga[]> = {
  published: ARTIX_7,
  virtex7: VIRTEX_7,
  measured: ECP5,
};

/** The worst value allowed: a most where lower is better, and otherwise a least. */
export interface Bound {
  metric: Metric;
  value: number;
}

export interface Limits {
  bounds: Bound[];
  protection: Protection;
  /** The fewest rounds allowed. A cipher with fewer is quicker only because it is weaker. */
  rounds: number;
}

/** The user's own bounds, each tightened to what the part holds. 0 stands for none. */
export function boundsOf(
  source: Source,
  wanted: Record<MetricId, number>,
  fpgaName: string,
): Bound[] {
  const fpga = FPGAS[source].find(({ name }) => name === fpgaName);
  const capacity: Partial<Record<MetricId, number>> = {
    slices: fpga?.slices,
    luts: fpga?.luts,
    ffs: fpga?.flipFlops,
  };
  return METRICS[source].flatMap((metric) => {
    const value = Math.min(wanted[metric.id] || Infinity, capacity[metric.id] ?? Infinity);
    return value === Infinity ? [] : [{ metric, value }];
  });
}

/** The teaching variants are built to leak, so they do not count as a threshold implementation. */
export function isProtected(design: Design, protection: Protection): boolean {
  if (protection === 'any') return true;
  if (design.family !== 'masked') return false;
  return protection === 'masked' || (design.scheme === 'threshold' && !design.variantOf);
}

/** Whether it is the kind of cipher asked for, whatever its figures. */
export function isEligible(design: Design, { protection, rounds }: Limits): boolean {
  return isProtected(design, protection) && design.rounds >= rounds;
}

export function brokenBounds({ figures }: Point, bounds: readonly Bound[]): Bound[] {
  return bounds.filter(({ metric, value }) => advantage(metric, figures[metric.id], value) < 0);
}

export function survives(point: Point, limits: Limits): boolean {
  return isEligible(point.design, limits) && brokenBounds(point, limits.bounds).length === 0;
}

export function isLimited({ bounds, protection }: Limits): boolean {
  return bounds.length > 0 || protection !== 'any';
}
