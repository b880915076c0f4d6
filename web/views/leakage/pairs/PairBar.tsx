import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { sampleInFiles } from '../../../core/statistics/axis.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { centred, holds, spanOf, zoomed } from '../../../ui/plots/viewport.ts';
import { useKeys } from '../../../ui/useKeys.ts';
import { heightOf } from './cells.ts';
import type { Pair } from './cells.ts';
import type { PairView } from './usePairView.ts';

/** Zooms the heat map and moves its chosen pair, by button or key. */
export function PairBar({ map, view, chosen, onView, onChoose }: PairView): ReactNode {
  const { extent, isByLag, pairs } = map;
  const [first = NaN, second = NaN] = chosen ?? [];
  const zoom = (factor: number) => () =>
    onView({
      across: zoomed(view.across, factor, extent.across, first),
      up: zoomed(view.up, factor, extent.up, heightOf(map, [first, second])),
    });
  function visit(pair: Pair): void {
    const height = heightOf(map, pair);
    onChoose(pair);
    if (!holds(view.across, pair[0]) || !holds(view.up, height))
      onView({
        across: centred(pair[0], spanOf(view.across), extent.across),
        up: centred(height, spanOf(view.up), extent.up),
      });
  }
  const move = (right: number, up: number) => () =>
    visit([first + right, second + up + (isByLag ? right : 0)]);
  const toPeak = (): void => pairs.peak && visit([pairs.peak.first, pairs.peak.second]);
  const showAll = (): void => onView(extent);

  useKeys({
    ...{
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowDown: move(0, -1),
      ArrowUp: move(0, 1),
    },
    ...{ '+': zoom(0.5), '=': zoom(0.5), '-': zoom(2), '0': showAll, Home: toPeak },
  });

  const control = (label: string, key: string, icon: ReactNode, act: () => void): ReactNode => (
    <IconButton label={label} shortcut={key} onClick={act}>
      {icon}
    </IconButton>
  );
  return (
    <div className="transport pair-bar" role="group" aria-label="Pairs">
      <button type="button" title="The strongest pair (Home)" onClick={toPeak}>
        The strongest pair
      </button>
      <p className="soft small">Click a cell to choose its pair, or drag to zoom.</p>
      <div className="cluster">
        {control('Zoom out', '−', <ZoomOut />, zoom(2))}
        {control('Zoom in', '+', <ZoomIn />, zoom(0.5))}
        {control('Show all pairs', '0', <Maximize2 />, showAll)}
      </div>
      <p className="readout" data-testid="readout">
        Samples{' '}
        {[view.across.start, view.across.end - 1]
          .map((sample) => formatNumber(sampleInFiles(sample, map.placement)))
          .join(' to ')}
      </p>
    </div>
  );
}
