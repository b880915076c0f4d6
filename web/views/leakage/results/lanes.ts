/** The plots' lanes, each with its outcome in words, since the heading has room for only one. */
import {
  classLanes,
  comparedLanes,
  halfLanes,
  orderLanes,
  orderOf,
} from '../../../ui/plots/lanes.ts';
import type { Lane } from '../../../ui/plots/lanes.ts';
import type { Order } from '../../../core/statistics/result.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { Plot } from '../params.ts';
import { hasCurves } from '../saved/consistency.ts';
import { OUTCOME_NAMES, decisiveOrder, warningsOf } from './findings.ts';
import type { Finding } from './findings.ts';

function outcomeOf({ status, result }: Finding, order: Order): string[] {
  const test = orderOf(result, order);
  return status === 'done' && test ? [OUTCOME_NAMES[test.outcome]] : [];
}

/** A narrow screen takes the first note that fits. */
function noted(lane: Lane, remarks: string[]): Lane {
  if (remarks.length === 0) return lane;
  const [{ notes = [] }, [outcome = '']] = [lane, remarks];
  const fuller = notes.map((note) => [...remarks, note].join(' · '));
  return {
    ...lane,
    notes: [...fuller, remarks.join(' · '), outcome, outcome.replace(/ detected$/, '')],
  };
}

export function comparisonOf(findings: readonly Finding[], order: Order): Lane[] {
  return findings.flatMap((finding) => {
    const warnings = finding.status === 'running' ? 0 : warningsOf(finding).length;
    const telling = decisiveOrder(finding);
    const remarks = [
      ...outcomeOf(finding, order),
      ...(telling > order
        ? outcomeOf(finding, telling).map((text) => `order ${telling}: ${text}`)
        : []),
      ...(finding.result.pairs ? [`pairs: ${OUTCOME_NAMES[finding.result.pairs.outcome]}`] : []),
      ...(finding.result.chi2 ? [`χ²: ${OUTCOME_NAMES[finding.result.chi2.outcome]}`] : []),
      ...(warnings > 0 ? [counted(warnings, 'warning')] : []),
    ];
    return comparedLanes([finding], order).map((lane) =>
      hasCurves(finding.result)
        ? noted(lane, remarks)
        : noted({ ...lane, notes: ['saved without curves'], curves: [], test: undefined }, remarks),
    );
  });
}

function chi2Lanes({ provenance, result: { chi2, firstSample } }: Finding): Lane[] {
  if (!chi2) return [];
  const outcome = OUTCOME_NAMES[chi2.outcome];
  return [
    {
      title: 'χ² test: −log₁₀ p',
      provenance,
      notes: [`${outcome} · a height of 5 means a chance of 1 in 100,000`, outcome],
      curves: [{ values: chi2.log10p.map((value) => -value), firstSample, tone: 'ink' }],
      limit: { value: -chi2.threshold, isTwoSided: false },
    },
  ];
}

export function lanesOf(plot: Plot, findings: Finding[], finding: Finding, order: Order): Lane[] {
  if (plot === 'compare') return comparisonOf(findings, order);
  if (plot === 'chi2') return chi2Lanes(finding);
  if (plot === 'halves') return halfLanes(finding, order);
  if (plot === 'classes') return classLanes(finding);
  return orderLanes(finding).map((lane, index) =>
    noted(lane, outcomeOf(finding, (index + 1) as Order)),
  );
}
