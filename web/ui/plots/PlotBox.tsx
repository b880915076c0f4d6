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

/** Takes the room that is left, and tells its plot how much that is. */
export function PlotBox({ minHeight, children }: PlotBoxProps): ReactNode {
  const [ref, { width, height }] = useSize();
  const { labelSize } = useDisplay();
  return (
    <div ref={ref} className="plot-box" style={{ minHeight }}>
      {width > 0 && height >= minHeight - 1 && children({ width, height, labelSize })}
    </div>
  );
}
