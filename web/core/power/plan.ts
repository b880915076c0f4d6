/** How a campaign is cut into segments, and how many jobs it is worth. */
import type { Segment } from '../statistics/selection.ts';
import type { Description } from './recorder.ts';

/** A sample's noise and statistics take about as long as this many operations on a whole batch. */
const OPERATIONS_PER_SAMPLE = 500;
/** In operations: about a tenth of a second, and about what it takes to start a job. */
const SEGMENT_WORK = 2e7;
const WORK_WORTH_A_JOB = 5e7;
const FIRST_CHECKPOINT = 16;
const CHECKPOINT_GROWTH = 1.2;
export const MOST_JOBS = 8;
const MEMORY_BUDGET = 1.5e9;

function batchWork({ operations, sampleCount }: Description): number {
  return operations + OPERATIONS_PER_SAMPLE * sampleCount;
}

/** They depend on the recording alone, so that the sums round alike with any number of jobs. */
export function segmentsOf(count: number, description: Description, batchSize: number): Segment[] {
  const longest = batchSize * Math.ceil(SEGMENT_WORK / batchWork(description));
  const segments = [];
  for (let start = 0, goal = FIRST_CHECKPOINT; start < count;) {
    const end = Math.min(count, goal, start + longest);
    segments.push({ start, end, checkpoint: end === goal || end === count });
    if (end === goal) {
      const wholeBatches = batchSize * Math.ceil((goal * CHECKPOINT_GROWTH) / batchSize);
      goal = Math.min(2 * goal, wholeBatches);
    }
    start = end;
  }
  return segments;
}

/** `campaigns` run at once, and share the memory. */
export function jobCount(
  count: number,
  description: Description,
  batchSize: number,
  cores: number,
  campaigns = 1,
): number {
  const worthwhile = Math.ceil((batchWork(description) * count) / batchSize / WORK_WORTH_A_JOB);
  // Each job makes its own program, whose list is moved as it grows, and holds a batch of traces.
  const jobBytes = 40e6 + 48 * description.operations + 3 * batchSize * description.sampleCount;
  return Math.max(
    1,
    Math.min(cores, MOST_JOBS, worthwhile, Math.floor(MEMORY_BUDGET / campaigns / jobBytes)),
  );
}
