/** The t-test and its further tests, on traces in memory. */
import { groupsOf } from '../../../build/statistics/statistics.js';
import { withSteps } from '../../../web/core/statistics/prepare.ts';
import type { Settings, TvlaResult } from '../../../web/core/statistics/result.ts';
import type { Traces } from '../../../web/core/statistics/statistic.ts';
import { TTest } from '../../../web/core/statistics/tTest.ts';
import { lengthOf } from '../../../web/core/trace-files/container.ts';

type Values = Int16Array | Float32Array | Float64Array;

/** `values` hold a trace for each of the classes. */
export function sourceOf(values: Values, classes: Uint8Array): Traces {
  const groups = groupsOf(classes);
  const size = values.BYTES_PER_ELEMENT;
  const rowStride = values.byteLength / classes.length;
  const type = size === 2 ? 'i16' : size === 4 ? 'f32' : 'f64';
  return {
    groups: ({ start, end }) => groups.subarray(start, end),
    *read(traces, samples) {
      const first = values.byteOffset + traces.start * rowStride + samples.start * size;
      const bytes = new Uint8Array(values.buffer, first);
      const shape = { rows: lengthOf(traces), columns: lengthOf(samples) };
      yield { bytes, type, bigEndian: false, rowStride, columnStride: size, ...shape };
    },
  };
}

/** Each stretch between `cuts` has its own accumulator, and they are merged from the last to the first. */
export async function assess(
  values: Values,
  classes: Uint8Array,
  { steps, ...options }: Partial<Settings>,
  cuts: number[] = [],
): Promise<TvlaResult> {
  const source = sourceOf(values, classes);
  const all = { start: 0, end: values.length / classes.length };
  const shape = { traceCount: classes.length };
  const window = await withSteps(source, { tested: all, read: all }, steps, shape);
  const whole = new TTest({ order: 1, ...options }, window);
  await whole.update(source, { start: cuts.at(-1) ?? 0, end: classes.length });
  for (const [index, end] of [...cuts.entries()].reverse()) {
    const part = new TTest(whole.options, window);
    await part.update(source, { start: cuts[index - 1] ?? 0, end });
    [...part.pieces()].forEach((piece, place) => whole.merge(piece, place));
    part.free();
  }
  const result = whole.report();
  whole.free();
  return result;
}
