/** Adds a chain of steps to a window, with what each takes from its reference trace. */
import { clockPhase } from '../../../build/statistics/statistics.js';
import { processedRows } from './feeder.ts';
import type { Traces } from './statistic.ts';
import { planSteps } from './steps.ts';
import type { Shape } from './steps.ts';
import type { SampleWindow } from './window.ts';

export async function withSteps(
  source: Pick<Traces, 'read'>,
  window: SampleWindow,
  texts: readonly string[] | undefined,
  shape: Omit<Shape, 'samples'>,
): Promise<SampleWindow> {
  if (!texts?.length) return window;
  const { steps, ...plan } = planSteps(texts, { ...shape, samples: window.tested });
  const prepared: NonNullable<SampleWindow['steps']> = [];
  for (const { step, reference } of steps) {
    if (!reference) {
      prepared.push(step);
      continue;
    }
    const { trace, columns } = reference;
    const traces = { start: trace, end: trace + 1 };
    const [row] = await processedRows(source, traces, { ...window, steps: prepared });
    const values = row?.subarray(columns.start, columns.end) ?? new Float64Array();
    if (step.kind === 'align') prepared.push({ ...step, reference: [...values] });
    if (step.kind === 'resync') prepared.push({ ...step, phase: clockPhase(values, step.period) });
  }
  return { ...window, ...plan, steps: prepared };
}
