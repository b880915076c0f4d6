/** The routing delays that the build fits to the measurements, and their errors. */
import type { Routing } from '../../../build/engine/engine.js';

export interface DelayModel {
  /** For each family, the delays fitted to ChaCha's other families. */
  routing: Partial<Record<string, Routing>>;
  /** `error` is the estimated period divided by the measured one, less 1. */
  errors: { id: string; family: string; clock: string; error: number }[];
}

export function medianError(errors: DelayModel['errors']): number | undefined {
  const sizes = errors.map(({ error }) => Math.abs(error)).sort((a, b) => a - b);
  const [low, high] = [sizes[(sizes.length - 1) >> 1], sizes[sizes.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
