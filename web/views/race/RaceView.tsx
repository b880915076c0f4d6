import type { ReactNode } from 'react';
import { useScene } from '../../ui/deck/scenes.ts';
import { LanesScene } from './LanesScene.tsx';
import { PairScene } from './PairScene.tsx';
import { sceneOf } from './raceParams.ts';
import './race.css';

export function RaceView(): ReactNode {
  return useScene(sceneOf) === 'pair' ? <PairScene /> : <LanesScene />;
}
