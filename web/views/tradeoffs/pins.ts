/**
 * The pinned designs. One that has no figures from the current source stays pinned, but is not
 * shown.
 */
import type { Source } from './metrics.ts';
import { findPoint } from './points.ts';
import type { DesignPoint } from './points.ts';

export const MAX_PINS = 4;

export function pinnedPoints(source: Source, pins: readonly string[]): DesignPoint[] {
  return pins.flatMap((id) => findPoint(source, id) ?? []).slice(0, MAX_PINS);
}

/** Adds a pin. With no room left, it replaces the oldest pin on show. */
export function withPin(source: Source, pins: readonly string[], id: string): string[] {
  const others = pins.filter((other) => other !== id);
  const shown = pinnedPoints(source, others).map(({ design }) => design.id);
  if (shown.length < MAX_PINS || !findPoint(source, id)) return [...others, id];
  return [...shown.slice(1), id, ...others.filter((other) => !shown.includes(other))];
}

/** The pins that are not on show. */
export function pinsSetAside(source: Source, pins: readonly string[]): string[] {
  const shown = pinnedPoints(source, pins).map(({ design }) => design.id);
  return pins.filter((id) => !shown.includes(id));
}
