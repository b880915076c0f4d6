/** The root cause of a spike: the same campaign, with a sample for each register instead of their sum. */
import type { Order } from '../statistics/result.ts';
import type { Experiment, Assessment } from './experiment.ts';
import type { Part } from './recorder.ts';

export interface RankedPart extends Part {
  t: number;
}

/** Each part is counted directly, without the probe. */
export function partsExperiment(
  { setup, count }: Experiment,
  cycle: number,
  order: Order,
): Experiment {
  return { setup: { ...setup, probe: undefined, span: { kind: 'parts', cycle } }, count, order };
}

/** By falling |t| at the outcome's highest order. Those whose t is undefined are left out. */
export function rankParts({ description, result }: Assessment): RankedPart[] {
  const t = result.orders.at(-1)?.t ?? [];
  return description.parts
    .map((part, index) => ({ ...part, t: t[index] ?? NaN }))
    .filter(({ t }) => !Number.isNaN(t))
    .sort((left, right) => Math.abs(right.t) - Math.abs(left.t) || 0);
}
