import type { ReactNode } from 'react';
import type { SimulationControl } from '../../hardware/useSimulation.ts';

/** Shown while a long run is still being simulated ahead of the cursor. */
export function RunProgress({ live, cancelled, setCancelled }: SimulationControl): ReactNode {
  if (!live || live.progress.finished) return null;
  return (
    <span className="run-progress">
      <progress
        aria-label="Simulated so far"
        value={live.progress.bytesEncrypted}
        max={live.stimulus.message.length}
      />
      <button type="button" onClick={() => setCancelled(!cancelled)}>
        {cancelled ? 'Resume' : 'Stop'}
      </button>
    </span>
  );
}
