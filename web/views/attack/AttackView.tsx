import type { ReactNode } from 'react';
import { useScene } from '../../ui/deck/scenes.ts';
import { sceneOf } from './introduction/deck.ts';
import { Introduction } from './introduction/Introduction.tsx';
import { WholeKey } from './WholeKey.tsx';

export function AttackView(): ReactNode {
  const scene = useScene(sceneOf);
  return scene === 'key' ? <WholeKey /> : <Introduction scene={scene} />;
}
