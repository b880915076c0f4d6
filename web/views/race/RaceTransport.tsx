import type { ReactNode } from 'react';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction, Jump } from '../../ui/Transport.tsx';
import { whole } from './captions.ts';
import { SPEEDS } from './raceParams.ts';
import type { Mode } from './timeBase.ts';
import type { Race } from './useRace.ts';

/** The slider counts parts of the race, since its length in cycles or time is a result. */
const SLIDER_STEPS = 1000;

interface RaceTransportProps {
  race: Race;
  mode: Mode;
  jumps: readonly Jump[];
  onSpeed: (speed: number) => void;
  onStep: (direction: Direction) => void;
}

export function RaceTransport({ race, mode, ...controls }: RaceTransportProps): ReactNode {
  const { playback, over } = race;
  const { position, last, seek } = playback;
  const now = mode === 'cycle' ? `Cycle ${whole(position)}` : `${whole(position)} ns`;
  return (
    <Transport
      {...controls}
      playback={{
        ...playback,
        position: Math.floor((SLIDER_STEPS * position) / Math.max(1, last)),
        last: SLIDER_STEPS,
        seek: (step) => seek(Math.round((last * step) / SLIDER_STEPS)),
      }}
      unit="Progress of the race"
      readout={over ? `${now}: the end` : now}
      speeds={SPEEDS}
      speedUnit={mode === 'cycle' ? undefined : 'ns'}
    />
  );
}
