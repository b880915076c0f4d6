import type { ReactNode } from 'react';
import { useScene } from '../../ui/deck/scenes.ts';
import { LanesScene } from './LanesScene.tsx';
import { PairScene } from './PairScene.tsx';
import { meansLanes } from './raceParams.ts';
import './race.css';

export function RaceView(): ReactNode {
  return useScene(['pair', 'lanes'], meansLanes) === 'pair' ? <PairScene /> : <LanesScene />;
}
