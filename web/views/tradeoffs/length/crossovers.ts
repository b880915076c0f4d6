/** Which design finishes a message first, as the message grows. */
import { MAX_MESSAGE_BYTES } from '../../../core/simulation/stimulus.ts';
import { latencyNs } from '../points.ts';
import type { Point } from '../points.ts';

export interface Crossover {
  /** From this length on, `winner` is always ahead. Before it, the two may trade places many times. */
  bytes: number;
  winner: Point;
  loser: Point;
}

function crossover(a: Point, b: Point): Crossover[] {
  const lead = (bytes: number): number => Math.sign(latencyNs(b, bytes) - latencyNs(a, bytes));
  const atLast = lead(MAX_MESSAGE_BYTES);
  let bytes = MAX_MESSAGE_BYTES;
  while (bytes > 1 && lead(bytes - 1) === atLast) bytes--;
  if (atLast === 0 || bytes === 1) return [];
  return [atLast > 0 ? { bytes, winner: a, loser: b } : { bytes, winner: b, loser: a }];
}

/** Of every pair, shortest first. */
export function crossovers(points: readonly Point[]): Crossover[] {
  return points
    .flatMap((a, place) => points.slice(place + 1).flatMap((b) => crossover(a, b)))
    .sort((a, b) => a.bytes - b.bytes);
}
