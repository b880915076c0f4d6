import type { ReactNode } from 'react';
import type { Lane } from '../../ui/plots/lanes.ts';
import { SampleBar } from '../../ui/plots/SampleBar.tsx';
import type { Cycles } from './cycles.ts';
import { Progress } from '../../hardware/acquisitions/Progress.tsx';
import type { Acquisitions } from '../../hardware/acquisitions/useAcquisitions.ts';

interface CycleBarProps {
  control: Acquisitions;
  /** The lane whose spikes the cursor visits. */
  guide: Lane | undefined;
  cycles: Cycles;
}

/** The footer of one design's recording: its progress, and then the cursor's controls. */
export function CycleBar({ control, guide, cycles }: CycleBarProps): ReactNode {
  const { extent, view, cycle, showCycles, moveCursor } = cycles;
  return control.acquisitions[0]?.status === 'done' && guide && cycle !== undefined ? (
    <SampleBar
      {...{ extent, view }}
      axis="Cycle"
      lane={guide}
      cursor={cycle}
      onView={showCycles}
      onCursor={moveCursor}
    />
  ) : (
    <div className="transport">
      <Progress {...control} />
    </div>
  );
}
