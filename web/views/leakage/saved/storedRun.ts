/** A result as the browser stores it. docs/reference/stored-data.md describes the format. */
import * as z from 'zod/mini';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import { without } from '../session/record.ts';
import type { Run } from '../session/store.ts';
import { curvesOf, requireConsistent } from './consistency.ts';
import {
  capture,
  checked,
  chi2Peak,
  furtherTest,
  pairPeak,
  preprocessed,
  trial,
  count,
  manifest,
  maybe,
  order,
  range,
  sentences,
  settings,
} from './schemas.ts';

const VERSION = 2;

/** Unlike `z.number()`, it takes NaN and infinity. */
const statistic = z.custom<number>((value) => typeof value === 'number');

const outcome = z.enum(['detected', 'inconclusive', 'notDetected', 'undefined']);

const summary = z.looseObject({
  classCounts: z.tuple([count, count]),
  firstSample: count,
  sampleCount: count,
  threshold: z.number(),
  correctedThreshold: z.number(),
  orders: z.array(
    z.looseObject({
      order,
      peak: maybe(z.looseObject({ sample: count, t: statistic })),
      crossings: count,
      correctedCrossings: count,
      confirmed: z.instanceof(Uint32Array),
      outcome,
      verdict: z.string(),
    }),
  ),
  scope: z.string(),
  tested: z.looseObject({
    samples: range,
    preprocessed: z.optional(preprocessed),
    samplesPerTrace: maybe(count),
    cutByAlignment: count,
    untestable: z.array(count),
    traceCount: count,
    traces: maybe(range),
    tracesInCapture: maybe(count),
  }),
  growth: z.array(z.object({ traces: count, maxT: z.array(statistic) })),
  warnings: sentences,
  pairs: z.optional(
    z.object({ ...furtherTest, outcome, peak: maybe(pairPeak), maxLag: count, count }),
  ),
  chi2: z.optional(
    z.object({
      ...furtherTest,
      outcome,
      peak: maybe(z.object({ ...chi2Peak, degreesOfFreedom: count })),
    }),
  ),
  search: z.optional(
    z.object({ chosen: count, trials: z.array(z.object({ ...trial, outcome, maxLag: count })) }),
  ),
});

export const testRecord = z.object({
  provenance: z.enum(['measured', 'simulated', 'source unknown']),
  clocked: z.boolean(),
  settings,
  capture: maybe(capture),
  manifest: maybe(manifest),
  classNote: maybe(z.string()),
  hashNote: maybe(z.string()),
  mergedBy: maybe(sentences),
  doubts: sentences,
});

const identity = { id: z.string(), name: z.string() };
const sampleRun = z.object({ ...identity, sampleSet: z.string() });
const ownRun = z.object({
  ...identity,
  status: z.enum(['done', 'cancelled']),
  record: testRecord,
  result: summary,
});

export class NewerFormatError extends Error {}

/** The curves are apart, because a private window in Chromium refuses any one value over 127 MB. */
export interface StoredRun {
  head: unknown;
  curves: unknown[];
}

/** Only the id of a sample set is stored, since testing it again is quick. */
export function toStored({ id, name, sampleSet, status, record, result }: Run): StoredRun {
  const named = { version: VERSION, id, name };
  if (sampleSet || !result) return { head: { ...named, sampleSet }, curves: [] };
  const withoutCurves = {
    ...without(result, ['mean', 'variance', 'snr']),
    orders: result.orders.map((test) => without(test, ['t', 'degreesOfFreedom', 'p', 'halves'])),
    pairs: result.pairs && without(result.pairs, ['t']),
    chi2: result.chi2 && without(result.chi2, ['log10p']),
  };
  const curves = [...curvesOf(result), ...(result.pairs ? [result.pairs.t] : [])];
  return { head: { ...named, status, record, result: withoutCurves }, curves };
}

export function fromStored({ head, curves }: StoredRun): Run {
  const { version, sampleSet } = checked(
    z.object({ version: count, sampleSet: z.optional(z.unknown()) }),
    head,
  );
  if (version > VERSION) throw new NewerFormatError();
  if (sampleSet !== undefined) return { ...checked(sampleRun, head), status: 'waiting' };

  const run = checked(ownRun, head);
  let taken = 0;
  function next(): Float64Array {
    const curve = curves[taken++];
    if (!(curve instanceof Float64Array)) throw new Error('One of its curves is missing.');
    return curve;
  }
  function pairsT(): Float32Array {
    const values = curves[taken++];
    if (!(values instanceof Float32Array)) throw new Error('The t of its pairs is missing.');
    return values;
  }
  const { pairs, chi2, ...single } = run.result;
  const result: TvlaResult = {
    ...single,
    orders: run.result.orders.map((test) => ({
      ...test,
      t: next(),
      degreesOfFreedom: next(),
      p: next(),
      halves: [next(), next()],
    })),
    mean: [next(), next()],
    variance: [next(), next()],
    snr: next(),
    ...(chi2 && { chi2: { ...chi2, log10p: next() } }),
    ...(pairs && { pairs: { ...pairs, t: pairsT() } }),
  };
  requireConsistent(result);
  return { ...run, result };
}
