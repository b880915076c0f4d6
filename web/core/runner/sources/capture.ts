/** A user's files as a source of traces. */
import { groupsOf, interleavingWarning } from '../../../../build/statistics/statistics.js';
import { valuesOf } from '../../statistics/feeder.ts';
import { withSteps } from '../../statistics/prepare.ts';
import { previewSteps } from '../../statistics/preview.ts';
import type { StepsPreview } from '../../statistics/preview.ts';
import type { Selection } from '../../statistics/result.ts';
import { chosenSamples, chosenTraces, sampleRateOf } from '../../statistics/selection.ts';
import type { SampleWindow } from '../../statistics/window.ts';
import { hasClasses } from '../../trace-files/capture.ts';
import type { Capture, TraceReader } from '../../trace-files/capture.ts';
import { lengthOf } from '../../trace-files/container.ts';
import type { Range } from '../../trace-files/container.ts';
import { openTraces } from '../../trace-files/index.ts';
import type { Inputs } from '../../trace-files/inputs/inputs.ts';
import { openInputsReader } from '../../trace-files/inputs/reader.ts';
import type { JobCost, Outline, Segment, TraceSource } from '../source.ts';

export { inspect } from '../../trace-files/index.ts';
export { inspectInputs } from '../../trace-files/inputs/index.ts';

export interface CaptureSource {
  capture: Capture;
  selection: Selection;
  /** From `inspectInputs` or `openInputs`, for a statistic that needs each trace's inputs. */
  inputs?: Inputs;
  /** Reads only this share of the traces, counting from 1. The halves are those of the whole. */
  part?: { number: number; count: number };
}

const CHECKPOINTS = 48;
const SEGMENT_VALUES = 2 ** 27;
const VALUES_WORTH_A_JOB = 2 ** 26;

/** Checkpoints are closer at the start, where |t| changes fastest. */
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

export function costOf(traceCount: number, sampleCount: number): JobCost {
  return {
    worthwhile: (traceCount * sampleCount) / VALUES_WORTH_A_JOB,
    // A worker's runtime and reader, and a few bytes a trace for the classes and groups.
    baseBytes: 60e6 + 4 * traceCount,
    bufferBytes: 64 * 4 * sampleCount,
    budgetBytes: 700e6,
  };
}

function shareOf(traces: Range, { number, count } = { number: 1, count: 1 }): Range {
  const boundary = (index: number): number =>
    traces.start + Math.floor((lengthOf(traces) * index) / count);
  return { start: boundary(number - 1), end: boundary(number) };
}

async function alignedWindow(
  { capture, selection }: CaptureSource,
  reader: TraceReader,
): Promise<SampleWindow> {
  const samples = chosenSamples(capture, selection);
  if (!selection.align) return samples;
  const { window, maxShift, referenceTrace } = selection.align;
  const reference = await valuesOf(reader, referenceTrace, window);
  return { ...samples, align: { window, maxShift, reference, kept: samples.tested } };
}

async function windowOf(spec: CaptureSource, reader: TraceReader): Promise<SampleWindow> {
  const { capture, selection } = spec;
  const shape = { traceCount: capture.traceCount, sampleRate: sampleRateOf(capture, selection) };
  return withSteps(reader, await alignedWindow(spec, reader), selection.steps, shape);
}

export async function open(spec: CaptureSource): Promise<TraceSource> {
  const { capture, selection, part } = spec;
  const chosen = chosenTraces(capture, selection);
  const classes = capture.classes.subarray(chosen.start, chosen.end);
  const groups = groupsOf(classes);
  const reader = await openTraces(capture.spec);
  const inputs = spec.inputs && (await openInputsReader(capture.spec, spec.inputs));

  async function outline(): Promise<Outline> {
    const traces = shareOf(chosen, part);
    const window = await windowOf(spec, reader);
    const sampleCount = lengthOf(window.read);
    const asked = selection.samples ? lengthOf(selection.samples) : capture.sampleCount;
    return {
      traces,
      window,
      segments: segmentsOf(traces, sampleCount),
      cost: { ...costOf(lengthOf(traces), sampleCount), most: reader.sequential ? 1 : undefined },
      notes: {
        warnings: [
          capture.warnings,
          spec.inputs?.warnings ?? [],
          (hasClasses(capture) && interleavingWarning(classes)) || [],
        ].flat(),
        doubts: capture.doubts,
        origin: {
          samplesPerTrace: capture.sampleCount,
          cutByAlignment: asked - lengthOf(window.preprocessed?.samples ?? window.tested),
          traces,
          tracesInCapture: capture.traceCount,
        },
      },
      details: {},
    };
  }

  return {
    outline,
    groups: ({ start, end }) => groups.subarray(start - chosen.start, end - chosen.start),
    read: (traces, samples) => reader.read(traces, samples),
    readDeferred: (traces, samples) => reader.readDeferred(traces, samples),
    columns: reader.columns,
    inputs: inputs && ((traces) => inputs.read(traces)),
    close: () => reader.close().finally(() => inputs?.close()),
  };
}

/** The statistics must have been started in this thread. */
export async function preview(spec: CaptureSource): Promise<StepsPreview> {
  const source = await open(spec);
  try {
    const { traces, window, cost } = await source.outline();
    return await previewSteps(source, traces, window, cost.most === undefined);
  } finally {
    await source.close();
  }
}
