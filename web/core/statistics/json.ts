/** A result as JSON, for the command and for download. docs/reference/command.md describes the fields. */
import type { OrderSummary, Tested, TvlaResult, TvlaSummary } from './result.ts';

const VERSION = 1;

export interface JsonOptions {
  /** False leaves out the arrays that have a value for each sample. A summary has none anyway. */
  curves?: boolean;
  /** False for a run that was stopped early. Each outcome and verdict is then null. */
  complete?: boolean;
}

/** JSON has neither NaN nor infinity. */
function jsonNumber(value: number): number | string | null {
  if (Number.isNaN(value)) return null;
  return Number.isFinite(value) ? value : String(value);
}

function summary(result: OrderSummary, complete: boolean): object {
  const { order, outcome, verdict, peak, crossings, correctedCrossings, confirmed } = result;
  return {
    order,
    outcome: complete ? outcome.replace('notDetected', 'not_detected') : null,
    verdict: complete ? verdict : null,
    peak: peak ? { sample: peak.sample, t: jsonNumber(peak.t) } : null,
    crossings,
    corrected_crossings: correctedCrossings,
    confirmed: [...confirmed],
  };
}

function testedJson(tested: Tested): object {
  return {
    samples: tested.samples,
    samples_per_trace: tested.samplesPerTrace ?? null,
    cut_by_alignment: tested.cutByAlignment,
    untestable: tested.untestable,
    trace_count: tested.traceCount,
    traces: tested.traces ?? null,
    traces_in_capture: tested.tracesInCapture ?? null,
  };
}

function head(result: TvlaSummary, { complete = true }: JsonOptions): object {
  return {
    format: 'chacha-lab-tvla',
    version: VERSION,
    complete,
    n0: result.classCounts[0],
    n1: result.classCounts[1],
    samples: result.sampleCount,
    first_sample: result.firstSample,
    threshold: result.threshold,
    corrected_threshold: result.correctedThreshold,
    orders: result.orders.map((order) => summary(order, complete)),
    scope: result.scope,
    tested: testedJson(result.tested),
    warnings: result.warnings,
    growth: result.growth.map(({ traces, maxT }) => ({ traces, max_t: maxT.map(jsonNumber) })),
  };
}

function curves(result: TvlaResult | TvlaSummary, options: JsonOptions): [string, Float64Array][] {
  if (options.curves === false || !('snr' in result)) return [];
  const { orders, mean, variance, snr } = result;
  return [
    ...orders.flatMap(({ order, t, degreesOfFreedom, p, halves }) =>
      Object.entries({
        [`t${order}`]: t,
        [`df${order}`]: degreesOfFreedom,
        [`p${order}`]: p,
        [`t${order}_first_half`]: halves[0],
        [`t${order}_second_half`]: halves[1],
      }),
    ),
    ...Object.entries({
      mean0: mean[0],
      mean1: mean[1],
      variance0: variance[0],
      variance1: variance[1],
      snr,
    }),
  ];
}

export function resultJson(result: TvlaSummary, options: JsonOptions = {}): object {
  const arrays = curves(result, options).map(
    ([name, values]) => [name, Array.from(values, jsonNumber)] as const,
  );
  return { ...head(result, options), ...Object.fromEntries(arrays) };
}

const VALUES_PER_CHUNK = 4096;

/** The text of `resultJson` with `extra`'s fields, in small chunks: a million samples make 400 MB. */
export function* resultJsonText(
  result: TvlaSummary,
  extra: object = {},
  options: JsonOptions = {},
): Generator<string> {
  yield JSON.stringify({ ...head(result, options), ...extra }, null, 2).slice(0, -'\n}'.length);
  for (const [name, values] of curves(result, options)) {
    yield `,\n  "${name}": [`;
    for (let start = 0; start < values.length; start += VALUES_PER_CHUNK) {
      const chunk = Array.from(values.subarray(start, start + VALUES_PER_CHUNK), jsonNumber);
      yield (start > 0 ? ',' : '') + JSON.stringify(chunk).slice(1, -1);
    }
    yield ']';
  }
  yield '\n}\n';
}
