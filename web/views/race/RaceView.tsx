import type { ReactNode } from 'react';
import { useScene } from '../../ui/deck/scenes.ts';
import { LanesScene } from './LanesScene.tsx';
import { PairScene } from './PairScene.tsx';
import { LANES_PARAMS } from './raceParams.ts';
import './race.css';

export function RaceView(): ReactNode {
  return useScene(['pair', 'lanes'], LANES_PARAMS) === 'pair' ? <PairScene /> : <LanesScene />;
}
