import { choiceParam } from '../../../ui/params.ts';
import type { SetParams, Values } from '../../../ui/params.ts';
import { METRIC_IDS } from '../metrics.ts';
import type { MetricId } from '../metrics.ts';

const SPACINGS = ['log', 'linear'] as const;

export const PLOT_PARAMS = {
  x: choiceParam('slices', METRIC_IDS),
  y: choiceParam('mbps', METRIC_IDS),
  xScale: choiceParam('log', SPACINGS),
  yScale: choiceParam('log', SPACINGS),
  panel: choiceParam('limits', ['limits', 'design', 'compare']),
};

export type PlotParams = Values<typeof PLOT_PARAMS>;
export type SetPlotParams = SetParams<typeof PLOT_PARAMS>;

interface Preset {
  title: string;
  /** The thesis's figure with these axes. */
  figure?: number;
  x: MetricId;
  y: MetricId;
}

export const PRESETS: readonly Preset[] = [
  { title: 'Clock', figure: 17, x: 'period', y: 'cycles' },
  { title: 'Area', figure: 18, x: 'slices', y: 'mbps' },
  { title: 'LUTs', figure: 19, x: 'luts', y: 'mbps' },
  { title: 'Flip-flops', figure: 20, x: 'ffs', y: 'mbps' },
  { title: 'Latency', x: 'latency', y: 'mbps' },
  { title: 'Efficiency', x: 'mbps', y: 'efficiency' },
];
