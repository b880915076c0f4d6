/** Which position is explained: a cycle, or with a probe a sample. */
import { clamp } from '../../../ui/plots/viewport.ts';
import { extentOfTrace, positionsOf } from '../../../core/power/positions.ts';
import type { Order } from '../../../core/statistics/result.ts';
import type { Acquisition } from '../../../hardware/acquisitions/useAcquisitions.ts';
import { testOf } from '../captions.ts';
import type { OscilloscopeParams, Settings } from '../params.ts';

type Cursor = Pick<OscilloscopeParams, 'cycle' | 'sample'>;

/** The link's parameters for a position. Null leaves the choice to the view. */
export function cursorAt({ probe }: Settings, position: number | null): Cursor {
  return probe ? { cycle: null, sample: position } : { cycle: position, sample: null };
}

/** What the link asks for, or else the peak of a finished recording. */
export function chosenPosition(
  acquisition: Acquisition,
  order: Order,
  { cycle, sample }: Cursor,
): number | undefined {
  if (!acquisition.assessment) return undefined;
  const { description } = acquisition.assessment;
  const { start, end } = extentOfTrace(description);
  const test = testOf(acquisition, order);
  const asked = description.sampling ? sample : cycle;
  if (asked !== null) return clamp(asked, start, end - 1);
  if (acquisition.status !== 'done') return undefined;
  if (cycle === null) return test?.peak?.sample ?? start;
  // A link to a cycle shows the probe's sample with the largest |t| in it.
  const own = positionsOf(description, { start: cycle, end: cycle + 1 });
  const sizes = Array.from(test?.t.subarray(own.start, own.end) ?? [], (t) => Math.abs(t) || 0);
  return clamp(own.start + Math.max(0, sizes.indexOf(Math.max(...sizes))), start, end - 1);
}
