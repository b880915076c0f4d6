/** What a t-test on counts amounts to, in words. A result without leakage is never called safe. */
import type {
  Method,
  Observable,
  Outcome,
  TimingReport,
} from '../../../../build/software/software.js';
import { tText } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Settings } from '../params.ts';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  detected: 'leaks',
  inconclusive: 'inconclusive',
  notDetected: 'none detected',
  undefined: 't is undefined',
};

export function outcomeOf({ total, steps }: TimingReport): Outcome {
  const outcomes = [total.outcome, steps.outcome];
  if (outcomes.includes('detected')) return 'detected';
  return outcomes.includes('inconclusive') ? 'inconclusive' : steps.outcome;
}

export function totalText({ total: { peak } }: TimingReport): string {
  return `t = ${Number.isNaN(peak) ? '0/0' : tText(peak)}`;
}

export function unitOf(method: Method): string {
  return method === 'double-and-add' ? 'bit' : 'digit';
}

export function crossingsText({ steps, threshold }: TimingReport): string {
  if (steps.outcome === 'undefined') return '';
  return `${steps.crossings} of ${steps.t.length} ${steps.crossings === 1 ? 'crosses' : 'cross'} ±${threshold}`;
}

const CAUSES: Record<Method, string> = {
  'double-and-add':
    'Each 1 costs an addition, so t points up at the fixed scalar’s ones and down at its zeros.',
  constant: 'This code does the same for every scalar, so t crossed the limit by chance.',
  'skip-zero': 'A skipped digit is quick, so t falls wherever the fixed scalar has a zero digit.',
  'stop-early':
    'A larger digit takes more reads, so t rises and falls with the fixed scalar’s digits.',
  direct:
    'The address read is the digit itself. On a processor with a cache, that can show in the time.',
};

/** Two lines for under the plots. */
export function explain(method: Method, observe: Observable, report: TimingReport): string {
  const outcome = outcomeOf(report);
  if (outcome === 'detected') {
    if (observe === 'addresses' && method !== 'direct')
      return 'Which entries are read depends on the digit, so a cache could show it too.';
    const isChance = method === 'direct' && observe === 'operations';
    const hides = Math.abs(report.total.peak) <= report.threshold;
    if (!isChance && method !== 'constant' && report.steps.crossings === 0)
      return `The totals differ, so the fixed scalar takes more or less work than most. Noise hides each single ${unitOf(method)}.`;
    if (hides && method === 'double-and-add')
      return 'The total looks like a random scalar’s, so it passes. The single bits still give the scalar away.';
    return CAUSES[isChance ? 'constant' : method];
  }
  if (outcome === 'inconclusive')
    return 'These runs neither show a leak nor rule one out: they are too few, or t is close to the limit. Try more runs.';
  if (outcome === 'notDetected' && report.steps.crossings > 0)
    return `Among ${report.steps.t.length} tests, so slight a crossing can be chance. More runs might show a leak, and a real processor shows more than counts.`;
  if (outcome === 'notDetected')
    return 'These runs show no difference beyond chance. More might, and a real processor shows more than counts.';
  return observe === 'addresses'
    ? 'Every run reads the same entries. That holds for this model; a compiler or a processor may still add a leak.'
    : 'Every run has the same counts. That proves nothing about a real processor’s time, cache or power.';
}

const SUBJECTS: Record<Method, string> = {
  'double-and-add': 'double-and-add',
  constant: 'the window',
  'skip-zero': 'the window that skips zeros',
  'stop-early': 'the look-up that stops early',
  direct: 'the direct look-up',
};

export function headingOf(
  { method, runs, observe }: Settings,
  reference: TimingReport,
  subject: TimingReport,
): string {
  const outcome = outcomeOf(subject);
  const after = `After ${formatNumber(runs)} runs`;
  if (outcome === 'inconclusive')
    return `${after}, the test of ${SUBJECTS[method]} is inconclusive. Try more runs.`;
  if (observe === 'addresses') {
    return outcome === 'detected'
      ? `Now the test watches which addresses are read, and ${SUBJECTS[method]} leaks. A test sees only what it measures.`
      : `Now the test watches which addresses are read. ${after}, ${SUBJECTS[method]} shows no leak.`;
  }
  if (method === 'direct') {
    const counts = outcome === 'detected' ? 'cross only by chance' : 'pass the test just as well';
    return `Reading only the entry wanted is faster, and its counts ${counts}. So is it safe?`;
  }
  if (method !== 'constant') {
    return outcome === 'detected'
      ? `A shortcut saves time, but brings the leak back. ${after}, the same test exposes ${SUBJECTS[method]}.`
      : `${after}, the test has not exposed ${SUBJECTS[method]}, though its work depends on the scalar.`;
  }
  const plain = `double-and-add ${outcomeOf(reference) === 'detected' ? 'is seen to leak' : 'shows no leak yet'}`;
  if (outcome === 'undefined')
    return `${after}, ${plain}. The window’s counts never vary, so there is no difference to test, and its t is 0/0.`;
  return `With a noisy timer, t is defined for both. ${after}, ${plain}, and the window shows ${outcome === 'detected' ? 'a chance crossing' : 'no leak'}.`;
}
