/** A result as the browser stores it. docs/leakage.md describes the format. */
import * as z from 'zod/mini';
import type { TvlaResult } from '../../tvla/result.ts';
import type { Run } from '../session/store.ts';
import { requireConsistent } from './consistency.ts';
import {
  capture,
  checked,
  count,
  manifest,
  maybe,
  order,
  range,
  sentences,
  settings,
} from './schemas.ts';

const VERSION = 1;

/** Unlike `z.number()`, it takes NaN and infinity. */
const statistic = z.custom<number>((value) => typeof value === 'number');
const curve = z.instanceof(Float64Array);
const curves = z.tuple([curve, curve]);

const result = z.looseObject({
  classCounts: z.tuple([count, count]),
  firstSample: count,
  sampleCount: count,
  threshold: z.number(),
  correctedThreshold: z.number(),
  orders: z.array(
    z.looseObject({
      order,
      t: curve,
      degreesOfFreedom: curve,
      p: curve,
      halves: curves,
      peak: maybe(z.looseObject({ sample: count, t: statistic })),
      crossings: count,
      correctedCrossings: count,
      confirmed: z.instanceof(Uint32Array),
      outcome: z.enum(['detected', 'inconclusive', 'notDetected', 'undefined']),
      verdict: z.string(),
    }),
  ),
  scope: z.string(),
  tested: z.looseObject({
    samples: range,
    samplesPerTrace: maybe(count),
    cutByAlignment: count,
    untestable: z.array(count),
    traceCount: count,
    traces: maybe(range),
    tracesInCapture: maybe(count),
  }),
  mean: curves,
  variance: curves,
  snr: curve,
  growth: z.array(z.object({ traces: count, maxT: z.array(statistic) })),
  warnings: sentences,
});

const head = { id: z.string(), name: z.string() };
const sampleRun = z.object({ ...head, sampleSet: z.string() });
const ownRun = z.object({
  ...head,
  status: z.enum(['done', 'cancelled']),
  record: z.object({
    provenance: z.enum(['measured', 'simulated', 'source unknown']),
    clocked: z.boolean(),
    settings,
    capture: maybe(capture),
    manifest: maybe(manifest),
    classNote: maybe(z.string()),
    doubts: sentences,
  }),
  result,
});

export class NewerFormatError extends Error {}

/** A sample set is only named: testing it again is quick, and gives what its link gives. */
export function toStored({ id, name, sampleSet, status, record, result }: Run): object {
  return {
    version: VERSION,
    id,
    name,
    ...(sampleSet ? { sampleSet } : { status, record, result }),
  };
}

export function fromStored(stored: unknown): Run {
  const { version, sampleSet } = checked(
    z.object({ version: count, sampleSet: z.optional(z.unknown()) }),
    stored,
  );
  if (version > VERSION) throw new NewerFormatError();
  if (sampleSet !== undefined) return { ...checked(sampleRun, stored), status: 'waiting' };
  const run = checked(ownRun, stored);
  requireConsistent(run.result satisfies TvlaResult);
  return run;
}
