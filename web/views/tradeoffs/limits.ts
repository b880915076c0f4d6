/** What a user requires of a design. */
import type { Design } from '../../core/design.ts';
import { ARTIX_7, ECP5, VIRTEX_7 } from '../../core/figures/published/fpgas.ts';
import type { Fpga } from '../../core/figures/published/fpgas.ts';
import { rounded } from '../../core/text/numbers.ts';
import { advantage, METRICS, withUnit } from './metrics.ts';
import type { Metric, MetricId, Source } from './metrics.ts';
import type { DesignPoint } from './points.ts';

export const PROTECTIONS = ['any', 'masked', 'threshold'] as const;
export type Protection = (typeof PROTECTIONS)[number];

export const FPGAS: Record<Source, readonly Fpga[]> = {
  published: ARTIX_7,
  virtex7: VIRTEX_7,
  measured: ECP5,
};

/** The worst value allowed: a maximum where lower is better, and otherwise a minimum. */
export interface Bound {
  metric: Metric;
  value: number;
}

export interface Limits {
  bounds: Bound[];
  protection: Protection;
  /** The fewest rounds allowed. A cipher with fewer is quicker only because it is weaker. */
  rounds: number;
  /** Whether `rounds` is above the source's default, and so was set by the user. */
  roundsRaised?: boolean;
}

/** Pfau et al. print figures for ChaCha8 alone. */
export function usualRounds(source: Source): number {
  return source === 'virtex7' ? 8 : 20;
}

/** The user's own bounds, each tightened to what the part holds. 0 stands for none. */
export function boundsOf(
  source: Source,
  wanted: Record<MetricId, number>,
  fpgaNames: readonly string[],
): Bound[] {
  const fpga = FPGAS[source].find(({ name }) => fpgaNames.includes(name));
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
function isProtected(design: Design, protection: Protection): boolean {
  if (protection === 'any') return true;
  if (!design.protection) return false;
  return (
    protection === 'masked' ||
    (design.protection.scheme === 'threshold' && !design.protection.builtToLeak)
  );
}

/** Whether it is the kind of cipher asked for, whatever its figures. */
export function isEligible(design: Design, { protection, rounds }: Limits): boolean {
  return isProtected(design, protection) && design.cipher.rounds >= rounds;
}

export function brokenBounds({ figures }: DesignPoint, bounds: readonly Bound[]): Bound[] {
  return bounds.filter(({ metric, value }) => advantage(metric, figures[metric.id], value) < 0);
}

export function meetsLimits(point: DesignPoint, limits: Limits): boolean {
  return isEligible(point.design, limits) && brokenBounds(point, limits.bounds).length === 0;
}

export function isLimited({ bounds, protection, roundsRaised = false }: Limits): boolean {
  return bounds.length > 0 || protection !== 'any' || roundsRaised;
}

function toDigits(value: number, digits: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: digits });
}

/** Such as “at most 2,000 slices”, with every digit. */
export function boundText({ metric, value }: Bound): string {
  return `${metric.better === 'lower' ? 'at most' : 'at least'} ${withUnit(metric, toDigits(value, 12))}`;
}

export function requirements({ bounds, protection, rounds, roundsRaised }: Limits): string[] {
  return [
    ...bounds.map(boundText),
    ...(protection === 'any' ? [] : [`${protection} designs only`]),
    ...(roundsRaised ? [`at least ${rounds} rounds`] : []),
  ];
}

/**
 * Rounded, but never across its limit: 2,815.8 Mb/s must not be shown as the 2,816 that it misses.
 */
export function figureText({ figures }: DesignPoint, metric: Metric, { bounds }: Limits): string {
  const value = figures[metric.id];
  const limit = bounds.find((bound) => bound.metric.id === metric.id)?.value;
  const meets = (figure: number): boolean => !limit || advantage(metric, figure, limit) >= 0;
  let text = rounded(value);
  for (
    let digits = 4;
    digits < 18 && meets(Number(text.replaceAll(',', ''))) !== meets(value);
    digits++
  )
    text = toDigits(value, Math.max(digits, Math.ceil(Math.log10(value))));
  return withUnit(metric, text);
}

/** Everything that rules a design out, with its own figures. Empty if it meets the limits. */
export function violations(point: DesignPoint, limits: Limits): string[] {
  const { design } = point;
  const lack =
    limits.protection === 'masked' || !design.protection
      ? 'not masked'
      : 'not a correct threshold design';
  return [
    ...brokenBounds(point, limits.bounds).map(({ metric }) => figureText(point, metric, limits)),
    ...(isProtected(design, limits.protection) ? [] : [lack]),
    ...(design.cipher.rounds < limits.rounds
      ? [
          design.cipher.rounds > 0
            ? `only ${design.cipher.rounds} rounds`
            : 'not known to be ChaCha',
        ]
      : []),
  ];
}

/** A sentence for a design that does not survive. */
export function whyOutside(point: DesignPoint, limits: Limits): string | undefined {
  const reasons = violations(point, limits);
  if (reasons.length === 0) return undefined;
  return `${isLimited(limits) ? 'Outside the limits' : 'Not ranked'}: ${reasons.join('; ')}.`;
}
