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

export interface Settings extends Selection {
  /** The highest order; all those below it are computed too. */
  order: Order;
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

/** A result without its curves. */
export interface TvlaSummary {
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
