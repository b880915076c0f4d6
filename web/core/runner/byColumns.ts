/** Traces that are stored sample by sample are accumulated in that order, in one pass over their file. */
import type { Columns, Traces } from '../statistics/statistic.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Block, Range } from '../trace-files/container.ts';
import type { Segment } from './source.ts';

/** A pass keeps about 70 bytes for each trace, so more traces than this take several. */
const MOST_TRACES = 2 ** 21;
/** With fewer traces or samples, it is quicker to transpose, unless there are very many values. */
const FEWEST = { traces: 128, samples: 16, values: 2 ** 25 };

export interface PlannedSegment extends Segment {
  /** If it is read by columns: the growth curve has a point after each of these numbers of its traces. */
  byColumns?: { checkpoints: number[] };
}

function* passesIn(ranges: Range[], within: Range, sampleCount: number): Generator<Range> {
  for (const range of sampleCount < FEWEST.samples ? [] : ranges) {
    const last = Math.min(range.end, within.end);
    for (let start = Math.max(range.start, within.start); start < last; start += MOST_TRACES) {
      const end = Math.min(last, start + MOST_TRACES);
      const count = end - start;
      if (count >= FEWEST.traces || count * sampleCount > FEWEST.values) yield { start, end };
    }
  }
}

/** Replaces the parts of the segments that lie in `ranges` by passes, with the same checkpoints. */
export function withColumnPasses(
  segments: Segment[],
  ranges: Range[],
  sampleCount: number,
): PlannedSegment[] {
  const whole = { start: segments[0]?.start ?? 0, end: segments.at(-1)?.end ?? 0 };
  const cutTo = ({ start, end }: Range): Segment[] =>
    segments
      .filter((segment) => Math.max(start, segment.start) < Math.min(end, segment.end))
      .map((segment) => ({
        start: Math.max(start, segment.start),
        end: Math.min(end, segment.end),
        checkpoint: segment.checkpoint && segment.end <= end,
      }));
  const planned: PlannedSegment[][] = [];
  let { start } = whole;
  for (const pass of passesIn(ranges, whole, sampleCount)) {
    const checkpoints = cutTo(pass).flatMap(({ end, checkpoint }) =>
      checkpoint ? [end - pass.start] : [],
    );
    planned.push(cutTo({ start, end: pass.start }), [
      { ...pass, checkpoint: false, byColumns: { checkpoints } },
    ]);
    start = pass.end;
  }
  return [...planned.flat(), ...cutTo({ start, end: whole.end })];
}

/** `onProgress` is given the trace that as much reading in the traces' order would have reached. */
export function columnPass(
  source: Traces,
  traces: PlannedSegment,
  samples: Range,
  onProgress: (trace: number) => void,
): Columns {
  async function* blocks(): AsyncGenerator<Block> {
    let done = 0;
    for await (const block of source.columns?.read(traces, samples) ?? []) {
      yield block;
      done += block.columns;
      onProgress(traces.start + Math.floor((lengthOf(traces) * done) / lengthOf(samples)));
    }
  }
  const checkpoints = traces.byColumns?.checkpoints ?? [];
  return { traces, groups: source.groups(traces), checkpoints, blocks: blocks() };
}
