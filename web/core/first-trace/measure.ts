/** A short recording in the calling thread, with its first traces and its t-test as it grows. */
import { open } from '../runner/sources/recording.ts';
import { startStatistics } from '../statistics/feeder.ts';
import type { TvlaResult } from '../statistics/result.ts';
import { TTest } from '../statistics/tTest.ts';
import type { RecordingSource } from '../power/experiment.ts';
import { openRecorder } from '../power/openRecorder.ts';

export interface Trace {
  /** 0 is fixed and 1 is random. */
  label: number;
  samples: number[];
}

export interface Plan {
  /** The test is reported after each of these rising numbers of traces. */
  counts: readonly number[];
  /** How many traces are given whole. */
  kept: number;
}

export interface Measurement {
  firstCycle: number;
  traces: Trace[];
  results: TvlaResult[];
}

function firstTraces(source: RecordingSource, end: number): Omit<Measurement, 'results'> {
  const recorder = openRecorder(source);
  try {
    const { firstCycle } = recorder.description;
    const traces = Array.from(recorder.labels({ start: 0, end }), (label, start) => {
      const [samples = []] = recorder.samples({ start, end: start + 1 });
      return { label, samples: [...samples] };
    });
    return { firstCycle, traces };
  } finally {
    recorder.free();
  }
}

export async function measure(
  statistics: WebAssembly.Module,
  source: RecordingSource,
  { counts, kept }: Plan,
): Promise<Measurement> {
  startStatistics(statistics);
  const traces = open(source);
  const { window, details } = await traces.outline();
  const test = new TTest({ order: 1 }, window);
  try {
    const results = [];
    for (const [index, end] of counts.entries()) {
      await test.update(traces, { start: counts[index - 1] ?? 0, end });
      results.push(test.report());
    }
    const { firstCycle } = details.description;
    return { ...(kept > 0 ? firstTraces(source, kept) : { firstCycle, traces: [] }), results };
  } finally {
    test.free();
    await traces.close();
  }
}
