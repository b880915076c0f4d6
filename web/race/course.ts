/**
 * The race's one cursor, and each design's place on it.
 *
 * The engine counts the fast clock. The published rate is that of the clock which runs the rounds,
 * the slow one if there are two, and its cycles are the ones ranked.
 */
import type { Design } from '../../hdl/catalogue.ts';
import { simulatedFigures } from '../engine/figures.ts';
import { findPublished } from '../published/thesis.ts';
import { findOnVirtex7 } from '../published/virtex7.ts';

/** A position is a number of cycles, or of whole nanoseconds. */
export type Mode = 'cycle' | 'time';

export interface Clock {
  mhz: number;
  /** Fast cycles in one of this clock's. */
  ratio: number;
  part: 'Artix-7' | 'Virtex-7';
  /** The rate is published for another setting of the same architecture. */
  borrowed: boolean;
}

export function findClock({ id, family, protocol }: Design): Clock | undefined {
  const ratio = protocol.clockRatio;
  const inThesis = findPublished(id);
  if (inThesis) return { mhz: inThesis.mhz, ratio, part: 'Artix-7', borrowed: false };
  // Pfau et al. print clocks only for one core of ChaCha8.
  const printed = family === 'pfau' ? id.replace(/^(pfau-[a-z]+).*/, '$1-8') : id;
  const inPaper = findOnVirtex7(printed);
  return inPaper && { mhz: inPaper.mhz, ratio, part: 'Virtex-7', borrowed: printed !== id };
}

export function clockOf(design: Design): Clock {
  const clock = findClock(design);
  if (!clock) throw new Error(`${design.id} has no published clock, so it cannot race.`);
  return clock;
}

/** The cycles of the published clock that have begun. */
export function cyclesOf({ ratio }: Clock, fastCycle: number): number {
  return Math.ceil(fastCycle / ratio);
}

export function nanosecondsOf({ mhz, ratio }: Clock, fastCycle: number): number {
  return (1000 * fastCycle) / (mhz * ratio);
}

export function fastCycleAt({ mhz, ratio }: Clock, mode: Mode, position: number): number {
  return mode === 'cycle' ? position * ratio : Math.floor((position * mhz * ratio) / 1000);
}

/** The first position at which a fast cycle has happened. */
export function positionOf(clock: Clock, mode: Mode, fastCycle: number): number {
  return mode === 'cycle' ? cyclesOf(clock, fastCycle) : Math.ceil(nanosecondsOf(clock, fastCycle));
}

/** The length of one block in steady state, which is known before the race is simulated. */
export function publishedBlock(design: Design, mode: Mode): number {
  const { cyclesPerByte } = findPublished(design.id) ?? simulatedFigures(design);
  return positionOf(clockOf(design), mode, 64 * cyclesPerByte);
}

/** The fast cycle in which the published clock rises for the nth time. */
export function risingEdge({ ratio }: Clock, cycle: number): number {
  return Math.max(0, (cycle - 1) * ratio + 1);
}

/** The positions of the published clock's rising edges on either side of `position`. */
export function edgesAround(clock: Clock, mode: Mode, position: number): number[] {
  const cycle = cyclesOf(clock, fastCycleAt(clock, mode, position));
  return [-1, 0, 1].map((offset) => positionOf(clock, mode, risingEdge(clock, cycle + offset)));
}
