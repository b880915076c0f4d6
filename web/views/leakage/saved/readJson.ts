/** A result from the JSON that the page exports or the command prints. */
import * as z from 'zod/mini';
import type {
  Order,
  OrderResult,
  Settings,
  Tested,
  TvlaResult,
} from '../../../core/statistics/result.ts';
import { coverageText } from '../../../core/statistics/coverage.ts';
import type { TestRecord } from '../session/record.ts';
import { requireConsistent } from './consistency.ts';
import { OLDER_RULE } from './olderVerdicts.ts';
import {
  capture,
  checked,
  checkVersion,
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

export const FORMAT = 'chacha-lab-tvla';
const VERSION = 1;
const OUTCOMES = {
  detected: 'detected',
  inconclusive: 'inconclusive',
  not_detected: 'notDetected',
  undefined: 'undefined',
} as const;

function isStatistic(value: unknown): boolean {
  return (
    typeof value === 'number' || value === null || value === 'Infinity' || value === '-Infinity'
  );
}
const toNumber = (value: unknown): number => Number(value ?? NaN);
const statistic = z.pipe(z.custom(isStatistic), z.transform(toNumber));

const outcome = z.enum(['detected', 'inconclusive', 'not_detected', 'undefined']);

const schema = z.object({
  name: maybe(z.string()),
  source: maybe(z.enum(['measured', 'simulated'])),
  complete: maybe(z.boolean()),
  n0: count,
  n1: count,
  samples: count,
  first_sample: count,
  threshold: z.number().check(z.positive()),
  corrected_threshold: z.number().check(z.positive()),
  orders: z.array(
    z.object({
      order,
      outcome: maybe(outcome),
      verdict: maybe(z.string()),
      peak: maybe(z.object({ sample: count, t: statistic })),
      crossings: count,
      corrected_crossings: count,
      confirmed: z.array(count),
    }),
  ),
  pairs: maybe(z.object({ ...furtherTest, outcome, peak: maybe(pairPeak), max_lag: count, count })),
  chi2: maybe(
    z.object({ ...furtherTest, outcome, peak: maybe(z.object({ ...chi2Peak, df: count })) }),
  ),
  search: maybe(
    z.object({ chosen: count, trials: z.array(z.object({ ...trial, outcome, max_lag: count })) }),
  ),
  scope: maybe(z.string()),
  tested: maybe(
    z.object({
      samples: range,
      preprocessed: maybe(preprocessed),
      samples_per_trace: maybe(count),
      cut_by_alignment: count,
      untestable: z.array(count),
      trace_count: count,
      traces: maybe(range),
      traces_in_capture: maybe(count),
    }),
  ),
  warnings: sentences,
  doubts: maybe(sentences),
  growth: maybe(z.array(z.object({ traces: count, max_t: z.array(statistic) }))),
  classes: maybe(z.string()),
  capture: maybe(capture),
  manifest: maybe(manifest),
  hash_note: maybe(z.string()),
  merged_by: maybe(sentences),
  settings: maybe(settings),
});
type Head = z.output<typeof schema>;

/** An older file says less, but its curves show which samples were tested. */
function testedOf(head: Head, orders: OrderResult[]): Tested {
  const { tested, first_sample: start } = head;
  return {
    samples: tested?.samples ?? { start, end: start + head.samples },
    ...(tested?.preprocessed && { preprocessed: tested.preprocessed }),
    samplesPerTrace: tested?.samples_per_trace,
    cutByAlignment: tested?.cut_by_alignment ?? 0,
    untestable: tested?.untestable ?? orders.map(({ t }) => t.filter(Number.isNaN).length),
    traceCount: tested?.trace_count ?? head.n0 + head.n1,
    traces: tested?.traces ?? head.settings?.traces,
    tracesInCapture: tested?.traces_in_capture ?? head.capture?.traces,
  };
}

function olderScope(tested: Tested, { settings }: Head): string {
  return (
    coverageText(tested) +
    (settings?.align ? ' Alignment leaves the ends of a trace untested.' : '')
  );
}

/** `curve` gives an empty one for a result that has none. */
function furtherOf(
  { pairs, chi2, search }: Head,
  curve: (name: string) => Float64Array,
): Pick<TvlaResult, 'pairs' | 'chi2' | 'search'> {
  const further: ReturnType<typeof furtherOf> = {};
  if (pairs) {
    const { max_lag: maxLag, outcome, ...rest } = pairs;
    further.pairs = {
      ...rest,
      maxLag,
      outcome: OUTCOMES[outcome],
      t: new Float32Array(curve('pairs_t')),
    };
  }
  if (chi2) {
    const { outcome, peak: found, ...rest } = chi2;
    const peak = found && {
      sample: found.sample,
      chi2: found.chi2,
      log10p: found.log10p,
      degreesOfFreedom: found.df,
    };
    further.chi2 = { ...rest, peak, outcome: OUTCOMES[outcome], log10p: curve('chi2_log10p') };
  }
  if (search) {
    const trials = search.trials.map(({ max_lag: maxLag, outcome, ...rest }) => ({
      ...rest,
      maxLag,
      outcome: OUTCOMES[outcome],
    }));
    further.search = { trials, chosen: search.chosen };
  }
  return further;
}

function resultOf(head: Head, json: Record<string, unknown>): TvlaResult {
  const isOlder = head.scope === undefined;
  const hasCurves = 't1' in json;
  function curve(name: string): Float64Array {
    // The t of very many pairs is left out.
    if (!hasCurves || (name === 'pairs_t' && !(name in json))) return new Float64Array();
    const values = json[name];
    if (!Array.isArray(values) || !values.every(isStatistic))
      throw new Error(`Its curve “${name}” is missing, or is not all numbers.`);
    return new Float64Array(values.map(toNumber));
  }

  const orders = head.orders.map(({ order, ...fields }): OrderResult => {
    if (head.complete !== false && !(fields.outcome && fields.verdict))
      throw new Error(`Its order ${order} has no verdict.`);
    return {
      order,
      t: curve(`t${order}`),
      degreesOfFreedom: curve(`df${order}`),
      p: curve(`p${order}`),
      halves: [curve(`t${order}_first_half`), curve(`t${order}_second_half`)],
      peak: fields.peak,
      crossings: fields.crossings,
      correctedCrossings: fields.corrected_crossings,
      confirmed: Uint32Array.from(fields.confirmed),
      outcome: OUTCOMES[fields.outcome ?? 'undefined'],
      verdict: fields.verdict ?? '',
    };
  });
  const tested = testedOf(head, orders);
  return {
    classCounts: [head.n0, head.n1],
    firstSample: head.first_sample,
    sampleCount: head.samples,
    threshold: head.threshold,
    correctedThreshold: head.corrected_threshold,
    orders,
    ...furtherOf(head, curve),
    scope: head.scope ?? olderScope(tested, head),
    tested,
    mean: [curve('mean0'), curve('mean1')],
    variance: [curve('variance0'), curve('variance1')],
    snr: curve('snr'),
    growth: (head.growth ?? []).map(({ traces, max_t: maxT }) => ({ traces, maxT })),
    warnings: isOlder ? [...head.warnings, OLDER_RULE] : head.warnings,
  };
}

/** The first release's command gave no settings, but the result shows all of them except the alignment. */
function settingsOf({ orders, tested }: TvlaResult): Settings {
  return { order: orders.length as Order, samples: tested.samples, traces: tested.traces };
}

export interface OpenedResult {
  name: string | undefined;
  status: 'done' | 'cancelled';
  record: TestRecord;
  result: TvlaResult;
}

/** Throws an error whose message says what is wrong with “it”, the file. */
export function parsedJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new Error('It is not valid JSON: it may be cut short, or have other output mixed in.');
  }
}

export function readResultJson(text: string): OpenedResult {
  const json = parsedJson(text);
  checkVersion(json, FORMAT, VERSION);

  const head = checked(schema, json);
  const result = resultOf(head, json);
  requireConsistent(result);
  return {
    name: head.name,
    status: head.complete === false ? 'cancelled' : 'done',
    record: {
      provenance: head.source ?? 'source unknown',
      clocked: false,
      settings: head.settings ?? settingsOf(result),
      capture: head.capture,
      manifest: head.manifest,
      classNote: head.classes,
      hashNote: head.hash_note,
      mergedBy: head.merged_by,
      doubts: head.doubts ?? [],
    },
    result,
  };
}
