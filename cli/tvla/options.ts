/** From the `tvla` command's options to the test's settings. */
import type { Order, Settings } from '../../web/core/statistics/result.ts';
import type { CaptureOptions } from './captureOptions.ts';
import { selectionOf } from './selection.ts';
import type { SelectionOptions } from './selection.ts';

export interface Part {
  number: number;
  count: number;
}

export interface TvlaOptions extends CaptureOptions, SelectionOptions {
  order?: Order;
  pairs?: true;
  maxLag?: number;
  chi2?: true;
  search?: true;
  jobs?: number;
  part?: Part;
  savePartial?: string;
  asSaved?: true;
  json?: true;
  curves: boolean;
  failOnLeak?: true;
}

export function settingsOf(options: TvlaOptions): Settings {
  const { order = 1, pairs, maxLag, chi2, search } = options;
  if (maxLag !== undefined && !pairs) throw new Error('--max-lag needs --pairs.');
  return { order, ...selectionOf(options), pairs: pairs && { maxLag }, chi2, search };
}
