import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import type { ArchitectureParams, SetArchitectureParams } from './params.ts';

/** What each panel under the schematic is given. */
export interface PanelProps {
  live: LiveSimulation;
  cycle: number;
  params: ArchitectureParams;
  set: SetArchitectureParams;
  onSeek: (cycle: number) => void;
}
