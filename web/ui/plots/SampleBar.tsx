import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  MoveHorizontal,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Range } from '../../core/trace-files/container.ts';
import { IconButton } from '../IconButton.tsx';
import { useKeys } from '../useKeys.ts';
import type { Lane } from './lanes.ts';
import { Overview } from './Overview.tsx';
import { fitted, nextSpike, spanOf, zoomed } from './viewport.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { AxisName } from '../../core/statistics/captions.ts';

interface SampleBarProps {
  /** The t-test whose spikes the cursor visits. */
  lane: Lane;
  axis?: AxisName;
  extent: Range;
  view: Range;
  cursor: number;
  onView: (view: Range) => void;
  onCursor: (sample: number) => void;
}

/** Moves the cursor and the view along the trace, by button, brush or key. */
export function SampleBar(props: SampleBarProps): ReactNode {
  const { lane, axis = 'Sample', extent, view, cursor, onView, onCursor } = props;
  const noun = axis.toLowerCase();
  const step = (by: number) => () => onCursor(cursor + by);
  const zoom = (factor: number) => () => onView(zoomed(view, factor, extent, cursor));
  const showAll = (): void => onView(extent);
  const spike = (direction: 1 | -1) => () => {
    const [curve] = lane.curves;
    const threshold = lane.test?.threshold ?? lane.limit?.value;
    const tip = curve && threshold ? nextSpike(curve, threshold, cursor, direction) : undefined;
    if (tip !== undefined) onCursor(tip);
  };
  const pan = (direction: 1 | -1) => () => {
    const by = (direction * spanOf(view)) / 2;
    onView(fitted({ start: view.start + by, end: view.end + by }, extent));
  };

  useKeys({
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    'Shift+ArrowLeft': pan(-1),
    'Shift+ArrowRight': pan(1),
    PageUp: spike(-1),
    PageDown: spike(1),
    ' ': spike(1),
    Home: step(-Infinity),
    End: step(Infinity),
    '+': zoom(0.5),
    '=': zoom(0.5),
    '-': zoom(2),
    '0': showAll,
  });

  const control = (label: string, key: string, icon: ReactNode, act: () => void): ReactNode => (
    <IconButton label={label} shortcut={key} onClick={act}>
      {icon}
    </IconButton>
  );
  return (
    <div className="transport sample-bar" role="group" aria-label={`${axis}s`}>
      <div className="cluster jump">
        {control('Previous spike', 'Page Up', <ChevronsLeft />, spike(-1))}
        <span>Spike</span>
        {control('Next spike', 'Page Down', <ChevronsRight />, spike(1))}
      </div>
      <div className="cluster jump">
        {control(`Previous ${noun}`, '←', <ChevronLeft />, step(-1))}
        <span>{axis}</span>
        {control(`Next ${noun}`, '→', <ChevronRight />, step(1))}
      </div>
      <Overview {...{ lane, extent, view, onView }} />
      <div className="cluster">
        {control('Zoom out', '−', <ZoomOut />, zoom(2))}
        {control('Zoom in', '+', <ZoomIn />, zoom(0.5))}
        {control(`Show all ${noun}s`, '0', <MoveHorizontal />, showAll)}
      </div>
      <p className="readout" data-testid="readout">
        {axis}s {formatNumber(view.start)} to {formatNumber(view.end - 1)}
      </p>
    </div>
  );
}
