/** The cycles in view and the one under the cursor, as the link holds them. */
import { extentOf } from '../../ui/plots/lanes.ts';
import { centred, clamp, fitted, holds, spanOf } from '../../ui/plots/viewport.ts';
import type { Range } from '../../core/trace-files/container.ts';
import type { Order } from '../../core/statistics/result.ts';
import { chosenCycle } from './cause/spikes.ts';
import type { ModeProps } from './Screen.tsx';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';

export interface Cycles {
  extent: Range;
  view: Range;
  cycle: number | undefined;
  showCycles: (range: Range) => void;
  moveCursor: (cycle: number) => void;
}

export function cyclesOf(
  acquisition: Acquisition,
  order: Order,
  { params, set }: ModeProps,
): Cycles {
  const extent = acquisition.assessment
    ? extentOf([acquisition.assessment.result])
    : { start: 0, end: 1 };
  const view = fitted(
    { start: params.from ?? extent.start, end: (params.to ?? extent.end - 1) + 1 },
    extent,
  );
  function showCycles(range: Range): void {
    set(
      spanOf(range) >= spanOf(extent)
        ? { from: null, to: null }
        : { from: range.start, to: range.end - 1 },
    );
  }
  function moveCursor(target: number): void {
    const next = clamp(target, extent.start, extent.end - 1);
    set({ cycle: next });
    if (!holds(view, next)) showCycles(centred(next, spanOf(view), extent));
  }
  return {
    extent,
    view,
    cycle: chosenCycle(acquisition, order, params.cycle),
    showCycles,
    moveCursor,
  };
}
