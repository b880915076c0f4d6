import type { ReactNode } from 'react';
import type { Drawn } from '../../core/design.ts';
import { useSimulation } from '../useSimulation.ts';
import { reachable, useSnapshot } from '../snapshots/useSnapshot.ts';
import { readStimulus } from '../inputs/stimulusParams.ts';
import { SCHEMATIC_HEIGHT, SCHEMATIC_WIDTH } from './context.ts';
import { Drawing } from './Schematic.tsx';

const { stimulus: STIMULUS } = readStimulus({}, 64);
/** By this cycle every design has started its rounds, and none has finished. */
const BUSY_CYCLE = 18;

/** A design's schematic in mid-run, as a thumbnail without text. */
export function Thumbnail({ design }: { design: Drawn }): ReactNode {
  const { live } = useSimulation(design, STIMULUS, BUSY_CYCLE);
  const snapshot = useSnapshot(live, reachable(live, BUSY_CYCLE));
  return (
    <div
      className="figure miniature instant"
      role="img"
      aria-label={`The schematic of ${design.id}, in miniature`}
    >
      <svg viewBox={`0 0 ${SCHEMATIC_WIDTH} ${SCHEMATIC_HEIGHT}`}>
        {snapshot && <Drawing snapshot={snapshot} />}
      </svg>
    </div>
  );
}
