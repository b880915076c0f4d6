/** A result as JSON, for the command and for download. docs/reference/command.md describes the fields. */
import { sampleInFiles } from './axis.ts';
import type {
  OrderSummary,
  Outcome,
  PairPeak,
  Settings,
  Tested,
  TvlaResult,
  TvlaSummary,
} from './result.ts';

const VERSION = 1;
/** Above this many pairs, their t is left out. It would take over 40 MB. */
const MOST_PAIRS_WRITTEN = 2_000_000;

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

const outcomeJson = (outcome: Outcome): string => outcome.replace('notDetected', 'not_detected');

function summary(result: OrderSummary, complete: boolean): object {
  const { order, outcome, verdict, peak, crossings, correctedCrossings, confirmed } = result;
  return {
    order,
    outcome: complete ? outcomeJson(outcome) : null,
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
    preprocessed: tested.preprocessed,
    samples_per_trace: tested.samplesPerTrace ?? null,
    cut_by_alignment: tested.cutByAlignment,
    untestable: tested.untestable,
    trace_count: tested.traceCount,
    traces: tested.traces ?? null,
    traces_in_capture: tested.tracesInCapture ?? null,
  };
}

function pairJson(
  peak: PairPeak | undefined,
  { preprocessed }: Partial<Tested> = {},
): object | null {
  if (!peak) return null;
  const inFiles = [peak.first, peak.second].map((sample) => sampleInFiles(sample, preprocessed));
  return { ...peak, t: jsonNumber(peak.t), ...(preprocessed && { in_files: inFiles }) };
}

function furtherJson({ pairs, chi2, search, tested }: TvlaSummary): object {
  const common = (test: NonNullable<typeof pairs | typeof chi2>): object => {
    const { outcome, verdict, threshold, crossings, untested } = test;
    return { outcome: outcomeJson(outcome), verdict, threshold, crossings, untested };
  };
  const { degreesOfFreedom: df, ...peak } = chi2?.peak ?? {};
  return {
    pairs: pairs && {
      ...common(pairs),
      peak: pairJson(pairs.peak, tested),
      max_lag: pairs.maxLag,
      count: pairs.count,
    },
    chi2: chi2 && { ...common(chi2), peak: chi2.peak ? { ...peak, df } : null },
    search: search && {
      chosen: search.chosen,
      trials: search.trials.map(({ outcome, peak, maxLag, reach = null, ...trial }) => ({
        ...trial,
        ...{ max_lag: maxLag, reach, outcome: outcomeJson(outcome), peak: pairJson(peak) },
      })),
    },
  };
}

/** The first release's four are always there, as null where they were not given. */
export function settingsJson(settings: Settings): object {
  const { samples = null, traces = null, align = null } = settings;
  return { ...settings, samples, traces, align };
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
    ...furtherJson(result),
    scope: result.scope,
    tested: testedJson(result.tested),
    warnings: result.warnings,
    growth: result.growth.map(({ traces, maxT }) => ({ traces, max_t: maxT.map(jsonNumber) })),
  };
}

type Curve = [name: string, values: Float64Array | Float32Array];

function curves(result: TvlaResult | TvlaSummary, options: JsonOptions): Curve[] {
  if (options.curves === false || !('snr' in result)) return [];
  const { orders, mean, variance, snr, pairs, chi2 } = result;
  const hasMap = pairs && pairs.t.length > 0 && pairs.count <= MOST_PAIRS_WRITTEN;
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
      ...(chi2 && { chi2_log10p: chi2.log10p }),
      ...(hasMap && { pairs_t: pairs.t }),
    }),
  ];
}

/** Values of single precision are written with no more digits than they have. */
function numbersOf(values: Curve[1]): ReturnType<typeof jsonNumber>[] {
  if (values instanceof Float64Array) return Array.from(values, jsonNumber);
  return Array.from(values, (value) => jsonNumber(Number(value.toPrecision(7))));
}

const VALUES_PER_CHUNK = 4096;

/** A result's JSON with `extra`'s fields, in small chunks: a million samples make 400 MB. */
export function* resultJsonText(
  result: TvlaSummary,
  extra: object = {},
  options: JsonOptions = {},
): Generator<string> {
  yield JSON.stringify({ ...head(result, options), ...extra }, null, 2).slice(0, -'\n}'.length);
  for (const [name, values] of curves(result, options)) {
    yield `,\n  "${name}": [`;
    for (let start = 0; start < values.length; start += VALUES_PER_CHUNK) {
      const chunk = numbersOf(values.subarray(start, start + VALUES_PER_CHUNK));
      yield (start > 0 ? ',' : '') + JSON.stringify(chunk).slice(1, -1);
    }
    yield ']';
  }
  yield '\n}\n';
}
