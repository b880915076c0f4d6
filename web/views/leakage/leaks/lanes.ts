/** The plots of a study of which value leaks. */
import { figureText, OUTCOME_WORDS } from '../../../core/statistics/by-value/captions.ts';
import { isTTest } from '../../../core/statistics/by-value/question.ts';
import type { VariableResult } from '../../../core/statistics/by-value/result.ts';
import type { Lane } from '../../../ui/plots/lanes.ts';
import type { LeaksStudy } from './definition.ts';

export const symbolOf = ({ options }: LeaksStudy): string =>
  isTTest(options.question.by) ? 't' : 'SNR';

function laneOf(study: LeaksStudy, title: string, values: Float64Array, threshold: number): Lane {
  return {
    title,
    provenance: study.record.provenance,
    curves: [{ values, firstSample: study.result.tested.samples.start, tone: 'ink' }],
    limit: Number.isNaN(threshold)
      ? undefined
      : { value: threshold, isTwoSided: isTTest(study.options.question.by) },
  };
}

export function variableLane(study: LeaksStudy, variable: VariableResult): Lane {
  const { name, curve, threshold, peak, outcome } = variable;
  const largest = peak ? `peak ${figureText(peak.value)}` : 'undefined';
  const notes =
    study.status === 'done' && peak
      ? [`${OUTCOME_WORDS[outcome]} · ${largest}`, largest]
      : [largest];
  return { ...laneOf(study, `${symbolOf(study)} of ${name}`, curve, threshold), notes };
}

/** At each sample, the largest size of any variable. There is none for a single variable. */
export function extremeLanes(study: LeaksStudy): Lane[] {
  const variables = study.result.variables.filter(({ peak }) => peak);
  const [first] = variables;
  if (!first || variables.length < 2) return [];
  const values = new Float64Array(first.curve.length).fill(NaN);
  for (const { curve } of variables) {
    curve.forEach((value, at) => {
      const held = values[at] ?? NaN;
      if (Number.isNaN(held) || Math.abs(value) > held) values[at] = Math.abs(value);
    });
  }
  const title = `Largest ${symbolOf(study).replace('t', '|t|')} of all ${variables.length} values`;
  // An SNR's threshold depends on how many groups have traces, so the highest is drawn.
  const value = Math.max(...variables.map(({ threshold }) => threshold));
  return [{ ...laneOf(study, title, values, value), limit: { value, isTwoSided: false } }];
}
