import type { ReactNode } from 'react';
import { useScene } from '../../ui/deck/scenes.ts';
import { SCENE_IDS } from './introduction/deck.ts';
import { Introduction } from './introduction/Introduction.tsx';
import { ATTACK_PARAMS } from './params.ts';
import { WholeKey } from './WholeKey.tsx';

export function AttackView(): ReactNode {
  const scene = useScene(SCENE_IDS, Object.keys(ATTACK_PARAMS));
  return scene === 'key' ? <WholeKey /> : <Introduction scene={scene} />;
}
