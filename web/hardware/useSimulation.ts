/** A simulation that lives as long as a component, and runs ahead in the background. */
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Design } from '../core/design.ts';
import { browserEngine } from '../core/simulation/browser.ts';
import type { Stimulus } from '../core/simulation/stimulus.ts';
import { stimulusActions, Simulation } from '../core/simulation/simulation.ts';
import type { Output, Progress } from '../core/simulation/simulation.ts';

export interface LiveSimulation {
  simulation: Simulation;
  stimulus: Stimulus;
  progress: Progress;
  output: Output;
}

export interface SimulationControl {
  live: LiveSimulation | undefined;
  /** Whether the user has stopped it from running ahead. */
  cancelled: boolean;
  setCancelled: (cancelled: boolean) => void;
}

const REPORT_INTERVAL_MS = 200;
const FIRST_REPORT_MS = 600;

type Report = (live: LiveSimulation) => void;

async function runAhead(
  simulation: Simulation,
  stimulus: Stimulus,
  [wantedCycle, lastCycle]: [number, number],
  signal: AbortSignal,
  report: Report,
): Promise<void> {
  // A short run ends within its first slice, and so is reported once, whole.
  let [until, interval] = [
    Math.max(wantedCycle, simulation.progress.reachedCycle + 1),
    FIRST_REPORT_MS,
  ];
  do {
    const pause = AbortSignal.any([signal, AbortSignal.timeout(interval)]);
    const progress = await simulation.runAhead({ until, signal: pause });
    report({ simulation, stimulus, progress, output: await simulation.output() });
    [until, interval] = [lastCycle, REPORT_INTERVAL_MS];
  } while (
    !simulation.progress.finished &&
    simulation.progress.reachedCycle < lastCycle &&
    !signal.aborted
  );
}

/**
 * `stimulus` must keep its identity between renders. A failure is thrown to the view's boundary.
 * The first report waits a moment for `wantedCycle`, so that a view does not flash an earlier one.
 * It stops soon after `lastCycle`, for a design that is known never to finish.
 */
export function useSimulation(
  design: Design,
  stimulus: Stimulus,
  wantedCycle = 0,
  lastCycle = Infinity,
): SimulationControl {
  const [opened, setOpened] = useState<{ simulation: Simulation; stimulus: Stimulus }>();
  const [live, setLive] = useState<LiveSimulation>();
  const [error, setError] = useState<Error>();
  const [stopped, setStopped] = useState<Simulation>();
  const current =
    opened?.simulation.design === design && opened.stimulus === stimulus ? opened : undefined;
  const cancelled = current !== undefined && stopped === current.simulation;

  useEffect(() => {
    let wanted = true;
    const opening = browserEngine().then((engine) =>
      Simulation.open(engine, design, stimulusActions(design, stimulus)),
    );
    opening.then(
      (simulation) => wanted && setOpened({ simulation, stimulus }),
      (failure: unknown) => wanted && setError(failure as Error),
    );
    return () => {
      wanted = false;
      // Or a quick return to this design would find the closed simulation.
      setOpened(undefined);
      opening.then((simulation) => simulation.close()).catch(() => undefined);
    };
  }, [design, stimulus]);

  const latestWanted = useEffectEvent((): [number, number] => [wantedCycle, lastCycle]);
  useEffect(() => {
    if (!current || cancelled) return;
    const stop = new AbortController();
    runAhead(current.simulation, current.stimulus, latestWanted(), stop.signal, setLive).catch(
      (failure: unknown) => {
        if (!stop.signal.aborted) setError(failure as Error);
      },
    );
    return () => stop.abort();
  }, [current, cancelled]);

  const setCancelled = useCallback(
    (value: boolean) => setStopped(value ? current?.simulation : undefined),
    [current],
  );
  if (error) throw error;
  return {
    live: live?.simulation === current?.simulation ? live : undefined,
    cancelled,
    setCancelled,
  };
}
