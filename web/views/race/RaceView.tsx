import type { ReactNode } from 'react';
import { STIMULUS_PARAMS } from '../../hardware/inputs/stimulusParams.ts';
import { useAddress } from '../../ui/address.ts';
import { isBare, useSceneParams } from '../../ui/useSceneParams.ts';
import { LanesScene } from './LanesScene.tsx';
import { PairScene } from './PairScene.tsx';
import { RACE_PARAMS } from './raceParams.ts';
import './race.css';

export function RaceView(): ReactNode {
  // The first race has fixed inputs, so a link that gives its own is for the full one.
  const hasInputs = useAddress(({ query }) => !isBare(STIMULUS_PARAMS, query));
  const [params, set] = useSceneParams(RACE_PARAMS, hasInputs ? 'lanes' : 'pair');
  const Scene = params.scene === 'pair' ? PairScene : LanesScene;
  return <Scene params={params} set={set} />;
}
