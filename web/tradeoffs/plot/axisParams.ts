import { choiceParam } from '../../ui/params.ts';
import type { SetParams, Values } from '../../ui/params.ts';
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

export const PRESETS: readonly { title: string; x: MetricId; y: MetricId }[] = [
  { title: 'Figure 17: clock', x: 'period', y: 'cycles' },
  { title: 'Figure 18: slices', x: 'slices', y: 'mbps' },
  { title: 'Figure 19: LUTs', x: 'luts', y: 'mbps' },
  { title: 'Figure 20: flip-flops', x: 'ffs', y: 'mbps' },
  { title: 'Latency', x: 'latency', y: 'mbps' },
  { title: 'Efficiency', x: 'mbps', y: 'efficiency' },
];
