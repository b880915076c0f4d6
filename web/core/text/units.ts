/** Sizes and durations, with their units. */
import { format } from 'd3-format';

export function sizeText(bytes: number): string {
  return format('.3~s')(bytes).replace(/[a-zA-Z]?$/, (prefix) => ` ${prefix}B`);
}

export function durationText(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
