/** What the build's fit of the routing delays gives. */
import type { Routing } from '../../../build/engine/engine.js';

export interface DelayModel {
  /** By the name of each family, fitted to all the others. */
  routing: Partial<Record<string, Routing>>;
  /** Estimated over measured period, less 1. */
  errors: { id: string; family: string; clock: string; error: number }[];
}

export function medianError(errors: DelayModel['errors']): number | undefined {
  const sizes = errors.map(({ error }) => Math.abs(error)).sort((a, b) => a - b);
  const [low, high] = [sizes[(sizes.length - 1) >> 1], sizes[sizes.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
