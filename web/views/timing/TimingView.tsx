import type { ReactNode } from 'react';
import { useAddress } from '../../ui/address.ts';
import { useScene } from '../../ui/deck/scenes.ts';
import { DesignScene } from './DesignScene.tsx';
import { sceneOf } from './params.ts';
import { PathScene } from './PathScene.tsx';
import './timing.css';

export function TimingView(): ReactNode {
  const path = useAddress((address) => address.path);
  const scene = useScene((query) => sceneOf({ path, query }));
  return scene === 'path' ? <PathScene /> : <DesignScene />;
}
