/**
 * Places along a trace. A position is a cycle, or with a probe the number of a sample, which
 * belongs to the cycle whose pulse it mostly shows.
 */
import type { Description } from '../../../build/power/power.js';
import type { Range } from '../trace-files/container.ts';

export function extentOfTrace({ firstCycle, sampleCount, sampling }: Description): Range {
  const start = sampling ? 0 : firstCycle;
  return { start, end: start + sampleCount };
}

export function cycleAt(
  { firstCycle, cycleCount, sampling }: Description,
  position: number,
): number {
  if (!sampling) return position;
  const place = Math.floor((position - sampling.lag) / sampling.samplesPerCycle);
  return firstCycle + Math.max(0, Math.min(cycleCount - 1, place));
}

/** The first position of a cycle. The first and last cycles reach to the ends of the trace. */
export function startOfCycle(description: Description, cycle: number): number {
  const { firstCycle, cycleCount, sampleCount, sampling } = description;
  if (!sampling) return cycle;
  const place = cycle - firstCycle;
  if (place <= 0 || place >= cycleCount) return place <= 0 ? 0 : sampleCount;
  return Math.max(0, Math.min(sampleCount, place * sampling.samplesPerCycle + sampling.lag));
}

export function positionsOf(description: Description, { start, end }: Range): Range {
  return { start: startOfCycle(description, start), end: startOfCycle(description, end) };
}
