/** What a leakage assessment is asked, and what it answers. Samples and traces count from 0. */
import type { Range } from '../trace-files/container.ts';

export type Order = 1 | 2 | 3;

/** Which part of a capture is read. */
export interface Selection {
  samples?: Range;
  traces?: Range;
  /** Shifts each trace, by `maxShift` at most, to match this window of the reference trace. */
  align?: { window: Range; maxShift: number; referenceTrace: number };
  /** Preprocessing, in order, as `steps.ts` reads it. It applies to the samples after alignment. */
  steps?: string[];
  /** In hertz. Without it, the capture's own is used. */
  sampleRate?: number;
}

/** What a chain of steps made of the files' samples. */
export interface Preprocessed {
  steps: string[];
  /** The samples of the files that the first step received. */
  samples: Range;
  /** Tested sample n lies at `origin + n * spacing` in the files. */
  origin: number;
  spacing: number;
}

/** The tests that run beside the t-test of single samples. */
export interface FurtherSettings {
  /** `otherPairs` were tried in the same search, and raise the threshold too. */
  pairs?: { maxLag?: number; otherPairs?: number };
  chi2?: boolean;
}

export interface Settings extends Selection, FurtherSettings {
  /** The highest order; all those below it are computed too. */
  order: Order;
  /** Tests pairs after each of several chains of steps, and keeps the strongest result. */
  search?: boolean;
}

export type Outcome = 'detected' | 'inconclusive' | 'notDetected' | 'undefined';

export interface OrderSummary {
  order: Order;
  /** The largest |t|, with its sign, unless t is nowhere defined. */
  peak: { sample: number; t: number; p?: number } | undefined;
  /** How many samples are beyond each threshold. */
  crossings: number;
  correctedCrossings: number;
  /** The samples beyond the threshold in both halves, with the same sign. */
  confirmed: Uint32Array | Int32Array;
  outcome: Outcome;
  /**
   * “Leakage detected at …”, “The first-order test is inconclusive …” or “No first-order leakage
   * detected with N traces”, and then any reason or caveat.
   */
  verdict: string;
}

/** Every curve has one value for each sample of the window. NaN means undefined. */
export interface OrderResult extends OrderSummary {
  /** Fixed minus random. Infinite where the classes are different constants. */
  t: Float64Array;
  degreesOfFreedom: Float64Array;
  /** Two-sided. */
  p: Float64Array;
  /** The same test on two independent halves of the traces. */
  halves: [Float64Array, Float64Array];
  /** The samples beyond the corrected threshold, if the test was asked to list them. */
  leakingSamples?: Uint32Array | Int32Array;
}

export interface PairPeak {
  first: number;
  second: number;
  t: number;
}

interface FurtherResult {
  outcome: Outcome;
  verdict: string;
  /** Corrected for the number of tests. */
  threshold: number;
  /** How many tests are beyond it, and how many could not be made. */
  crossings: number;
  untested: number;
}

export interface PairsResult extends FurtherResult {
  /** The largest |t|, with its sign. */
  peak: PairPeak | undefined;
  maxLag: number;
  count: number;
  /** In the order that `pairs.ts` gives. It is empty if the result was saved without it. */
  t: Float32Array;
}

export interface Chi2Result extends FurtherResult {
  /** The smallest p. The threshold is one of log₁₀ p too. */
  peak: { sample: number; chi2: number; degreesOfFreedom: number; log10p: number } | undefined;
  /** It is empty if the result was saved without its curves. */
  log10p: Float64Array;
}

export interface FurtherResults {
  pairs?: PairsResult;
  chi2?: Chi2Result;
}

/** One test of pairs in a search. */
export interface Trial extends Pick<PairsResult, 'outcome' | 'peak' | 'maxLag' | 'count'> {
  /** How many neighbours were averaged. It is 0 for the traces as the user gave them. */
  width: number;
  steps: string[];
  /** The largest lag in samples of the files, unless every pair was tested. */
  reach?: number;
}

/** What was really tested. Merged partial results may not know the optional parts. */
export interface Tested {
  /** As they are numbered after any steps. */
  samples: Range;
  preprocessed?: Preprocessed;
  samplesPerTrace?: number;
  /** How many samples were asked for, but lie at an end that alignment leaves without values. */
  cutByAlignment: number;
  /** For each order, how many of `samples` have no t. */
  untestable: number[];
  traceCount: number;
  /** The traces that were chosen. A run that has not ended has read only the first `traceCount`. */
  traces?: Range;
  tracesInCapture?: number;
}

/** A result without the t-test's curves. */
export interface TvlaSummary extends FurtherResults {
  classCounts: [fixed: number, random: number];
  /** The sample of the trace that index 0 of each array stands for. */
  firstSample: number;
  sampleCount: number;
  /** 4.5, and the threshold corrected for the number of samples. */
  threshold: number;
  correctedThreshold: number;
  orders: OrderSummary[];
  /** What the verdicts cover, in whole sentences. */
  scope: string;
  tested: Tested;
  /** The largest |t| at each order, as traces are added. */
  growth: { traces: number; maxT: number[] }[];
  warnings: string[];
  /** Set if some sample has the highest or lowest value of its integer type. */
  reachesTypeLimit?: true;
  /** If this is the strongest of several trials: all of them, and which it is. */
  search?: { trials: Trial[]; chosen: number };
}

/** Of every test that the result holds. */
export function outcomesOf({ orders, pairs, chi2 }: TvlaSummary): Outcome[] {
  return [...orders, pairs, chi2].flatMap((test) => test?.outcome ?? []);
}

export interface TvlaResult extends TvlaSummary {
  orders: OrderResult[];
  mean: [Float64Array, Float64Array];
  variance: [Float64Array, Float64Array];
  snr: Float64Array;
}

/** Both classes' values at one sample, in the same bins. */
export interface Histograms {
  sample: number;
  /** One more than there are bins. */
  edges: Float64Array;
  counts: [Uint32Array, Uint32Array];
}
