/** From the `tvla` command's options to the test's settings. */
import type { Range } from '../../web/core/trace-files/container.ts';
import type { Order, Settings } from '../../web/core/statistics/result.ts';
import type { CaptureOptions } from './captureOptions.ts';

export interface Part {
  number: number;
  count: number;
}

export interface TvlaOptions extends CaptureOptions {
  order?: Order;
  window?: Range;
  traces?: Range;
  align?: Range;
  maxShift?: number;
  reference?: number;
  jobs?: number;
  part?: Part;
  savePartial?: string;
  asSaved?: true;
  json?: true;
  curves: boolean;
  failOnLeak?: true;
}

export function settingsOf(options: TvlaOptions): Settings {
  const { order = 1, window, traces, align, maxShift, reference } = options;
  if (!align) {
    if ((maxShift ?? reference) !== undefined)
      throw new Error('--max-shift and --reference need --align.');
    return { order, samples: window, traces };
  }
  if (maxShift === undefined) throw new Error('--align needs --max-shift.');
  return {
    order,
    samples: window,
    traces,
    align: { window: align, maxShift, referenceTrace: reference ?? 0 },
  };
}
