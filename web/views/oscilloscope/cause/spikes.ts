/** Which cycle is explained. */
import { clamp } from '../../../ui/plots/viewport.ts';
import type { Order } from '../../../core/statistics/result.ts';
import type { Take } from '../useAcquisitions.ts';
import { testOf } from '../captions.ts';

/** The one asked for, or else the peak, once that has stopped moving. */
export function chosenCycle(take: Take, order: Order, asked: number | null): number | undefined {
  if (!take.outcome || (asked === null && take.status !== 'done')) return undefined;
  const { firstCycle, sampleCount } = take.outcome.description;
  const wanted = asked ?? testOf(take, order)?.peak?.sample ?? firstCycle;
  return clamp(wanted, firstCycle, firstCycle + sampleCount - 1);
}
