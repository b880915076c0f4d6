/** Whether the chosen tests can run, and what they will cost. */
import { bandOf, costText } from '../../../core/statistics/pairs.ts';
import { planSearch } from '../../../core/statistics/search.ts';
import type { PlannedTrial } from '../../../core/statistics/search.ts';
import { furtherProblem } from '../../../core/statistics/selection.ts';
import { counted } from '../../../core/text/numbers.ts';
import { lengthOf } from '../../../core/trace-files/container.ts';
import type { TestSetup } from '../session/record.ts';
import { messageOf } from '../session/store.ts';
import type { Previewed } from './usePreview.ts';

export interface Readiness {
  status: string;
  isReady: boolean;
  trials?: PlannedTrial[];
}

export function readinessOf({ capture, settings }: TestSetup, previewed: Previewed): Readiness {
  const { plan, problem, preview, isCurrent } = previewed;
  if (problem || !plan) return { status: messageOf(problem), isReady: false };
  const samples = lengthOf(plan.tested);
  const traces = settings.traces ? lengthOf(settings.traces) : capture.traceCount;
  const refusal = furtherProblem(settings, samples);
  if (refusal) return { status: refusal, isReady: false };
  if (settings.pairs)
    return { status: costText([bandOf(samples, settings.pairs.maxLag)], traces), isReady: true };
  if (!settings.search)
    return {
      status: `${counted(traces, 'trace')} of ${counted(samples, 'sample')}.`,
      isReady: true,
    };

  if (!preview || !isCurrent) return { status: 'Looking at some of the traces…', isReady: false };
  try {
    const trials = planSearch(capture, settings, preview.advice);
    const bands = trials.map(({ band }) => band);
    return { status: costText(bands, traces), isReady: true, trials };
  } catch (error) {
    return { status: messageOf(error), isReady: false };
  }
}
