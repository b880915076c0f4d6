/** What each lane shows at one position of the race. */
import type { Design } from '../../core/design.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { snapshotsBetween } from '../../hardware/snapshots/read.ts';
import type { Snapshot } from '../../hardware/snapshots/read.ts';
import { sentence } from '../../hardware/snapshots/sentence.ts';
import type { Query } from '../../ui/address.ts';
import type { LinkedStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { counted } from '../../core/text/numbers.ts';
import { clockOf } from './clocks.ts';
import type { ClockSource } from './clocks.ts';
import { fastCycleAt, positionOf, risingEdge } from './timeBase.ts';
import type { TimeBase } from './timeBase.ts';
import { resultOf } from './results.ts';
import type { Result } from './results.ts';
import { cycleCount, duration, rate, whole } from './captions.ts';

/** Its cycles and nanoseconds are those run so far. */
export interface Lane extends Result {
  fastCycle: number;
  bytesOut: number;
  finished: boolean;
  /** Undefined at the start and after the finish, and for a design with no drawing. */
  snapshot: Snapshot | undefined;
}

export function startingLane(design: Design, source: ClockSource): Lane {
  return {
    ...resultOf(design, source, 0),
    fastCycle: 0,
    bytesOut: 0,
    finished: false,
    snapshot: undefined,
  };
}

export async function laneAt(
  { simulation, stimulus, progress, output }: LiveSimulation,
  { mode, source }: TimeBase,
  position: number,
): Promise<Lane> {
  const { design } = simulation;
  const clock = clockOf(design, source);
  const fastCycle = Math.min(fastCycleAt(clock, mode, position), progress.reachedCycle);
  if (fastCycle <= 0) return startingLane(design, source);

  const finished = progress.finished && fastCycle === progress.reachedCycle;
  // When stepping by slow cycles, show the fast cycle in which the slow clock rises.
  const shown = mode === 'cycle' ? Math.min(risingEdge(clock, position), fastCycle) : fastCycle;
  const [snapshot] =
    finished || !design.drawing
      ? []
      : await snapshotsBetween(simulation, stimulus.counter, shown, shown);
  const firstToCome = output.byteCycles.findIndex((cycle) => cycle > fastCycle);
  const bytesOut = firstToCome < 0 ? output.byteCycles.length : firstToCome;
  return { ...resultOf(design, source, fastCycle), fastCycle, bytesOut, finished, snapshot };
}

/** The last finish, or the furthest position that every unfinished simulation has reached. */
export function lastPosition(runs: readonly LiveSimulation[], { mode, source }: TimeBase): number {
  const reached = ({ simulation, progress }: LiveSimulation): number =>
    positionOf(clockOf(simulation.design, source), mode, Math.max(0, progress.reachedCycle));
  const running = runs.filter(({ progress }) => !progress.finished);
  return running.length > 0 ? Math.min(...running.map(reached)) : Math.max(0, ...runs.map(reached));
}

/** The positions at which a run's blocks have come out. */
export function blockEnds(
  { simulation, stimulus, output }: LiveSimulation,
  { mode, source }: TimeBase,
): number[] {
  const clock = clockOf(simulation.design, source);
  const ends = output.byteCycles.filter(
    (_, byte) => (byte + 1) % BLOCK_BYTES === 0 || byte + 1 === stimulus.message.length,
  );
  return Array.from(ends, (cycle) => positionOf(clock, mode, cycle));
}

/** The lane's frame in the Architectures view, whose own message is of another length. */
export function frameQuery(
  { snapshot, fastCycle }: Lane,
  { inputs, stimulus }: LinkedStimulus,
): Query {
  return {
    ...(inputs.form === 'zeros' && { zeros: String(stimulus.message.length) }),
    cycle: String(snapshot?.cycle ?? fastCycle),
  };
}

export function describeLane(lane: Lane, messageBytes: number, timed: boolean): string {
  const { design, clock, snapshot } = lane;
  const state = lane.finished
    ? 'has finished'
    : `has encrypted ${whole(lane.bytesOut)} of ${counted(messageBytes, 'byte')}`;
  const time = timed ? `, or ${duration(lane.nanoseconds)}` : '';
  return `${design.title}: ${design.id}, at ${rate(clock.mhz)} (${clock.provenance}, ${clock.part}), ${state} after ${cycleCount(clock, lane.cycles)}${time}.${snapshot ? ` ${sentence(snapshot)}` : ''}`;
}
