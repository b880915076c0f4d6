/** Which design finishes a message first, as the message grows. */
import { MAX_MESSAGE_BYTES } from '../../../core/simulation/stimulus.ts';
import { latencyNs } from '../points.ts';
import type { DesignPoint } from '../points.ts';

export interface Crossover {
  /** From this length on, `winner` is always ahead. Before it, the lead may change many times. */
  bytes: number;
  winner: DesignPoint;
  loser: DesignPoint;
}

function crossover(a: DesignPoint, b: DesignPoint): Crossover[] {
  const lead = (bytes: number): number => Math.sign(latencyNs(b, bytes) - latencyNs(a, bytes));
  const atLast = lead(MAX_MESSAGE_BYTES);
  let bytes = MAX_MESSAGE_BYTES;
  while (bytes > 1 && lead(bytes - 1) === atLast) bytes--;
  if (atLast === 0 || bytes === 1) return [];
  return [atLast > 0 ? { bytes, winner: a, loser: b } : { bytes, winner: b, loser: a }];
}

/** The crossovers of every pair, shortest first. */
export function crossovers(points: readonly DesignPoint[]): Crossover[] {
  return points
    .flatMap((a, place) => points.slice(place + 1).flatMap((b) => crossover(a, b)))
    .sort((a, b) => a.bytes - b.bytes);
}
