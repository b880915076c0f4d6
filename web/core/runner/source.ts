/** What the runner needs of a source of traces. */
import type { Notes, Traces } from '../statistics/statistic.ts';
import type { SampleWindow } from '../statistics/window.ts';
import type { Range } from '../trace-files/container.ts';

/** The traces that one job takes at a time. */
export interface Segment extends Range {
  /** Whether a growth curve has a point at its end. */
  checkpoint: boolean;
}

/** What it costs to share a source among jobs. */
export interface JobCost {
  /** How many jobs would each have more work than it takes to start one, in a plain t-test. */
  worthwhile: number;
  /** How many can read at once, if there is a limit. */
  most?: number;
  /** The memory of a job before it reads anything, and what reading adds. */
  baseBytes: number;
  bufferBytes: number;
  /** The memory that all jobs together may take. */
  budgetBytes: number;
}

/** What the leader of a run must know about its source. It is plain data. */
export interface Outline<Details = object> {
  traces: Range;
  window: SampleWindow;
  /** They cover `traces` in order. They depend on the source alone, and not on the number of jobs. */
  segments: Segment[];
  cost: JobCost;
  notes?: Notes;
  /** Its fields go beside each result. */
  details: Details;
}

/** Each job opens its own, from the same plain data. Only the first is asked for the outline. */
export interface TraceSource<Details = object> extends Traces {
  outline(): Outline<Details> | Promise<Outline<Details>>;
  /** Fails if the traces have changed since they were chosen. */
  close(): void | Promise<void>;
}
