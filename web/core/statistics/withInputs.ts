/** Feeds a statistic its traces together with their inputs. */
import type { Input, Layout, Pipeline } from '../../../build/statistics/statistics.js';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { feedWindow } from './feeder.ts';
import type { Traces } from './statistic.ts';
import type { SampleWindow } from './window.ts';

/** A segment of short traces can hold millions. */
const MOST_TRACES = 2 ** 16;

/** What goes with the rows of one block. */
export interface BlockInputs {
  inputs: Uint8Array;
  groups: Uint8Array;
  firstTrace: number;
  /** What made the block, unless it is as the source gave it. */
  pipeline?: Pipeline;
}

export async function feedWithInputs(
  source: Traces,
  traces: Range,
  window: SampleWindow,
  consume: (input: Input, layout: Layout, rows: BlockInputs) => void,
): Promise<void> {
  if (!source.inputs) throw new Error('This statistic needs each trace’s inputs.');
  for (let start = traces.start; start < traces.end; start += MOST_TRACES) {
    const part = { start, end: Math.min(traces.end, start + MOST_TRACES) };
    const [inputs, groups] = [await source.inputs(part), source.groups(part)];
    const width = inputs.length / lengthOf(part);
    await feedWindow(source, part, window, (input, layout, row, pipeline) =>
      consume(input, layout, {
        inputs: inputs.subarray(row * width, (row + layout.rows) * width),
        groups: groups.subarray(row, row + layout.rows),
        firstTrace: start + row,
        pipeline,
      }),
    );
  }
}
