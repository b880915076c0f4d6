import type { Direction } from './Transport.tsx';

/** The nearest of `stops` beyond `position`, if there is one. */
export function nextStop(
  stops: readonly number[],
  position: number,
  direction: Direction,
): number | undefined {
  const beyond = stops.filter((stop) => direction * (stop - position) > 0);
  return beyond.sort((a, b) => direction * (a - b))[0];
}
