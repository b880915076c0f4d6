/** What the runner needs of a statistic, and what a statistic is given. */
import type { ColumnReader, TraceReader } from '../trace-files/capture.ts';
import type { Block, Range } from '../trace-files/container.ts';
import type { Tested } from './result.ts';
import type { SampleWindow } from './window.ts';

/** Traces as a statistic reads them, whether they come from files or from a simulation. */
export interface Traces {
  /** A byte for each trace, `2 * half + class`. Class 0 is fixed and class 1 is random. */
  groups(traces: Range): Uint8Array;
  /** A fixed number of bytes for each trace, such as its plaintext, if the source was given them. */
  inputs?(traces: Range): Promise<Uint8Array>;
  /** Consecutive blocks with a row for each trace. Nothing else may be asked for until the last. */
  read(traces: Range, samples: Range): AsyncIterable<Block> | Iterable<Block>;
  readDeferred?: TraceReader['readDeferred'];
  columns?: ColumnReader;
}

/** Where the tested traces and samples lie in the whole capture. */
export interface Origin extends Partial<
  Pick<Tested, 'samplesPerTrace' | 'cutByAlignment' | 'traces' | 'tracesInCapture'>
> {
  /** Follows “in”, such as “3,000 traces from 2 partial results”. */
  tracesDescription?: string;
}

/** What a report must say about the traces, and their values do not show. */
export interface Notes {
  warnings?: string[];
  /** Faults that could hide a leak. With any, finding none is inconclusive. */
  doubts?: string[];
  origin?: Origin;
}

/** Consecutive traces, given sample by sample. */
export interface Columns {
  traces: Range;
  groups: Uint8Array;
  /** The growth curve has a point after each of these numbers of the traces. */
  checkpoints: number[];
  /** Each has the next samples of all the traces. */
  blocks: AsyncIterable<Block>;
}

/** An accumulator, whose size does not depend on the number of traces. */
export interface Statistic<Report> {
  update(source: Traces, traces: Range): Promise<void>;
  /** Present if it can take a few samples of all the traces at a time. */
  updateByColumns?: (columns: Columns) => Promise<void>;
  /** Its state, in pieces of a few megabytes at most. */
  pieces(): Iterable<Uint8Array>;
  /** Adds one of the `pieces` of another accumulator that has the same options and window. */
  merge(piece: Uint8Array, index: number): void;
  /** Called at trace counts that do not depend on the number of jobs, to record a growth curve. */
  checkpoint?(): void;
  /** If the traces must be read again, gives what is added to the options for that pass. */
  nextPass?(): object | undefined;
  /** Plain data. Its arrays are transferred to another thread, so they must be copies. */
  report(): Report;
  /** A report during the run, unless there is nothing to show yet. */
  preview?(): Report | undefined;
  free(): void;
}

export interface MemoryUse {
  stateBytes: number;
  reportBytes: number;
  /** How many times as long a value takes as in a t-test. More jobs are then worth starting. */
  work?: number;
  /** A state that is slow to merge needs segments of at least this many traces. */
  fewestTraces?: number;
  /** One whose checkpoints are slow has its own segments, each this many times the traces before it. */
  checkpointGrowth?: number;
}

/** `Options` is plain data, which is sent to each job. */
export interface StatisticClass<Options> {
  new (options: Options, window: SampleWindow, notes?: Notes): Statistic<unknown>;
  memoryUse(options: Options, window: SampleWindow): MemoryUse;
}
