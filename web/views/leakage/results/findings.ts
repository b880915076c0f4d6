/** Runs that have something to show, and what is said about each. */
import type { Order, OrderResult, Outcome } from '../../../core/statistics/result.ts';
import { traceCountOf } from '../../../ui/plots/lanes.ts';
import type { NamedResult } from '../../../ui/plots/lanes.ts';
import type { TestRecord } from '../session/record.ts';
import type { TestSetup } from '../session/record.ts';
import type { Run } from '../session/store.ts';
import { isRenumbered, timeAxisOf } from '../../../core/statistics/axis.ts';
import type { TimeAxis } from '../../../core/statistics/axis.ts';
import { ORDINALS, tText } from '../../../core/statistics/captions.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';

export interface Finding extends NamedResult {
  id: string;
  status: Run['status'];
  record: TestRecord;
  /** Absent once the trace files are gone, as after a reload. */
  setup: TestSetup | undefined;
}

export const OUTCOME_NAMES: Record<Outcome, string> = {
  detected: 'leakage detected',
  inconclusive: 'inconclusive',
  notDetected: 'no leakage detected',
  undefined: 'no test possible',
};

export function findingsOf(runs: readonly Run[]): Finding[] {
  return runs.flatMap(({ id, name, status, record, setup, result }) => {
    if (!record || !result) return [];
    const shownName = status === 'cancelled' ? `${name} (cancelled)` : name;
    return { id, name: shownName, provenance: record.provenance, status, record, setup, result };
  });
}

/** The order to show first: the lowest that leaks, or else the lowest that is inconclusive. */
export function decisiveOrder({ status, result }: Finding): Order {
  if (status !== 'done') return 1;
  const first = (outcome: Outcome): Order | undefined =>
    result.orders.find((test) => test.outcome === outcome)?.order;
  return first('detected') ?? first('inconclusive') ?? 1;
}

/** An offset between the halves can hide a leak in the whole capture, although each half shows it. */
export function showsOnlyInHalves({ status }: Finding, test: OrderResult | undefined): boolean {
  return status === 'done' && test?.crossings === 0 && test.confirmed.length > 0;
}

/** The further test to show first. It gives way only to a t-test that found more. */
export function decisiveFurther(finding: Finding): 'pairs' | 'chi2' | undefined {
  const { result } = finding;
  const held = (['pairs', 'chi2'] as const).filter((name) => result[name]);
  const leaking = held.find((name) => result[name]?.outcome === 'detected');
  return (
    leaking ?? (result.orders.some(({ outcome }) => outcome === 'detected') ? undefined : held[0])
  );
}

/** Those whose samples lie at the same places in the files as this one's, so that they can share an axis. */
export function comparableWith(findings: readonly Finding[], finding: Finding): Finding[] {
  const placementOf = ({ result: { tested } }: Finding): string =>
    isRenumbered(tested.preprocessed)
      ? `${tested.preprocessed?.origin} ${tested.preprocessed?.spacing}`
      : '';
  return findings.filter((other) => placementOf(other) === placementOf(finding));
}

/** There is one only if they all have the same. */
export function timeAxisFor(findings: readonly Finding[]): TimeAxis | undefined {
  const [first, ...others] = findings.map(({ record, result }) =>
    timeAxisOf(record.settings.sampleRate, result.tested.preprocessed),
  );
  return others.every((axis) => axis?.step === first?.step) ? first : undefined;
}

/** A verdict's first sentence, and its caveats. */
export function sentencesOf(verdict: string): { headline: string; caveats: string } {
  const [headline = '', ...caveats] = verdict.replace(/ -(?=\d)/g, ' −').split(/(?<=\.) /);
  return { headline, caveats: caveats.join(' ') };
}

/** An unfinished run gives no verdict. */
export function verdictOf(
  { status, result }: Finding,
  { verdict, order, peak }: OrderResult,
): { headline: string; caveats: string } {
  if (status === 'done') return sentencesOf(verdict);
  const state = status === 'cancelled' ? 'Cancelled' : 'Testing';
  const largest = `the largest ${ORDINALS[order]}-order |t| is ${tText(Math.abs(peak?.t ?? NaN))}`;
  return {
    headline: `${state}: after ${counted(traceCountOf(result), 'trace')}, ${largest}.`,
    caveats: status === 'cancelled' ? 'A cancelled run has no verdict.' : '',
  };
}

/** Those that could hide a leak come first. */
export function warningsOf({ record, result }: Finding): string[] {
  return [...new Set([...record.doubts, ...result.warnings])];
}

export function captionOf(findings: readonly Finding[]): string {
  const each = findings.map(
    ({ name, provenance, result: { classCounts } }) =>
      `${name}: ${formatNumber(classCounts[0])} fixed and ${formatNumber(classCounts[1])} random traces, ${provenance}.`,
  );
  return each.join(' ');
}
