/** A t-test of simulated traces, which go straight into the statistics that uploaded files use. */
import { Histogram } from '../../../build/statistics/statistics.js';
import { Accumulator, finishHistogram, windowOf } from '../statistics/tTest.ts';
import { feed } from '../statistics/feeder.ts';
import type { Segment } from '../statistics/selection.ts';
import { shareInOrder } from '../runner/schedule.ts';
import type { Histograms, Order, TvlaResult } from '../statistics/result.ts';
import { planOf } from './job.ts';
import type { Job, Opened } from './job.ts';
import { jobCount, segmentsOf } from './plan.ts';
import type { Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';

export interface Experiment {
  setup: Setup;
  count: number;
  /** The highest order; all those below it are computed too. */
  order: Order;
}

export interface Assessment extends Pick<Opened, 'description' | 'examples'> {
  result: TvlaResult;
}

export interface AssessOptions {
  cores: number;
  /** Exactly this many, whatever the work is worth. */
  jobs?: number;
  /** How many run at once, this one among them. */
  campaigns?: number;
  startJob: () => Job;
  onSegment?: (tracesDone: number, soFar: () => Assessment) => void;
}

export async function assess(
  { setup, count, order }: Experiment,
  options: AssessOptions,
): Promise<Assessment> {
  const first = options.startJob();
  const others: Job[] = [];
  let sums: Accumulator | undefined;
  try {
    const { description, batchSize, examples } = await first.open(setup, count);
    const total = (sums = new Accumulator(planOf(description, order)));
    const jobs =
      options.jobs ?? jobCount(count, description, batchSize, options.cores, options.campaigns);
    while (others.length < jobs - 1) others.push(options.startJob());

    const workOf = (job: Job) => (traces: Segment) => job.sums({ order, traces, count });
    const workers = [
      Promise.resolve(workOf(first)),
      ...others.map((job) => job.open(setup, 0).then(() => workOf(job))),
    ];
    const segments = description.sampleCount > 0 ? segmentsOf(count, description, batchSize) : [];
    await shareInOrder(segments, workers, (segment, pieces) => {
      pieces.forEach((piece, index) => total.mergePiece(index, piece));
      if (segment.checkpoint) total.checkpoint();
      options.onSegment?.(segment.end, () => ({
        description,
        examples,
        result: total.result(false),
      }));
    });
    return { description, examples, result: total.result() };
  } finally {
    sums?.free();
    for (const job of [first, ...others]) job.stop();
  }
}

/** Both classes' values at a recording's first sample. */
export async function histogramsOf(recorder: Recorder, count: number): Promise<Histograms> {
  const histogram = new Histogram(windowOf(planOf(recorder.description, 1)));
  await feed(recorder.blocks({ start: 0, end: count }), (input, layout, start) =>
    histogram.update(input, layout, recorder.labels({ start, end: start + layout.rows })),
  );
  return finishHistogram(histogram, 0);
}
