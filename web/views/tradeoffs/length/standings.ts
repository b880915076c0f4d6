/** Which designs the scene draws, and which of all those within the limits is the quickest. */
import { MAX_MESSAGE_BYTES } from '../../../core/simulation/stimulus.ts';
import { meetsLimits } from '../limits.ts';
import type { Limits } from '../limits.ts';
import type { Source } from '../metrics.ts';
import { MAX_PINS, pinnedPoints } from '../pins.ts';
import { latencyNs, POINTS } from '../points.ts';
import type { DesignPoint } from '../points.ts';
import { LENGTHS } from './measures.ts';

/** One from each fast family, and the longest pipeline. */
const DEFAULT_DESIGNS = ['comb-4qr', 'unroll-2', 'pipe-4', 'pipe-21'];

/** A design outside the limits that is more than this many times as fast would flatten the other curves. */
const MAX_SPEED_RATIO = 3;

/** Those within the limits that finish a message first: several only if they tie. */
export function leaders(
  points: readonly DesignPoint[],
  limits: Limits,
  bytes: number,
): DesignPoint[] {
  const withinLimits = points.filter((point) => meetsLimits(point, limits));
  const least = Math.min(...withinLimits.map((point) => latencyNs(point, bytes)));
  return withinLimits.filter((point) => latencyNs(point, bytes) === least);
}

/** The usual designs, and then the rest, fastest first. */
export function inPreferredOrder(source: Source): DesignPoint[] {
  const rest = POINTS[source].toSorted((a, b) => b.figures.mbps - a.figures.mbps);
  return [...new Set([...pinnedPoints(source, DEFAULT_DESIGNS), ...rest])];
}

/** The pins; or with none to show, the designs that lead at some length, and then the usual ones. */
export function drawnPoints(
  source: Source,
  pins: readonly string[],
  limits: Limits,
): DesignPoint[] {
  const pinned = pinnedPoints(source, pins);
  if (pinned.length > 0) return pinned;
  const all = inPreferredOrder(source);
  const leading = [MAX_MESSAGE_BYTES, ...LENGTHS].flatMap((bytes) =>
    leaders(all, limits, bytes).slice(0, 1),
  );
  const within = all.filter((point) => meetsLimits(point, limits));
  const wanted = [...new Set([...leading, ...within, ...all])].slice(0, MAX_PINS);
  const most =
    within.length > 0
      ? MAX_SPEED_RATIO * Math.max(...within.map(({ figures }) => figures.mbps))
      : Infinity;
  return POINTS[source].filter((point) => wanted.includes(point) && point.figures.mbps <= most);
}
