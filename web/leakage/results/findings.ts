/** Runs that have something to show, and what is said about each. */
import type { Order, OrderResult } from '../../tvla/result.ts';
import { traceCountOf } from '../../plots/lanes.ts';
import type { NamedResult } from '../../plots/lanes.ts';
import type { Run, Trial } from '../session/store.ts';
import { ORDINALS, tText, whole } from '../../plots/words.ts';

export interface Finding extends NamedResult {
  id: number;
  status: Run['status'];
  trial: Trial;
}

export function findingsOf(runs: readonly Run[]): Finding[] {
  return runs.flatMap(({ id, name, status, trial, result }) => {
    if (!trial || !result) return [];
    const shownName = status === 'cancelled' ? `${name} (cancelled)` : name;
    return { id, name: shownName, provenance: trial.provenance, status, trial, result };
  });
}

/** The lowest order that leaks, since that is the verdict that matters. */
export function tellingOrder({ status, result }: Finding): Order {
  if (status !== 'done') return 1;
  return result.orders.find(({ outcome }) => outcome === 'detected')?.order ?? 1;
}

/** The verdict's first sentence, and its caveats. An unfinished run gives no verdict. */
export function verdictOf(
  { status, result }: Finding,
  { verdict, order, peak }: OrderResult,
): { headline: string; caveats: string } {
  if (status === 'done') {
    const [headline = '', ...caveats] = verdict.replaceAll('= -', '= −').split(/(?<=\.) /);
    return { headline, caveats: caveats.join(' ') };
  }
  const state = status === 'cancelled' ? 'Cancelled' : 'Testing';
  const largest = `the largest ${ORDINALS[order]}-order |t| is ${tText(Math.abs(peak?.t ?? NaN))}`;
  return {
    headline: `${state}: after ${whole(traceCountOf(result))} traces, ${largest}.`,
    caveats: '',
  };
}

export function warningsOf({ trial, result }: Pick<Finding, 'trial' | 'result'>): string[] {
  return [...new Set([...trial.capture.warnings, ...result.warnings])];
}

export function captionOf(findings: readonly Finding[]): string {
  const each = findings.map(
    ({ name, provenance, result: { classCounts } }) =>
      `${name}: ${whole(classCounts[0])} fixed and ${whole(classCounts[1])} random traces, ${provenance}.`,
  );
  return each.join(' ');
}
