/** A simulated campaign as a source of traces. */
import { secondHalfStart } from '../../../../build/statistics/statistics.js';
import { blobOf } from '../../power/blob.ts';
import type { RecordingSource, Overview } from '../../power/experiment.ts';
import { filePieces } from '../../power/files.ts';
import type { FileKind } from '../../power/files.ts';
import { openRecorder } from '../../power/openRecorder.ts';
import { PROBED_SAMPLES } from '../../power/recorder.ts';
import type { Description, Recorder } from '../../power/recorder.ts';
import { withSteps } from '../../statistics/prepare.ts';
import type { Range } from '../../trace-files/container.ts';
import { sampleRateOf } from '../../power/probe.ts';
import type { JobCost, Outline, Segment, TraceSource } from '../source.ts';

/** A sample's noise and statistics take about as long as this many operations on a whole batch. */
const OPERATIONS_PER_SAMPLE = 500;
/** In operations: about a tenth of a second, and about what it takes to start a job. */
const SEGMENT_WORK = 2e7;
const WORK_WORTH_A_JOB = 5e7;
const FIRST_CHECKPOINT = 16;
const CHECKPOINT_GROWTH = 1.2;

function batchWork({ operations, sampleCount }: Description): number {
  return operations + OPERATIONS_PER_SAMPLE * sampleCount;
}

/** After the first batch, each is a whole number of batches, so that none is recorded twice. */
function segmentsOf({ description, batchSize }: Recorder, count: number): Segment[] {
  if (description.sampleCount === 0) return [];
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

function costOf({ description, batchSize }: Recorder, count: number): JobCost {
  return {
    worthwhile: Math.ceil((batchWork(description) * count) / batchSize / WORK_WORTH_A_JOB),
    // Each job makes its own program, whose list is moved as it grows, and holds a batch of traces.
    baseBytes: 40e6 + 48 * description.programLength,
    bufferBytes: description.sampling
      ? 2 * batchSize * description.cycleCount + 8 * PROBED_SAMPLES
      : 3 * batchSize * description.sampleCount,
    budgetBytes: 1.5e9,
  };
}

function outlineOf(recorder: Recorder, count: number, chosen?: Range): Outline<Overview> {
  const { description, batchSize } = recorder;
  const samples = chosen ?? { start: 0, end: description.sampleCount };
  const labels = recorder.labels({ start: 0, end: Math.min(count, batchSize) });
  const examples = [0, 1].map((label) => {
    const start = labels.indexOf(label);
    return start < 0 ? undefined : [...recorder.samples({ start, end: start + 1 })][0]?.slice();
  });
  return {
    traces: { start: 0, end: count },
    window: { tested: samples, read: samples },
    segments: segmentsOf(recorder, count),
    cost: costOf(recorder, count),
    details: { description, examples },
  };
}

export function open({
  count,
  samples,
  steps,
  ...recording
}: RecordingSource): TraceSource<Overview> {
  const recorder = openRecorder(recording);
  const middle = secondHalfStart(count);
  const { probe } = recording.setup;
  const shape = { traceCount: count, sampleRate: probe && sampleRateOf(probe) };
  const source: TraceSource<Overview> = {
    async outline() {
      const outline = outlineOf(recorder, count, samples);
      const window = await withSteps(source, outline.window, steps, shape);
      return { ...outline, window };
    },
    groups: (traces) =>
      recorder.labels(traces).map((label, row) => label + (traces.start + row >= middle ? 2 : 0)),
    inputs: (traces) => Promise.resolve(recorder.inputs(traces)),
    read: (traces, samples) => recorder.blocks(traces, samples),
    close: () => recorder.free(),
  };
  return source;
}

/** The campaign as a file, for a page to download. */
export function recordFile(
  { count, ...recording }: RecordingSource,
  kind: FileKind,
  onProgress: (tracesDone: number) => void,
): Promise<Blob> {
  return blobOf(filePieces(openRecorder(recording), kind, count, onProgress));
}
