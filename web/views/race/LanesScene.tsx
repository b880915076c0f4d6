/** The full race: two to four designs, each with its hardware at work, and two rankings. */
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { titleWithId } from '../../core/designNames.ts';
import { counted } from '../../core/text/numbers.ts';
import { requireListed } from '../../hardware/designs.ts';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import { openScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { nextStop } from '../../ui/nextStop.ts';
import { showNotice } from '../../ui/notices.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { allPublished, clockOf } from './clocks.ts';
import { blockEnds, lastPosition } from './lanes.ts';
import { Lineup } from './Lineup.tsx';
import { RaceFigure } from './RaceFigure.tsx';
import { MESSAGE_BYTES, PAIR_END, RACE_PARAMS, usualSpeed } from './raceParams.ts';
import { RaceTransport } from './RaceTransport.tsx';
import { edgesAround } from './timeBase.ts';
import { useRace } from './useRace.ts';
import { leadSentence, startSentence, verdict } from './verdict.ts';

const MODES = [
  ['cycle', 'By cycle'],
  ['time', 'By time'],
] as const;

export function LanesScene(): ReactNode {
  const [params, set] = useSceneParams('lanes', RACE_PARAMS);
  const { designs: ids, by: mode, clocks, at, speed, ask } = params;
  const refused = ids.map(requireListed).find(hasOtherCipher);
  useEffect(() => {
    if (!refused) return;
    showNotice(
      `${titleWithId(refused)} is not ChaCha, and the designs in a race all encrypt with one key. The usual race is shown instead.`,
    );
    set({ designs: RACE_PARAMS.designs.fallback });
  }, [refused, set]);
  // Any change of address makes a new list, so the designs follow its text.
  const lineup = (refused ? RACE_PARAMS.designs.fallback : ids).join();
  const designs = useMemo(() => lineup.split(',').map(requireListed), [lineup]);
  const source = allPublished(designs) ? clocks : 'measured';
  const timeBase = useMemo(() => ({ mode, source }), [mode, source]);
  const viewStimulus = useStimulus(MESSAGE_BYTES);
  const { stimulus } = viewStimulus;
  const messageBytes = stimulus.message.length;
  const race = useRace({
    designs,
    stimulus,
    timeBase,
    at,
    ask,
    speed: speed || usualSpeed(designs, timeBase),
    onSeek: (target) => set({ at: target }),
  });
  const { runs, complete, over, playback, lanes, standings } = race;
  const { position, last } = playback;

  function heading(): string {
    if (messageBytes === 0) return 'The message is empty. Give the designs one under Inputs.';
    if (runs.length === 0) return 'Loading the designs.';
    if (!complete) {
      const done = Math.min(...runs.map(({ progress }) => progress.bytesEncrypted));
      const percent = Math.floor((100 * done) / messageBytes);
      return `Simulating ahead: ${percent}% of ${counted(messageBytes, 'byte')} done. You can play already.`;
    }
    if (over) return verdict(lanes);
    if (ask) return 'Is the design that needs the fewest cycles the fastest?';
    return leadSentence(standings[mode], mode) ?? startSentence(lanes.length, messageBytes, mode);
  }

  const goTo = (stops: () => number[]) => (direction: Direction) =>
    playback.seek(nextStop(stops(), position, direction) ?? (direction > 0 ? last : 0));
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
  /** Only the race that a clicker comes to from the first one leads back there. */
  const followsPair = params.designs === RACE_PARAMS.designs.fallback && !ask;
  function step(direction: Direction): void {
    if (direction < 0 && at === 0 && followsPair)
      openScene({ scene: 'pair', at: String(PAIR_END) });
    else goTo(edges)(direction);
  }

  return (
    <InputsFrame
      heading={heading()}
      playing={playback.playing || !complete}
      stimulus={viewStimulus}
      actions={
        <>
          <Lineup designs={designs} source={source} ask={ask} set={set} />
          <Segmented
            label="Race"
            value={mode}
            options={MODES}
            onChange={(by) => by !== mode && set({ by, at: 0, speed: 0 }, 'push')}
          />
        </>
      }
      transport={
        <RaceTransport
          race={race}
          mode={mode}
          jumps={[
            { label: 'Block', go: goTo(() => runs.flatMap((run) => blockEnds(run, timeBase))) },
            { label: 'Finish', go: goTo(() => race.finishes) },
          ]}
          onSpeed={(chosen) => set({ speed: chosen })}
          onStep={step}
        />
      }
    >
      <ReducedNote designs={designs} />
      {race.runners}
      <RaceFigure
        lanes={lanes}
        standings={standings}
        mode={mode}
        source={source}
        stimulus={viewStimulus}
        messageBytes={messageBytes}
        hidden={ask && !over}
      />
    </InputsFrame>
  );
}
