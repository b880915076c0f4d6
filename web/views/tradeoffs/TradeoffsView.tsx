import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, navigate, useAddress } from '../../ui/address.ts';
import { showNotice } from '../../ui/notices.ts';
import { LengthScene } from './length/LengthScene.tsx';
import { PlotScene } from './plot/PlotScene.tsx';
import { ProtectionScene } from './protection/ProtectionScene.tsx';
import { SCENES, SORTING } from './SceneFrame.tsx';
import { TablesScene } from './tables/TablesScene.tsx';
import './tradeoffs.css';

export function TradeoffsView(): ReactNode {
  const scene = useAddress(
    ({ path, query }) =>
      path.split('/')[2] ?? (SORTING.some((name) => name in query) ? 'tables' : 'plot'),
  );
  useEffect(() => {
    if (!SCENES.some(([known]) => known === scene))
      showNotice(`Trade-offs has no “${scene.slice(0, 40)}”; this is the plot.`);
  }, [scene]);
  // Clearing the order of a table opened by its order alone must not turn it into the plot.
  useEffect(() => {
    if (scene === 'tables') navigate({ ...currentAddress(), path: '/tradeoffs/tables' }, 'replace');
  }, [scene]);
  if (scene === 'length') return <LengthScene />;
  if (scene === 'protection') return <ProtectionScene />;
  return scene === 'tables' ? <TablesScene /> : <PlotScene />;
}
