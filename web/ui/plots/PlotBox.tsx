import type { ReactNode } from 'react';
import { useDisplay } from '../display.ts';
import { useSize } from '../useSize.ts';
import './plots.css';
import './screen.css';

export interface PlotSize {
  width: number;
  height: number;
  labelSize: number;
}

interface PlotBoxProps {
  minHeight: number;
  children: (size: PlotSize) => ReactNode;
}

/** Fills the remaining space, and passes its size to the plot. */
export function PlotBox({ minHeight, children }: PlotBoxProps): ReactNode {
  const [ref, { width, height }] = useSize();
  const { labelSize } = useDisplay();
  return (
    <div ref={ref} className="plot-box" style={{ minHeight }}>
      {width > 0 && height >= minHeight - 1 && children({ width, height, labelSize })}
    </div>
  );
}
