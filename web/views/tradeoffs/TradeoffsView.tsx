import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useAddress } from '../../ui/address.ts';
import { showNotice } from '../../ui/notices.ts';
import { LengthScene } from './length/LengthScene.tsx';
import { PlotScene } from './plot/PlotScene.tsx';
import { ProtectionScene } from './protection/ProtectionScene.tsx';
import { SCENES } from './SceneFrame.tsx';
import { TablesScene } from './tables/TablesScene.tsx';
import './tradeoffs.css';

export function TradeoffsView(): ReactNode {
  const scene = useAddress(({ path }) => path.split('/')[2] ?? 'plot');
  useEffect(() => {
    if (!SCENES.some(([known]) => known === scene))
      showNotice(`Trade-offs has no “${scene.slice(0, 40)}”; this is the plot.`);
  }, [scene]);
  if (scene === 'length') return <LengthScene />;
  if (scene === 'protection') return <ProtectionScene />;
  return scene === 'tables' ? <TablesScene /> : <PlotScene />;
}
