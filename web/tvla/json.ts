/** A result as JSON, for the command and for download. docs/command.md describes the fields. */
import type { OrderResult, TvlaResult } from './result.ts';

const VERSION = 1;

/** JSON has neither NaN nor infinity. */
function jsonNumber(value: number): number | string | null {
  if (Number.isNaN(value)) return null;
  return Number.isFinite(value) ? value : String(value);
}

function summary(result: OrderResult): object {
  const { order, outcome, verdict, peak, crossings, correctedCrossings, confirmed } = result;
  return {
    order,
    outcome: outcome === 'notDetected' ? 'not_detected' : outcome,
    verdict,
    peak: peak ? { sample: peak.sample, t: jsonNumber(peak.t) } : null,
    crossings,
    corrected_crossings: correctedCrossings,
    confirmed: [...confirmed],
  };
}

function head(result: TvlaResult): object {
  return {
    format: 'chacha-lab-tvla',
    version: VERSION,
    n0: result.classCounts[0],
    n1: result.classCounts[1],
    samples: result.sampleCount,
    first_sample: result.firstSample,
    threshold: result.threshold,
    corrected_threshold: result.correctedThreshold,
    orders: result.orders.map(summary),
    warnings: result.warnings,
    growth: result.growth.map(({ traces, maxT }) => ({ traces, max_t: maxT.map(jsonNumber) })),
  };
}

function curves({ orders, mean, variance, snr }: TvlaResult): [string, Float64Array][] {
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

export function resultJson(result: TvlaResult): object {
  const arrays = curves(result).map(
    ([name, values]) => [name, Array.from(values, jsonNumber)] as const,
  );
  return { ...head(result), ...Object.fromEntries(arrays) };
}

const VALUES_PER_CHUNK = 4096;

/** The text of `resultJson` with `extra`'s fields, in small chunks: a million samples make 400 MB. */
export function* resultJsonText(result: TvlaResult, extra: object = {}): Generator<string> {
  yield JSON.stringify({ ...head(result), ...extra }, null, 2).slice(0, -'\n}'.length);
  for (const [name, values] of curves(result)) {
    yield `,\n  "${name}": [`;
    for (let start = 0; start < values.length; start += VALUES_PER_CHUNK) {
      const chunk = Array.from(values.subarray(start, start + VALUES_PER_CHUNK), jsonNumber);
      yield (start > 0 ? ',' : '') + JSON.stringify(chunk).slice(1, -1);
    }
    yield ']';
  }
  yield '\n}\n';
}
