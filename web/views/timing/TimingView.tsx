import type { ReactNode } from 'react';
import { useAddress } from '../../ui/address.ts';
import { useScene } from '../../ui/deck/scenes.ts';
import { DesignScene } from './DesignScene.tsx';
import { DESIGN_PARAMS, namesOnlyDesign, SCENE_IDS } from './params.ts';
import { PathScene } from './PathScene.tsx';
import './timing.css';

export function TimingView(): ReactNode {
  const scene = useScene(SCENE_IDS, Object.keys(DESIGN_PARAMS));
  const isDesign = useAddress(namesOnlyDesign);
  return scene === 'design' || isDesign ? <DesignScene /> : <PathScene />;
}
