/** What the runner is asked, and what it answers. All of it is plain data. */
import type { StatisticOf, StatisticSpec } from '../statistics/index.ts';
import type { DetailsOf, SourceSpec } from './sources/index.ts';

export interface RunRequest {
  source: SourceSpec;
  statistic: StatisticSpec;
}

/** The statistic's report, beside the source's details. */
export type Answer<Request extends RunRequest> = DetailsOf<Request['source']> & {
  result: ReturnType<StatisticOf<Request['statistic']>['report']>;
};

export interface Progress<SoFar = object> {
  tracesDone: number;
  traceCount: number;
  /** If the counts are of several runs together: which run this is, in words. */
  stage?: string;
  /** The answer so far. It comes a few times a second at most. */
  soFar?: SoFar;
}

export interface Pacing {
  /** Slows a quick run to about this long, so that it can be watched. */
  leastMs?: number;
  /** The least time between reports of progress. Each repaints the page, on cores that the run needs. */
  intervalMs?: number;
  /** After a preview, the next waits this many times as long as that one took to make. */
  restPerWork?: number;
}

/** A run's place among those that share a pool at once. */
export interface Turn {
  index: number;
  count: number;
}
