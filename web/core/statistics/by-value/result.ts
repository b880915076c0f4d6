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

export const VALUE_FORMAT = 'chacha-lab-snr';

/** As `tvla` spells it. */
const outcomeJson = (outcome: Outcome): string =>
  outcome === 'notDetected' ? 'not_detected' : outcome;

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
  const { outcome, verdict, scope, warnings, tested, decisive } = result;
  const statistic = isTTest(question.by) ? 't' : 'snr';
  const head = {
    ...{ format: VALUE_FORMAT, version: 1, statistic, outcome: outcomeJson(outcome), verdict },
    ...{ scope, warnings, decisive },
    traces: tested.traceCount,
    first_sample: tested.samples.start,
    samples: tested.samples.end - tested.samples.start,
    tested,
    question,
    ...record,
  };
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "variables": [`;
  for (const [index, variable] of result.variables.entries()) {
    const { name, threshold, peak, crossings, counts, means, curve } = variable;
    const json = {
      ...{
        name,
        outcome: outcomeJson(variable.outcome),
        verdict: variable.verdict,
        threshold,
        crossings,
      },
      peak: peak ? { sample: peak.sample, [statistic]: numberJson(peak.value), p: peak.p } : null,
      counts,
      means_at_peak: means,
      ...(curves && { [statistic]: Array.from(curve, numberJson) }),
    };
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(json)}`;
  }
  yield '\n  ]\n}\n';
}
