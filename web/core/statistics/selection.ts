/** From a user's settings to the samples that are read and the traces that each job takes. */
import { TraceError } from '../trace-files/bytes.ts';
import type { Capture } from '../trace-files/capture.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { formatNumber } from '../text/numbers.ts';
import type { Order, Settings } from './result.ts';

/** What an accumulator must know. It can be sent to a worker. */
export interface Plan {
  order: Order;
  /** The samples that are tested. */
  tested: Range;
  /** Those, and whatever alignment needs around them. */
  read: Range;
  align?: { window: Range; maxShift: number; reference: Float64Array };
}

/** Beyond this, the sums and the curves of order 3 pass about 3 GB. */
export const MAX_SAMPLES = 8_000_000;
const MAX_ALIGNMENT_PRODUCTS = 1e9;

function within(range: Range | undefined, total: number, name: string, noun: string): Range {
  const { start, end } = range ?? { start: 0, end: total };
  const stated = `The ${name} is ${start}:${end}`;
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || start >= end)
    throw new TraceError(`${stated}. It needs two whole numbers, the second above the first.`);
  if (end > total)
    throw new TraceError(`${stated}, but there are only ${formatNumber(total)} ${noun}.`);
  return { start, end };
}

/** The traces to test, which must hold at least two of each class. */
export function chosenTraces(capture: Capture, settings: Settings): Range {
  const traces = within(settings.traces, capture.traceCount, 'trace range', 'traces');
  const classes = capture.classes.subarray(traces.start, traces.end);
  const random = classes.reduce((total, value) => total + value, 0);
  const fixed = classes.length - random;
  if (Math.min(fixed, random) < 2) {
    const subject = settings.traces ? `trace range ${traces.start}:${traces.end}` : 'capture';
    throw new TraceError(
      `The ${subject} has ${formatNumber(fixed)} fixed and ${formatNumber(random)} random traces. A t-test needs at least 2 of each.`,
    );
  }
  return traces;
}

/** A shifted trace has no values at one end, so alignment leaves `maxShift` untested at each. */
export function chosenSamples(capture: Capture, settings: Settings): Pick<Plan, 'tested' | 'read'> {
  const total = capture.sampleCount;
  const asked = within(settings.samples, total, 'sample window', 'samples in a trace');
  if (lengthOf(asked) > MAX_SAMPLES) {
    throw new TraceError(
      `${formatNumber(lengthOf(asked))} samples are over the limit of ${formatNumber(MAX_SAMPLES)} for one test. Choose a sample window.`,
    );
  }
  if (!settings.align) return { tested: asked, read: asked };

  const { maxShift, referenceTrace } = settings.align;
  const window = within(settings.align.window, total, 'alignment window', 'samples in a trace');
  if (!Number.isInteger(maxShift) || maxShift < 0)
    throw new TraceError(`The largest shift is ${maxShift}. It needs a whole number, 0 or more.`);
  if (capture.classes[referenceTrace] === undefined) {
    throw new TraceError(
      `The reference trace is ${referenceTrace}, but the traces are 0 to ${capture.traceCount - 1}.`,
    );
  }
  if (lengthOf(window) * (2 * maxShift + 1) > MAX_ALIGNMENT_PRODUCTS) {
    throw new TraceError(
      `An alignment window of ${formatNumber(lengthOf(window))} samples at ${formatNumber(2 * maxShift + 1)} shifts is over the limit of ${formatNumber(MAX_ALIGNMENT_PRODUCTS)} products a trace. Narrow either.`,
    );
  }
  const tested = {
    start: Math.max(asked.start, maxShift),
    end: Math.min(asked.end, total - maxShift),
  };
  if (tested.start >= tested.end) {
    throw new TraceError(
      `Shifts of up to ${formatNumber(maxShift)} leave none of samples ${asked.start}:${asked.end} in every trace of ${formatNumber(total)}.`,
    );
  }
  const read = {
    start: Math.max(0, Math.min(tested.start, window.start) - maxShift),
    end: Math.min(total, Math.max(tested.end, window.end) + maxShift),
  };
  return { tested, read };
}

export interface Segment extends Range {
  /** Whether the growth curve has a point at its end. */
  checkpoint: boolean;
}

const CHECKPOINTS = 48;
const SEGMENT_VALUES = 2 ** 27;

/**
 * The units of work. They depend on the shape alone, so the growth curve is the same with any number
 * of jobs. Checkpoints are closer at the start, where |t| changes fastest.
 */
export function segmentsOf(traces: Range, sampleCount: number): Segment[] {
  // A checkpoint costs as much as some tens of traces, which matters only when they are long.
  const shortest = Math.min(128, Math.max(8, Math.ceil(sampleCount / 2048)));
  const longest = Math.max(2 * shortest, Math.floor(SEGMENT_VALUES / sampleCount));
  const segments = [];
  let start = traces.start;
  for (let point = 1; point <= CHECKPOINTS; point++) {
    const goal = traces.start + Math.round(lengthOf(traces) * (point / CHECKPOINTS) ** 2);
    if (goal - start < shortest && point < CHECKPOINTS) continue;
    for (let left = Math.ceil((goal - start) / longest); left > 0; left--) {
      const end = start + Math.ceil((goal - start) / left);
      segments.push({ start, end, checkpoint: end === goal });
      start = end;
    }
  }
  return segments;
}

const MOST_DEFAULT_JOBS = 8;
const VALUES_WORTH_A_JOB = 2 ** 26;
const MEMORY_BUDGET = 700e6;
/** A worker's runtime, reader and buffers. */
const JOB_BYTES = 60e6;

/** As many jobs as are asked for, or are worth starting, and fit in the memory budget. */
export function jobCount(plan: Plan, traceCount: number, cores: number, asked?: number): number {
  const sumBytes = 4 * 8 * (2 * plan.order + 1) * lengthOf(plan.tested);
  const reportBytes = 2 * 8 * (5 * plan.order + 5) * lengthOf(plan.tested);
  // A job holds its own sums, and those of two segments that wait to be merged.
  const jobBytes = 2 * sumBytes + 64 * 4 * lengthOf(plan.read) + (asked ? 0 : JOB_BYTES);
  const affordable = Math.floor((MEMORY_BUDGET - sumBytes - reportBytes) / jobBytes);
  const worthwhile = Math.ceil((traceCount * lengthOf(plan.read)) / VALUES_WORTH_A_JOB);
  return Math.max(1, Math.min(affordable, asked ?? Math.min(cores, MOST_DEFAULT_JOBS, worthwhile)));
}
