/** A few traces before and after the steps, with their spectrum, and the steps that they still need. */
import * as wasm from '../../../build/statistics/statistics.js';
import { range } from '../range.ts';
import { lengthOf } from '../trace-files/container.ts';
import type { Range } from '../trace-files/container.ts';
import { processedRows } from './feeder.ts';
import type { Preprocessed } from './result.ts';
import type { Traces } from './statistic.ts';
import type { SampleWindow } from './window.ts';

export interface Advice {
  fault: 'drift' | 'jitter' | 'wander';
  /** To be added after the steps that there are. */
  step: string;
  /** How much of the variance between the previewed traces the step removes. */
  share: number;
}

interface PreviewedTraces {
  firstSample: number;
  rows: Float64Array[];
}

export interface StepsPreview {
  /** The numbers of the traces that are drawn. */
  traces: number[];
  before: PreviewedTraces;
  after: PreviewedTraces;
  preprocessed: Preprocessed | undefined;
  /** How many traces the spectrum and the advice come from. */
  traceCount: number;
  /** The mean power density after the steps, from 0 to half a cycle a sample. */
  spectrum: Float64Array;
  advice: Advice[];
}

/** Runs of neighbours from all over the capture show slow drift, and tell it from noise. */
const RUNS = 8;
const MOST_IN_RUN = 12;
const MOST_VALUES = 4e6;

function runsOf(traces: Range, samples: number, canSeek: boolean): Range[] {
  const affordable = Math.max(2, Math.floor(MOST_VALUES / samples));
  const count = Math.min(RUNS, affordable, lengthOf(traces));
  const room = Math.floor(lengthOf(traces) / count);
  const length = Math.min(MOST_IN_RUN, room, Math.floor(affordable / count));
  return range(count).map((run) => {
    const start = traces.start + run * (canSeek ? room : length);
    return { start, end: start + length };
  });
}

function adviceOf(found: wasm.Advice, firstSample: number, traces: number[]): Advice {
  const { share } = found;
  if (found.kind === 'dc') return { fault: 'drift', step: 'dc', share };
  if (found.kind === 'resync') return { fault: 'wander', step: `resync:${found.period}`, share };
  const values = [firstSample + found.start, firstSample + found.end, found.maxShift];
  return { fault: 'jitter', step: ['align', ...values, traces[found.trace]].join(':'), share };
}

/** Without `canSeek`, it takes only the first traces. */
export async function previewSteps(
  source: Pick<Traces, 'read'>,
  traces: Range,
  window: SampleWindow,
  canSeek: boolean,
): Promise<StepsPreview> {
  const runs = runsOf(traces, lengthOf(window.read), canSeek);
  const [before, after]: [Float64Array[], Float64Array[][]] = [[], []];
  for (const { start } of runs) {
    const one = { start, end: start + 1 };
    before.push(...(await processedRows(source, one, { ...window, steps: [] })));
  }
  for (const run of runs) after.push(await processedRows(source, run, window));

  const [all, columns] = [after.flat(), lengthOf(window.tested)];
  const values = new Float64Array(all.length * columns);
  all.forEach((row, index) => values.set(row, index * columns));
  const numbers = runs.flatMap((run) => range(lengthOf(run)).map((row) => run.start + row));
  const { preprocessed, tested } = window;
  return {
    traces: runs.map(({ start }) => start),
    before: { firstSample: (preprocessed?.samples ?? tested).start, rows: before },
    after: { firstSample: tested.start, rows: after.flatMap((rows) => rows.slice(0, 1)) },
    preprocessed,
    traceCount: all.length,
    spectrum: wasm.meanSpectrum(values, columns),
    advice: wasm.advise(values, columns).map((each) => adviceOf(each, tested.start, numbers)),
  };
}
