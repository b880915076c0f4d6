/** A race's simulations, its position, and what may be shown of its results there. */
import { useLayoutEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Design } from '../../core/design.ts';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { raceProgress } from '../../hardware/raceProgress.ts';
import type { RaceProgress } from '../../hardware/raceProgress.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import type { Playback } from '../../ui/usePlayback.ts';
import { laneAt, lastPosition, startingLane } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { resultOf, standingsOf } from './results.ts';
import type { Standings } from './results.ts';
import type { TimeBase } from './timeBase.ts';
import { useRuns } from './useRuns.tsx';

interface RaceSetup {
  designs: readonly Design[];
  stimulus: Stimulus;
  timeBase: TimeBase;
  at: number;
  speed: number;
  /** Gives the cycles from the start, and holds back the times until the end. */
  ask: boolean;
  onSeek: (position: number) => void;
}

export interface Race {
  runs: LiveSimulation[];
  /** Must be rendered. */
  runners: ReactNode;
  /** Every simulation has finished, though the lanes may not have. */
  complete: boolean;
  /** Every lane has finished. */
  over: boolean;
  playback: Playback;
  lanes: Lane[];
  standings: Standings;
  /** The position at which each simulated run ends. */
  finishes: number[];
}

/** Announces it before any effect that might read the last frame's. */
function useAnnouncement(progress: RaceProgress): void {
  const text = JSON.stringify(progress);
  useLayoutEffect(() => {
    raceProgress.set(JSON.parse(text) as RaceProgress);
    return () => raceProgress.set(undefined);
  }, [text]);
}

export function useRace({ designs, stimulus, timeBase, at, speed, ask, onSeek }: RaceSetup): Race {
  const { mode, source } = timeBase;
  const { runs, runners } = useRuns(designs, stimulus);
  const ended = runs.filter(({ progress }) => progress.finished);
  const complete = runs.length > 0 && ended.length === runs.length;
  const last = lastPosition(runs, timeBase);
  const position = Math.min(at, last);
  const playback = usePlayback({ position, first: 0, last, growing: !complete, speed, onSeek });

  const read = useLatest(
    useMemo(
      () => async () => ({
        stimulus,
        source,
        lanes: await Promise.all(runs.map((run) => laneAt(run, timeBase, position))),
      }),
      [stimulus, source, runs, timeBase, position],
    ),
  );
  // The last reading stays while the next is made, but a new race must not open on an old finish.
  const isCurrent = position > 0 && read?.stimulus === stimulus && read.source === source;
  const lanes = designs.map(
    (design) =>
      (isCurrent && read.lanes.find((lane) => lane.design === design)) ||
      startingLane(design, source),
  );

  const totals = runs.map(({ simulation, progress }) =>
    resultOf(simulation.design, source, progress.reachedCycle),
  );
  const messageBytes = stimulus.message.length;
  const standings = standingsOf(lanes, mode, ask, complete && messageBytes > 0 ? totals : []);
  const over = lanes.every((lane) => lane.finished);
  const finishes = ended.map((run) => lastPosition([run], timeBase));

  const ids = designs.map(({ id }) => id);
  const passed = ended
    .filter((run) => position > 0 && position >= lastPosition([run], timeBase))
    .map(({ simulation }) => simulation.design.id);
  useAnnouncement({
    designs: ids,
    messageBytes,
    counted: ask && complete ? ids : passed,
    timed: ask && mode === 'cycle' && passed.length < ids.length ? [] : passed,
  });

  return { runs, runners, complete, over, playback, lanes, standings, finishes };
}
