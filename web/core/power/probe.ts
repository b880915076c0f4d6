/** The settings of the simulated probe, which turns each cycle's count into several samples. */
import type { Probe } from '../../../build/power/power.js';
import { formatNumber } from '../text/numbers.ts';

export interface ProbeSettings {
  samplesPerCycle: number;
  /** In MHz. It sets the sample rate, and the scale of the bandwidth. */
  clock: number;
  /** In MHz. Null follows the clock. */
  bandwidth: number | null;
  /** In transitions, at every edge. */
  clockPulse: number;
  /** The most samples by which the trigger is early or late. */
  jitter: number;
  /** The standard deviation of a cycle's length, in percent. */
  wander: number;
  /** The most by which a trace's level is off, in transitions. */
  drift: number;
  bits: number;
}

export type ProbeSetting = keyof ProbeSettings;

export const DEFAULT_PROBE: ProbeSettings = {
  samplesPerCycle: 12,
  clock: 10,
  bandwidth: null,
  clockPulse: 60,
  jitter: 0,
  wander: 0,
  drift: 0,
  bits: 16,
};

export const PROBE_SETTINGS = Object.keys(DEFAULT_PROBE) as ProbeSetting[];

interface Limits {
  least: number;
  most: number;
  isWhole?: true;
  /** It may be typed after the number. */
  unit?: string;
}

const LIMITS: Record<ProbeSetting, Limits> = {
  samplesPerCycle: { least: 2, most: 64, isWhole: true },
  clock: { least: 0.01, most: 10_000, unit: 'MHz' },
  bandwidth: { least: 0.01, most: 100_000, unit: 'MHz' },
  clockPulse: { least: 0, most: 10_000 },
  jitter: { least: 0, most: 1000, isWhole: true },
  wander: { least: 0, most: 10, unit: '%' },
  drift: { least: 0, most: 10_000 },
  bits: { least: 4, most: 16, isWhole: true },
};

export function parseProbeSetting(name: ProbeSetting, text: string): number | undefined {
  const { least, most, isWhole, unit = '' } = LIMITS[name];
  const [, digits] =
    new RegExp(`^\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*(?:${unit})?\\s*$`, 'i').exec(text) ?? [];
  const value = Number(digits);
  const fits = value >= least && value <= most && (!isWhole || Number.isInteger(value));
  return fits ? value : undefined;
}

/** Such as “a whole number from 2 to 64”. */
export function probeNeed(name: ProbeSetting): string {
  const { least, most, isWhole, unit } = LIMITS[name];
  const range = `a ${isWhole ? 'whole ' : ''}number from ${least} to ${formatNumber(most)}`;
  return unit ? `${range}, in ${unit === '%' ? 'percent' : unit}` : range;
}

/** In hertz. */
export function sampleRateOf({ samplesPerCycle, clock }: ProbeSettings): number {
  return samplesPerCycle * Math.round(clock * 1e6);
}

export function probeRequest({ clock, bandwidth, wander, ...rest }: ProbeSettings): Probe {
  return { ...rest, bandwidth: (bandwidth ?? clock) / clock, wander: wander / 100 };
}
