import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import { QUARTER_ROUND } from '../../../core/first-trace/setup.ts';
import type { Box } from '../../../ui/glyphs.tsx';
import { Chart } from '../../../ui/plots/Chart.tsx';
import type { ChartArea } from '../../../ui/plots/Chart.tsx';

interface CycleChartProps {
  box: Box;
  size: number;
  title: string;
  /** All that is drawn in any frame of the scene, so that the scale stays still. */
  values: number[];
  /** A second row of labels, by the cycle's place in the trace, and what they are. */
  row?: { name: string; texts: string[] };
  children: (area: ChartArea) => ReactNode;
}

/** Power in the eight cycles of the quarter round. `x` takes a cycle's number. */
export function CycleChart({ values, row, ...chart }: CycleChartProps): ReactNode {
  const { first, last } = QUARTER_ROUND;
  const [least = 0, most = 0] = extent([0, ...values]);
  return (
    <Chart
      {...chart}
      axis={row ? `Clock cycle, and under it ${row.name}` : 'Clock cycle'}
      columns={[first, last]}
      labelsOf={(cycle) => [String(cycle), ...(row ? [row.texts[cycle - first] ?? ''] : [])]}
      domain={[least, most + 1]}
    />
  );
}
