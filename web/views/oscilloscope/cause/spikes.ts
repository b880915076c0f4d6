/** Which cycle is explained. */
import { clamp } from '../../../ui/plots/viewport.ts';
import type { Order } from '../../../core/statistics/result.ts';
import type { Acquisition } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { testOf } from '../captions.ts';

/** The cycle that the link asks for, or else the peak of a finished recording. */
export function chosenCycle(
  acquisition: Acquisition,
  order: Order,
  asked: number | null,
): number | undefined {
  if (!acquisition.assessment || (asked === null && acquisition.status !== 'done'))
    return undefined;
  const { firstCycle, sampleCount } = acquisition.assessment.description;
  const wanted = asked ?? testOf(acquisition, order)?.peak?.sample ?? firstCycle;
  return clamp(wanted, firstCycle, firstCycle + sampleCount - 1);
}
