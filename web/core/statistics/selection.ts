/** From a user's settings to the samples and the traces that are read. */
import { TraceError } from '../trace-files/bytes.ts';
import { countRandom, hasClasses } from '../trace-files/capture.ts';
import type { Capture } from '../trace-files/capture.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { formatNumber } from '../text/numbers.ts';
import { bandOf, lagFor, MAX_PAIRED_SAMPLES, MAX_PAIRS, pairCount } from './pairs.ts';
import type { FurtherSettings, Selection } from './result.ts';
import { MAX_ALIGNMENT_PRODUCTS, planSteps } from './steps.ts';
import type { Plan } from './steps.ts';
import type { SampleWindow } from './window.ts';

/** Beyond this, the sums and the curves of order 3 pass about 3 GB. */
export const MAX_SAMPLES = 8_000_000;
/** Their histograms take 1 GB. */
const MAX_CHI2_SAMPLES = 500_000;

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
export function chosenTraces(capture: Capture, selection: Selection): Range {
  const traces = within(selection.traces, capture.traceCount, 'trace range', 'traces');
  if (!hasClasses(capture)) return traces;
  const random = selection.traces
    ? countRandom(capture.classes.subarray(traces.start, traces.end))
    : capture.classCounts[1];
  const fixed = lengthOf(traces) - random;
  if (Math.min(fixed, random) < 2) {
    const subject = selection.traces ? `trace range ${traces.start}:${traces.end}` : 'capture';
    throw new TraceError(
      `The ${subject} has ${formatNumber(fixed)} fixed and ${formatNumber(random)} random traces. A t-test needs at least 2 of each.`,
    );
  }
  return traces;
}

/** A shifted trace has no values at one end, so alignment leaves `maxShift` untested at each. */
export function chosenSamples(capture: Capture, selection: Selection): SampleWindow {
  const total = capture.sampleCount;
  const asked = within(selection.samples, total, 'sample window', 'samples in a trace');
  if (lengthOf(asked) > MAX_SAMPLES) {
    throw new TraceError(
      `${formatNumber(lengthOf(asked))} samples are over the limit of ${formatNumber(MAX_SAMPLES)} for one test. Choose a sample window.`,
    );
  }
  if (!selection.align) return { tested: asked, read: asked };

  const { maxShift, referenceTrace } = selection.align;
  const window = within(selection.align.window, total, 'alignment window', 'samples in a trace');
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

export function sampleRateOf(capture: Capture, selection: Selection): number | undefined {
  return selection.sampleRate ?? capture.sampleRate;
}

/** What the selection's steps leave of its samples. It throws if they do not fit. */
export function chosenPlan(capture: Capture, selection: Selection): Plan {
  return planSteps(selection.steps ?? [], {
    samples: chosenSamples(capture, selection).tested,
    traceCount: capture.traceCount,
    sampleRate: sampleRateOf(capture, selection),
  });
}

/** Why these tests cannot be run on this many samples, if they cannot. */
export function furtherProblem(
  { pairs, chi2 }: FurtherSettings,
  samples: number,
): string | undefined {
  const tooMany = (test: string, limit: number): string =>
    `${formatNumber(samples)} samples are over the limit of ${formatNumber(limit)} for ${test}. Choose a sample window, or average and decimate.`;
  if (chi2 && samples > MAX_CHI2_SAMPLES) return tooMany('the χ² test', MAX_CHI2_SAMPLES);
  if (!pairs) return undefined;
  if (samples < 2) return 'A test of pairs needs at least 2 samples.';
  if (samples > MAX_PAIRED_SAMPLES) return tooMany('a test of pairs', MAX_PAIRED_SAMPLES);
  const count = pairCount(bandOf(samples, pairs.maxLag));
  if (count <= MAX_PAIRS) return undefined;
  return `${formatNumber(count)} pairs are over the limit of ${formatNumber(MAX_PAIRS)}. Choose a sample window, a largest lag of ${formatNumber(lagFor(samples, MAX_PAIRS))} or less, or average and decimate.`;
}
