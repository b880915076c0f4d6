/** The first race: a fast clock with small steps, against a slow clock with large ones. */
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireDesign } from '../../core/catalogue.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { openScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { nextStop } from '../../ui/nextStop.ts';
import type { Direction } from '../../ui/Transport.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { PairFigure } from './PairFigure.tsx';
import { MESSAGE_BYTES, RACE_PARAMS } from './raceParams.ts';
import { RaceTransport } from './RaceTransport.tsx';
import { useRace } from './useRace.ts';
import { leadSentence, pairVerdict } from './verdict.ts';

/** What each design does in a cycle. */
const METHODS = {
  'seq32-4qr': 'Small steps: a round takes many cycles, so its clock can be fast.',
  'comb-4qr': 'Large steps: a whole round in one cycle, so its clock must be slow.',
};
const DESIGNS = Object.keys(METHODS).map(requireDesign);
const TIME_BASE = { mode: 'time', source: 'published' } as const;
const { stimulus } = readStimulus({}, MESSAGE_BYTES);
const NANOSECONDS_A_SECOND = 500;
/** A click before the first finish, at a round time that says nothing of when that is. */
const EARLY_STOP_NS = 500;

export function PairScene(): ReactNode {
  const [{ at, speed }, set] = useSceneParams('pair', RACE_PARAMS);
  const race = useRace({
    designs: DESIGNS,
    stimulus,
    timeBase: TIME_BASE,
    at,
    ask: false,
    speed: speed || NANOSECONDS_A_SECOND,
    onSeek: (target) => set({ at: target }),
  });
  const { playback, lanes, standings, finishes, complete, over } = race;
  const openLanes = (): void => openScene({ scene: 'lanes' });

  function step(direction: Direction): void {
    const stop = nextStop([0, EARLY_STOP_NS, ...finishes], playback.position, direction);
    if (stop !== undefined) playback.seek(stop);
    else if (direction > 0 && complete) openLanes();
  }

  const heading = over
    ? pairVerdict(lanes)
    : (leadSentence(standings.time, 'time') ??
      `Two ChaCha20 circuits encrypt the same ${MESSAGE_BYTES} bytes. One has a fast clock, and the other takes large steps. Which will finish first?`);
  return (
    <ViewFrame
      heading={heading}
      playing={playback.playing}
      actions={
        <button type="button" onClick={openLanes}>
          Race other designs <ArrowRight />
        </button>
      }
      transport={
        <RaceTransport
          race={race}
          mode="time"
          jumps={[]}
          onSpeed={(chosen) => set({ speed: chosen })}
          onStep={step}
        />
      }
    >
      {race.runners}
      <PairFigure lanes={lanes} methods={METHODS} messageBytes={MESSAGE_BYTES} />
    </ViewFrame>
  );
}
