/** The cycles or samples in view and the one under the cursor, as the link holds them. */
import { extentOf } from '../../ui/plots/lanes.ts';
import { centred, clamp, fitted, holds, spanOf } from '../../ui/plots/viewport.ts';
import type { Range } from '../../core/trace-files/container.ts';
import type { AxisName } from '../../core/statistics/captions.ts';
import type { Order } from '../../core/statistics/result.ts';
import { chosenPosition, cursorAt } from './cause/spikes.ts';
import type { ModeProps } from './Screen.tsx';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';

export interface Cursor {
  extent: Range;
  view: Range;
  axis: AxisName;
  position: number | undefined;
  show: (range: Range) => void;
  moveCursor: (position: number) => void;
}

export function cursorOf(
  acquisition: Acquisition,
  order: Order,
  { settings, params, set }: ModeProps,
): Cursor {
  const extent = acquisition.assessment
    ? extentOf([acquisition.assessment.result])
    : { start: 0, end: 1 };
  const view = fitted(
    { start: params.from ?? extent.start, end: (params.to ?? extent.end - 1) + 1 },
    extent,
  );
  function show(range: Range): void {
    set(
      spanOf(range) >= spanOf(extent)
        ? { from: null, to: null }
        : { from: range.start, to: range.end - 1 },
    );
  }
  function moveCursor(target: number): void {
    const next = clamp(target, extent.start, extent.end - 1);
    set(cursorAt(settings, next));
    if (!holds(view, next)) show(centred(next, spanOf(view), extent));
  }
  return {
    extent,
    view,
    axis: settings.probe ? 'Sample' : 'Cycle',
    position: chosenPosition(acquisition, order, params),
    show,
    moveCursor,
  };
}
