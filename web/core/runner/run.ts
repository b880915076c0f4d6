/** A whole assessment of a capture. The same code serves the browser and the command. */
import { groupsOf, Histogram, interleavingWarning } from '../../../build/statistics/statistics.js';
import { TraceError } from '../trace-files/bytes.ts';
import type { Capture, TraceReader } from '../trace-files/capture.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { openTraces } from '../trace-files/index.ts';
import { Accumulator, finishHistogram, windowOf } from '../statistics/tTest.ts';
import { feed } from '../statistics/feeder.ts';
import { sumsOf } from './job.ts';
import type { Platform, RemoteJob, Task } from './job.ts';
import { chosenSamples, chosenTraces, jobCount, segmentsOf } from '../statistics/selection.ts';
import type { Plan, Segment } from '../statistics/selection.ts';
import { shareInOrder } from './schedule.ts';
import type { Histograms, Settings } from '../statistics/result.ts';

export interface AssessOptions {
  jobs?: number;
  /** Reads only this share of the traces, counting from 1. The halves are those of the whole. */
  part?: { number: number; count: number };
  onSegment?: (tracesDone: number, traceCount: number, sums: Accumulator) => void;
}

export async function withReader<T>(
  capture: Capture,
  work: (reader: TraceReader) => Promise<T>,
): Promise<T> {
  const reader = await openTraces(capture.spec);
  try {
    return await work(reader);
  } finally {
    await reader.close();
  }
}

/** Part of one trace, in the instrument's units. */
export async function valuesOf(
  reader: TraceReader,
  trace: number,
  samples: Range,
): Promise<Float64Array> {
  let values: Float64Array = new Float64Array();
  await feed(reader.read({ start: trace, end: trace + 1 }, samples), (input, layout) => {
    values = input.values(layout);
  });
  return values;
}

async function planOf(capture: Capture, settings: Settings, reader: TraceReader): Promise<Plan> {
  const plan = { order: settings.order, ...chosenSamples(capture, settings) };
  if (!settings.align) return plan;
  const { window, maxShift, referenceTrace } = settings.align;
  const reference = await valuesOf(reader, referenceTrace, window);
  return { ...plan, align: { window, maxShift, reference } };
}

function shareOf(traces: Range, { number, count } = { number: 1, count: 1 }): Range {
  const boundary = (index: number): number =>
    traces.start + Math.floor((lengthOf(traces) * index) / count);
  return { start: boundary(number - 1), end: boundary(number) };
}

/** The caller frees the sums. */
export async function assess(
  capture: Capture,
  settings: Settings,
  platform: Platform,
  options: AssessOptions = {},
): Promise<{ sums: Accumulator; traces: Range }> {
  const chosen = chosenTraces(capture, settings);
  const traces = shareOf(chosen, options.part);
  return withReader(capture, async (reader) => {
    const plan = await planOf(capture, settings, reader);
    const sums = new Accumulator(plan);
    const classes = capture.classes.subarray(chosen.start, chosen.end);
    const groups = groupsOf(classes);
    for (const warning of [...capture.warnings, interleavingWarning(classes)])
      if (warning) sums.warnings.add(warning);
    for (const doubt of capture.doubts) sums.doubts.add(doubt);
    const asked = settings.samples ? lengthOf(settings.samples) : capture.sampleCount;
    sums.origin = {
      samplesPerTrace: capture.sampleCount,
      cutByAlignment: asked - lengthOf(plan.tested),
      traces,
      tracesInCapture: capture.traceCount,
    };

    const groupsIn = ({ start, end }: Range): Uint8Array =>
      groups.slice(start - chosen.start, end - chosen.start);
    const taskOf = (segment: Range): Task => ({ plan, traces: segment, groups: groupsIn(segment) });
    const finish = (segment: Segment): void => {
      if (segment.checkpoint) sums.checkpoint();
      options.onSegment?.(segment.end - traces.start, lengthOf(traces), sums);
    };

    const segments = segmentsOf(traces, lengthOf(plan.read));
    const jobs = Math.min(
      segments.length,
      jobCount(plan, lengthOf(traces), platform.cores, options.jobs),
    );
    if (reader.sequential || jobs <= 1) {
      for (const segment of segments) {
        await sums.add(reader.read(segment, plan.read), groupsIn(segment), segment.start);
        finish(segment);
      }
      return { sums, traces };
    }

    const remotes = Array.from({ length: jobs - 1 }, () => platform.startJob());
    // The others may still be starting when the run ends, and are not waited for.
    const used = new Set<RemoteJob>();
    const workers = [
      Promise.resolve((segment: Segment) => sumsOf(reader, taskOf(segment))),
      ...remotes.map(async (job) => {
        await job.open(capture.spec);
        return (segment: Segment) => {
          used.add(job);
          return job.sums(taskOf(segment));
        };
      }),
    ];
    try {
      await shareInOrder(segments, workers, (segment, pieces) => {
        pieces.forEach((piece, index) => sums.mergePiece(index, piece));
        finish(segment);
      });
      await Promise.all([...used].map((job) => job.close()));
    } finally {
      await Promise.all(remotes.map((job) => job.stop()));
    }
    return { sums, traces };
  });
}

export function histograms(
  capture: Capture,
  settings: Settings,
  sample: number,
): Promise<Histograms> {
  const traces = chosenTraces(capture, settings);
  const { start, end } = chosenSamples(capture, settings).tested;
  if (!(sample >= start && sample < end))
    throw new TraceError(`Sample ${sample} is outside the tested samples, ${start}:${end}.`);
  return withReader(capture, async (reader) => {
    const samples = { start: sample, end: sample + 1 };
    const plan = await planOf(capture, { ...settings, samples }, reader);
    const histogram = new Histogram(windowOf(plan));
    const classes = capture.classes.subarray(traces.start);
    await feed(reader.read(traces, plan.read), (input, layout, row) =>
      histogram.update(input, layout, classes.subarray(row, row + layout.rows)),
    );
    return finishHistogram(histogram, sample);
  });
}
