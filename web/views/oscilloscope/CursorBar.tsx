import type { ReactNode } from 'react';
import type { Lane } from '../../ui/plots/lanes.ts';
import { SampleBar } from '../../ui/plots/SampleBar.tsx';
import type { Cursor } from './cursor.ts';
import { Progress } from '../../hardware/acquisitions/Progress.tsx';
import type { Acquisitions } from '../../hardware/acquisitions/useAcquisitions.ts';

interface CursorBarProps {
  control: Acquisitions;
  /** The lane whose spikes the cursor visits. */
  guide: Lane | undefined;
  cursor: Cursor;
}

/** The footer of one design's recording: its progress, and then the cursor's controls. */
export function CursorBar({ control, guide, cursor }: CursorBarProps): ReactNode {
  const { extent, axis, view, position, show, moveCursor } = cursor;
  return control.acquisitions[0]?.status === 'done' && guide && position !== undefined ? (
    <SampleBar
      {...{ axis, extent, view }}
      lane={guide}
      cursor={position}
      onView={show}
      onCursor={moveCursor}
    />
  ) : (
    <div className="transport">
      <Progress {...control} />
    </div>
  );
}
