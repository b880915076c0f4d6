import { Eye, EyeOff } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { useParams } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { allPublished, clockOf } from './clocks.ts';
import { edgesAround } from './timeBase.ts';
import { blockEnds, laneAt, lastPosition, startingLane } from './lanes.ts';
import { verdict } from './verdict.ts';
import { Lineup } from './Lineup.tsx';
import { RaceFigure } from './RaceFigure.tsx';
import { MESSAGE_BYTES, RACE_PARAMS, SPEEDS, usualSpeed } from './raceParams.ts';
import { resultOf } from './results.ts';
import { useRuns } from './useRuns.tsx';
import { whole } from './captions.ts';
import { nextStop } from '../../ui/nextStop.ts';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import { requireListed } from '../../hardware/designs.ts';
import './race.css';

const MODES = [
  ['cycle', 'By cycle'],
  ['time', 'By time'],
] as const;

function simulating(runs: readonly LiveSimulation[], messageBytes: number): string {
  const [slowest] = [...runs].sort((a, b) => a.progress.bytesEncrypted - b.progress.bytesEncrypted);
  if (!slowest) return 'Loading the designs.';
  const percent = Math.floor((100 * slowest.progress.bytesEncrypted) / messageBytes);
  return `Simulating ahead: ${slowest.simulation.design.id} is ${percent}% through the message. You can play already.`;
}

export function RaceView(): ReactNode {
  const [{ designs: ids, by: mode, clocks, at, speed, ask }, set] = useParams(RACE_PARAMS);
  // Any change of address makes a new list, so the designs follow its text.
  const lineup = ids.join();
  const designs = useMemo(() => lineup.split(',').map(requireListed), [lineup]);
  const source = allPublished(designs) ? clocks : 'measured';
  const timeBase = useMemo(() => ({ mode, source }), [mode, source]);
  const viewStimulus = useStimulus(MESSAGE_BYTES);
  const { stimulus } = viewStimulus;
  const messageBytes = stimulus.message.length;
  const { runs, runners } = useRuns(designs, stimulus);

  const complete = runs.length > 0 && runs.every(({ progress }) => progress.finished);
  const last = lastPosition(runs, timeBase);
  const position = Math.min(at, last);
  const playback = usePlayback({
    position,
    first: 0,
    last,
    growing: !complete,
    speed: speed || usualSpeed(designs, timeBase),
    onSeek: (target) => set({ at: target }),
  });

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
  const lanes = designs.map(
    (design) =>
      (read?.stimulus === stimulus &&
        read.source === source &&
        read.lanes.find((lane) => lane.design === design)) ||
      startingLane(design, source),
  );
  const results =
    complete && messageBytes > 0
      ? runs.map(({ simulation, progress }) =>
          resultOf(simulation.design, source, progress.reachedCycle),
        )
      : [];
  const hidden = ask && !(complete && position === last);

  function heading(): string {
    if (messageBytes === 0) return 'The message is empty. Give the designs one under Inputs.';
    if (!complete) return simulating(runs, messageBytes);
    return hidden ? 'Is the design that needs the fewest cycles the fastest?' : verdict(results);
  }

  const goTo = (stops: () => number[]) => (direction: Direction) =>
    playback.seek(nextStop(stops(), position, direction) ?? (direction > 0 ? last : 0));
  const finishes = (): number[] =>
    runs.filter(({ progress }) => progress.finished).map((run) => lastPosition([run], timeBase));
  const edges = (): number[] =>
    runs.flatMap((run) => {
      const finish = lastPosition([run], timeBase);
      return [
        finish,
        ...edgesAround(clockOf(run.simulation.design, source), mode, position).filter(
          (edge) => edge < finish,
        ),
      ];
    });

  return (
    <InputsFrame
      heading={heading()}
      playing={playback.playing || !complete}
      stimulus={viewStimulus}
      actions={
        <>
          <Lineup designs={designs} source={source} set={set} />
          <Segmented
            label="Race"
            value={mode}
            options={MODES}
            onChange={(by) => by !== mode && set({ by, at: 0, speed: 0 }, 'push')}
          />
          <button
            type="button"
            className="icon"
            aria-label="Hide the answer until the finish"
            title="Hide the answer until the finish"
            aria-pressed={ask}
            onClick={() => set({ ask: !ask })}
          >
            {ask ? <EyeOff /> : <Eye />}
          </button>
        </>
      }
      transport={
        <Transport
          playback={playback}
          unit={mode === 'cycle' ? 'Cycle' : 'Time in nanoseconds'}
          readout={
            mode === 'cycle'
              ? `Cycle ${whole(position)} of ${whole(last)}`
              : `${whole(position)} of ${whole(last)} ns`
          }
          jumps={[
            { label: 'Block', go: goTo(() => runs.flatMap((run) => blockEnds(run, timeBase))) },
            { label: 'Finish', go: goTo(finishes) },
          ]}
          speeds={SPEEDS}
          speedUnit={mode === 'cycle' ? undefined : 'ns'}
          onSpeed={(chosen) => set({ speed: chosen })}
          onStep={goTo(edges)}
        />
      }
    >
      <ReducedNote designs={designs} />
      {runners}
      <RaceFigure
        lanes={lanes}
        results={results}
        mode={mode}
        source={source}
        stimulus={viewStimulus}
        messageBytes={messageBytes}
        hidden={hidden}
      />
    </InputsFrame>
  );
}
