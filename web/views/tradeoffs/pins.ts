/** The pinned designs. One without figures from the source on show stays pinned, for when it has them. */
import type { Source } from './metrics.ts';
import { findPoint } from './points.ts';
import type { Point } from './points.ts';

export const MOST_PINS = 4;

export function pinnedPoints(source: Source, pins: readonly string[]): Point[] {
  return pins.flatMap((id) => findPoint(source, id) ?? []).slice(0, MOST_PINS);
}

/** With no room left, it takes the place of the oldest pin on show. */
export function withPin(source: Source, pins: readonly string[], id: string): string[] {
  const others = pins.filter((other) => other !== id);
  const shown = pinnedPoints(source, others).map(({ design }) => design.id);
  if (shown.length < MOST_PINS || !findPoint(source, id)) return [...others, id];
  return [...shown.slice(1), id, ...others.filter((other) => !shown.includes(other))];
}

/** The pins that are not on show. */
export function pinsSetAside(source: Source, pins: readonly string[]): string[] {
  const shown = pinnedPoints(source, pins).map(({ design }) => design.id);
  return pins.filter((id) => !shown.includes(id));
}
