/** What the SNR and the specific t-test answer, and their JSON. */
import type { ValueFinding } from '../../../../build/statistics/statistics.js';
import type { Outcome, Tested } from '../result.ts';
import { isTTest } from './question.ts';
import type { ValueQuestion } from './question.ts';

export interface VariableResult extends ValueFinding {
  /** The SNR, or t, at each tested sample. NaN means undefined. */
  curve: Float64Array;
}

export interface ValueResult {
  variables: VariableResult[];
  /** The variable that decides the outcome of all. */
  decisive: number;
  outcome: Outcome;
  verdict: string;
  /** What the verdicts cover, in whole sentences. */
  scope: string;
  tested: Tested;
  warnings: string[];
}

/** JSON has no NaN and no infinity. */
function numberJson(value: number): number | string | null {
  return Number.isFinite(value) ? value : Number.isNaN(value) ? null : String(value);
}

/** In pieces, since the curves may be longer than a string can be. `record` says what was read. */
export function* valueJsonText(
  result: ValueResult,
  question: ValueQuestion,
  record: object,
  { curves }: { curves: boolean },
): Generator<string> {
  const { outcome, verdict, scope, warnings, tested } = result;
  const statistic = isTTest(question.by) ? 't' : 'snr';
  const head = {
    ...{ format: 'chacha-lab-snr', version: 1, statistic, outcome, verdict, scope, warnings },
    traces: tested.traceCount,
    first_sample: tested.samples.start,
    samples: tested.samples.end - tested.samples.start,
    question,
    ...record,
  };
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "variables": [`;
  for (const [index, variable] of result.variables.entries()) {
    const { name, threshold, peak, crossings, counts, means, curve } = variable;
    const json = {
      ...{ name, outcome: variable.outcome, verdict: variable.verdict, threshold, crossings },
      peak: peak ? { sample: peak.sample, [statistic]: numberJson(peak.value), p: peak.p } : null,
      counts,
      means_at_peak: means,
      ...(curves && { [statistic]: Array.from(curve, numberJson) }),
    };
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(json)}`;
  }
  yield '\n  ]\n}\n';
}
